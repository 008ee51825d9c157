/** One game's statistics, for the scores dialog. */
import { localDay } from "../../common/days.js";
import { el, fill } from "../../common/dom.js";
import { optionWords, rankedOptions } from "../../common/games.js";
import { language, t } from "../../common/texts.js";
import { dailyStanding } from "../../store/dailies.js";
import { ROUNDS_KEPT } from "../../store/rounds.js";
import { tableName } from "../../store/scores.js";
import { copyResultButton } from "./daily-result.js";
import { endingWords } from "./ending-words.js";
import { plotOf } from "./plot.js";
import { statisticsOf } from "./statistics.js";

/**
 * @import { Game, Options } from "../../common/types.js"
 * @import { Round } from "../../store/rounds.js"
 */

/** @param {string} name @param {number} value @param {Intl.NumberFormatOptions} [format] */
function figure(name, value, format) {
  return el(
    "div",
    { "data-figure": name },
    el("dt", {}, t(`records.figure.${name}`)),
    el("dd", {}, value.toLocaleString(language, format)),
  );
}

/** @param {ReturnType<typeof statisticsOf>} statistics */
function totals({ played, won, lost, drawn, streak, longest }) {
  // Nobody wins at Tetris, and a game for two people is nobody's own win or loss.
  const decided = won + lost + drawn;
  const ofWins = [
    figure("won", won),
    figure("share", won / decided, { style: "percent" }),
    figure("streak", streak),
    figure("longest", longest),
  ];
  return el("dl", { class: "totals" }, figure("played", played), ...(decided ? ofWins : []));
}

/** @param {Game} game */
function dailyPart(game) {
  const today = localDay();
  const { results, days, streak, longest } = dailyStanding(today, game.id);
  const [result] = results;
  if (!days) return null;
  const words = [
    t("records.dailies", { days, streak, longest }),
    result && t("records.today_was", { result: endingWords(game, result) }),
  ];
  // A notice would lie behind the dialog.
  const report = el("span", { role: "status" });
  return el(
    "div",
    { class: "dailies" },
    el("p", {}, words.filter(Boolean).join(" "), " ", report),
    result && copyResultButton(game, today, result, () => fill(report, el("b", {}, t("page.copied")))),
  );
}

/** @param {Game} game @param {Round[][]} tables @param {Options} [options] those whose table to begin with */
function plots(game, tables, options) {
  const nameOf = (/** @type {Round[]} */ [first]) =>
    `${optionWords(game, rankedOptions(game, first.options))}${first.assisted ? ` · ${t("page.assisted")}` : ""}`;
  const isWanted = (/** @type {Round[]} */ [first]) =>
    options && tableName(game, first.options) === tableName(game, options);
  const plot = el("div");
  const draw = () => fill(plot, ...plotOf(game, tables[chooser.selectedIndex].slice(-ROUNDS_KEPT)));
  const chooser = el(
    "select",
    { name: "plotted", "aria-label": t("records.plotted", { title: t(`${game.id}.title`) }), onchange: draw },
    ...tables.map((table) => el("option", {}, nameOf(table))),
  );
  chooser.selectedIndex = Math.max(0, tables.findIndex(isWanted));
  draw();
  return [tables.length > 1 ? chooser : el("p", { class: "plotted" }, nameOf(tables[0])), plot];
}

/** @param {Game} game @param {Options} [options] of the round on the screen */
export function statisticsPanel(game, options) {
  const statistics = statisticsOf(game);
  const { tables, early, played, won } = statistics;
  return el(
    "div",
    { class: "statistics", "data-statistics": game.id },
    totals(statistics),
    early > 0 && won > 0 && el("p", { class: "aside" }, t("records.early", { n: early })),
    dailyPart(game),
    ...(tables.length && played > 1 ? plots(game, tables.slice(0, ROUNDS_KEPT), options) : []),
  );
}
