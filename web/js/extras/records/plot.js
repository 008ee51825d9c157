/** One table's results, oldest first, as a picture and as a list. */
import { el } from "../../common/dom.js";
import { rankingOf, resultWords } from "../../common/games.js";
import { language, t } from "../../common/texts.js";
import { ranked } from "../../store/scores.js";
import { endingWords } from "./ending-words.js";

/**
 * @import { Game } from "../../common/types.js"
 * @import { Round } from "../../store/rounds.js"
 * @typedef {Round & {score: number}} Scored
 */

/** Heights, in hundredths of the picture's: the results' top and bottom, and the row of rounds that have none. */
const [TOP, BOTTOM, UNSCORED] = [7, 68, 93];
/** With more rounds than this, the marks are smaller. */
const CROWD = 40;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...Element} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Round} round */
const dateWords = ({ date }) => new Date(date).toLocaleDateString(language, { dateStyle: "medium" });
/** @param {Round} round @returns {round is Scored} */
const isScored = (round) => round.score !== null;
/** @param {Round} round */
const isMiss = ({ ending }) => ending === "lost" || ending === "drawn";

/** @param {Round} round @param {number} size its radius */
function markOf({ ending }, size) {
  if (ending === "lost")
    return shape("path", { d: `m${-size} ${-size}L${size} ${size}M${size} ${-size}L${-size} ${size}` });
  if (ending === "drawn") return shape("path", { d: `m${-size} -2H${size}M${-size} 2H${size}` });
  return shape("circle", { r: size });
}

/**
 * Where each round goes, in hundredths of the picture. Better is always higher.
 * @param {Game} game @param {Round[]} rounds
 */
export function placesOf(game, rounds) {
  const isTimed = rankingOf(game, rounds[0].options).unit === "seconds";
  const amountOf = (/** @type {Scored} */ round) => (isTimed ? round.seconds : round.score);
  const order = ranked(game, rounds.filter(isScored));
  const [best, worst] = [order[0], order[order.length - 1]];
  const bottom = order.length < rounds.length ? BOTTOM : UNSCORED;
  const heightOf = (/** @type {Scored} */ round) => {
    const range = amountOf(worst) - amountOf(best);
    return TOP + (bottom - TOP) * (range ? (amountOf(round) - amountOf(best)) / range : 0.5);
  };
  return rounds.map((round, index) => ({
    round,
    x: (100 * (index + 0.5)) / rounds.length,
    y: isScored(round) ? heightOf(round) : UNSCORED,
    isBest: round === best,
    isWorst: round === worst,
  }));
}

/** @param {Game} game @param {Round[]} rounds */
function picture(game, rounds) {
  const places = placesOf(game, rounds);
  const scored = places.filter(({ round }) => isScored(round));
  const [best, worst] = [places.find((each) => each.isBest), places.find((each) => each.isWorst)];
  const rule = (/** @type {number} */ y) => shape("line", { x2: "100%", y1: `${y}%`, y2: `${y}%` });
  const wordsAt = (/** @type {typeof places[0]} */ { round }) =>
    resultWords(game, /** @type {Scored} */ (round));
  const ends = best && worst ? (best.y === worst.y ? [best] : [best, worst]) : [];
  const size = rounds.length > CROWD ? 2 : 4;
  const drawing = shape(
    "svg",
    {},
    ...ends.map(({ y }) => rule(y)),
    // The line is stretched with the picture; the marks keep their shape.
    shape(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      shape("polyline", { points: scored.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ),
    ...places.map(({ round, x, y }) => shape("svg", { x: `${x}%`, y: `${y}%` }, markOf(round, size))),
  );
  const labels = ends.map((end) => [end.y, wordsAt(end)]);
  if (scored.length < places.length) labels.push([UNSCORED, t("records.not_won")]);
  const scale = labels.map(([y, words]) => {
    const label = el("span", {}, String(words));
    label.style.setProperty("--share", String(Number(y) / 100));
    return label;
  });
  const [from, to] = [rounds[0], rounds[rounds.length - 1]].map(dateWords);
  const summary = [
    t("records.plot", { n: rounds.length, from, to, misses: rounds.filter(isMiss).length }),
    best && t("records.plot_best", { best: wordsAt(best), last: wordsAt(scored[scored.length - 1]) }),
  ];
  return el(
    "div",
    { class: "trend", role: "img", "aria-label": summary.filter(Boolean).join(" ") },
    el("div", { class: "scale" }, ...scale),
    drawing,
    el("div", { class: "dates" }, el("span", {}, from), to !== from && el("span", {}, to)),
  );
}

/** @param {Game} game @param {Round[]} rounds */
function list(game, rounds) {
  const rows = el("ol", { reversed: true });
  const line = (/** @type {Round} */ round) =>
    el("li", {}, `${dateWords(round)}: ${endingWords(game, round)}`);
  const ontoggle = () => rows.replaceChildren(...rounds.map(line).reverse());
  return el("details", { ontoggle }, el("summary", {}, t("records.as_list")), rows);
}

/** @param {Game} game @param {Round[]} rounds of one table, oldest first */
export function plotOf(game, rounds) {
  return [picture(game, rounds), list(game, rounds)];
}
