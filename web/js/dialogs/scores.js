/** The tables of high scores under each game's statistics, with export and import. */

import { button, el, emit, fill, icon, saveFile } from "../common/dom.js";
import { PageError } from "../common/errors.js";
import { extras } from "../common/extras.js";
import {
  clockFace,
  figureWords,
  games,
  optionWords,
  rankedOptions,
  rankingOf,
  resultWords,
} from "../common/games.js";
import { language, say, t } from "../common/texts.js";
import { ROUNDS, TALLIES } from "../store/rounds.js";
import { exportScores, importScores } from "../store/score-files.js";
import { allScores, TABLE_LENGTH, tableName, tablesOf } from "../store/scores.js";
import { openDialog } from "./dialog.js";

/**
 * @import { Score } from "../store/scores.js"
 * @import { Game, Options } from "../common/types.js"
 */

/** A file may hold thousands of tables, which no browser lays out quickly. */
const TABLES_AT_ONCE = 50;

/** The tables do without them if the extras do not come. @param {Game} game @param {Score} score @param {Element} cell */
async function offerActions(game, score, cell) {
  const offered = await extras().catch(() => null);
  cell.append(...(offered?.scoreActions.flatMap((action) => action(game, score) ?? []) ?? []));
}

/** @param {Game} game @param {Score[]} rivals best first */
function scoreTable(game, rivals) {
  const scores = rivals.slice(0, TABLE_LENGTH);
  const [{ options, assisted }] = scores;
  const showsTime = rankingOf(game, options).unit !== "seconds";
  const row = (/** @type {"th" | "td"} */ tag, /** @type {(string | false)[]} */ cells) =>
    el("tr", {}, ...cells.map((cell) => cell !== false && el(tag, {}, cell)));
  const rows = scores.map((score, index) => {
    const { name, seconds, date } = score;
    const day = new Date(date).toLocaleDateString(language, { dateStyle: "short" });
    const cells = row("td", [
      String(index + 1),
      name || t("page.anonymous"),
      resultWords(game, score),
      showsTime && clockFace(seconds),
      day,
    ]);
    cells.children[2].append(...figureWords(game, score).map((words) => el("small", {}, words)));
    offerActions(game, score, cells.children[2]);
    return cells;
  });
  return el(
    "table",
    { class: "scores" },
    el(
      "caption",
      {},
      optionWords(game, rankedOptions(game, options)),
      assisted && ` · ${t("page.assisted")}`,
    ),
    el(
      "thead",
      {},
      row("th", [
        "#",
        t("page.name"),
        t("page.result"),
        showsTime && t("common.status.time"),
        t("page.date"),
      ]),
    ),
    el("tbody", {}, ...rows),
  );
}

/** @param {Game} game @param {Score[][]} tables @returns {HTMLElement[]} the first of them, and a way to the rest */
function someTables(game, tables) {
  const shown = tables.slice(0, TABLES_AT_ONCE).map((rivals) => scoreTable(game, rivals));
  const showMore = () => {
    const next = someTables(game, tables.slice(TABLES_AT_ONCE));
    more.replaceWith(...next);
    next[0].tabIndex = -1;
    next[0].focus();
  };
  const more = button("more-tables", null, t("page.more_tables"), showMore);
  return tables.length > TABLES_AT_ONCE ? [...shown, more] : shown;
}

/** @param {Game} game @param {Options} [first] the options whose tables come first */
function tablesInOrder(game, first = {}) {
  const firstName = tableName(game, first);
  const tables = tablesOf(game, allScores(game.id)).map((rivals) => {
    const name = tableName(game, rivals[0].options);
    return { rivals, order: `${name === firstName ? "" : name} ${Number(rivals[0].assisted)}` };
  });
  return tables.sort((one, other) => (one.order < other.order ? -1 : 1)).map(({ rivals }) => rivals);
}

/** A place that the statistics take once the extras have come. @param {Game} game @param {Options} [options] */
function statistics(game, options) {
  const place = el("div");
  extras().then(
    (offered) => place.replaceWith(offered.statisticsPanel(game, options)),
    (error) => fill(place, el("p", {}, say(PageError.from(error)))),
  );
  return place;
}

/** @param {Game | null} only one game's scores, or with null every game's @param {Options} [options] */
export function openScores(only, options) {
  const tables = el("div");
  const report = el("p", { role: "status", id: "import-report" });

  function refresh() {
    const parts = (only ? [only] : games).flatMap((game) => {
      const found = someTables(game, tablesInOrder(game, options));
      const isPlayed = found.length || ROUNDS.all(game.id).length || TALLIES.all(game.id).length;
      return isPlayed ? [el("h3", {}, t(`${game.id}.title`)), statistics(game, options), ...found] : [];
    });
    fill(tables, ...(parts.length ? parts : [el("p", {}, t("page.no_scores"))]));
  }

  async function onchange() {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      report.textContent = t("page.imported", await importScores(file));
    } catch (error) {
      report.textContent = `${say(PageError.from(error))} ${t("page.nothing_imported")}`;
    }
    picker.value = "";
    refresh();
    emit("scores");
  }

  const picker = el("input", { type: "file", accept: ".json,.txt,application/json", hidden: true, onchange });
  const exporter = button("export", icon("download"), t("page.export"), () =>
    saveFile("igroteka-scores.json", exportScores()),
  );
  const importer = button("import", icon("upload"), t("page.import"), () => picker.click());
  refresh();
  openDialog(t("page.scores"), tables, el("div", { class: "row" }, exporter, importer, picker), report);
}
