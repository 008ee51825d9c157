/** The menu. It needs only the build's description of the games, so it works while Python still loads. */

import { loading } from "../bridge/main-thread.js";
import { byId, el, emit, fill, icon } from "../common/dom.js";
import { fileUrl, hasWorkshop, site } from "../common/files.js";
import { games, rankingOf, resultWords } from "../common/games.js";
import { hashOf } from "../common/routes.js";
import { t } from "../common/texts.js";
import { isInProgress } from "../store/saves.js";
import { allScores, ranked, tableName, tablesOf } from "../store/scores.js";
import { isDark } from "../store/settings.js";
import { showDaily } from "./daily.js";
import { downloadLink } from "./download.js";
import { currentPlace, returnToPlace } from "./places.js";

/** @import { Added, Game } from "../common/types.js" */

const programs = el("section", { id: "added" });
const progress = el("progress", { id: "menu-progress", max: 1, value: 0 });
/** @type {import("./places.js").Place | null} for the bar's arrow, which comes back by a new step of the history */
let lastPlace = null;

/** The best unaided result, with the standard options if there is one. @param {Game} game */
function bestScore(game) {
  const bests = tablesOf(game, allScores(game.id)).map(([best]) => best);
  // Tables that are ranked in another unit cannot be compared with the standard one.
  const comparable = bests.filter(({ options }) => rankingOf(game, options).unit === game.ranking.unit);
  const all = comparable.length ? ranked(game, comparable) : bests;
  const unaided = all.filter((score) => !score.assisted);
  return (
    unaided.find((score) => tableName(game, score.options) === tableName(game, {})) ?? unaided[0] ?? all[0]
  );
}

/** @param {Game} game */
function card(game) {
  const best = bestScore(game);
  const bestWords = best && `${resultWords(game, best)}${best.assisted ? ` (${t("page.assisted")})` : ""}`;
  const src = fileUrl(`cards/${game.id}-${isDark() ? "dark" : "light"}.webp`);
  return el(
    "li",
    {},
    el(
      "a",
      { class: "card", href: hashOf({ path: [game.id] }), "data-game": game.id },
      el("img", { src, alt: "", width: 480, height: 360 }),
      el("h2", {}, t(`${game.id}.title`)),
      el("p", {}, t(`${game.id}.tagline`)),
      bestWords &&
        el(
          "p",
          { class: "best" },
          icon("trophy"),
          el("span", { class: "unseen" }, t("page.best")),
          bestWords,
        ),
      isInProgress(game.id) && el("span", { class: "badge" }, icon("play"), t("page.in_progress")),
    ),
  );
}

/** @param {Added} program */
function programCard({ name, title }) {
  const [letter] = title.toUpperCase();
  return el(
    "li",
    {},
    el(
      "a",
      { class: "card", href: hashOf({ path: ["by", name] }), "aria-label": title, "data-letter": letter },
      title,
    ),
  );
}

export function showMenu() {
  drawMenu();
  returnToPlace(byId("menu"), lastPlace);
}

function drawMenu() {
  showDaily();
  fill(byId("cards"), ...games.map(card));
  if (site.added) fill(programs, el("h2", {}, t("page.added")), el("ul", {}, ...site.added.map(programCard)));
  progress.setAttribute("aria-label", t("page.loading"));
  fill(
    byId("footer"),
    progress,
    hasWorkshop &&
      el(
        "a",
        { "data-name": "studio", href: hashOf({ path: ["studio"] }) },
        icon("pencil"),
        t("page.studio"),
      ),
    hasWorkshop &&
      el("a", { "data-name": "exercises", href: hashOf({ path: ["exercises"] }) }, t("page.exercises")),
    site.download && downloadLink("download", site.download, t("page.download")),
    site.workshopDownload &&
      downloadLink("download-workshop", site.workshopDownload, t("page.download_workshop")),
    el("a", { href: fileUrl("licences.txt") }, t("page.licences")),
  );
  emit("menu");
}

if (site.added) byId("cards").after(programs);
byId("menu").addEventListener("click", () => {
  lastPlace = currentPlace();
});
document.addEventListener("igroteka:progress", () => {
  progress.value = loading.progress;
  progress.hidden = loading.progress >= 1;
});
for (const change of ["igroteka:settings", "igroteka:scores"]) {
  document.addEventListener(change, () => byId("menu").hidden || drawMenu());
}
