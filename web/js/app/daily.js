/** The menu's row of today's deals. */
import { hasDaily } from "../common/daily.js";
import { dayWords, localDay } from "../common/days.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { games } from "../common/games.js";
import { hashOf } from "../common/routes.js";
import { language, t } from "../common/texts.js";
import { dailyStanding } from "../store/dailies.js";

/** A timer stands still while a device sleeps, and knows nothing of a new time zone, so no wait is longer. */
const LONGEST_WAIT = 60_000;

const offered = games.filter(hasDaily);
let shown = "";
let timer = 0;

/** @param {string} id @param {boolean} isDone */
function dealLink(id, isDone) {
  const href = hashOf({ path: [id], link: { daily: "today" } });
  const link = el(
    "a",
    { class: "button", href, "data-daily": id, "data-done": isDone },
    isDone && icon("check"),
    t(`${id}.title`),
    // The game's card has the same title, and leads elsewhere.
    el("span", { class: "unseen" }, t(isDone ? "page.daily_done" : "page.daily_due")),
  );
  return el("li", {}, link);
}

export function showDaily() {
  clearTimeout(timer);
  if (byId("menu").hidden || !offered.length) return;
  const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
  timer = window.setTimeout(showDaily, Math.min(untilMidnight, LONGEST_WAIT));
  const today = localDay();
  const { results, streak } = dailyStanding(today);
  const facts = [
    dayWords(today, language, { day: "numeric", month: "long" }),
    streak && t("page.daily_streak", { n: streak }),
  ];
  const links = offered.map(({ id }) =>
    dealLink(
      id,
      results.some(({ game }) => game === id),
    ),
  );
  const parts = [
    el(
      "header",
      {},
      el("h2", { id: "daily-title" }, t("page.daily")),
      el("p", {}, facts.filter(Boolean).join(" · ")),
    ),
    el("ul", {}, ...links),
  ];
  // Drawing it again would take the focus from a link.
  const showing = parts.map((part) => part.outerHTML).join();
  if (showing !== shown) fill(byId("daily"), ...parts);
  shown = showing;
  byId("daily").hidden = false;
}

addEventListener("storage", showDaily);
document.addEventListener("visibilitychange", showDaily);
