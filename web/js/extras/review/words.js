/** A review's marks and moves, in signs and in words. */
import { el, icon } from "../../common/dom.js";
import { say, t } from "../../common/texts.js";

/**
 * @import { Plate, Remark, Status } from "../../bridge/messages.js"
 * @typedef {Remark["mark"]} Mark
 */

/** @type {Record<Mark, () => SVGElement | string>} */
const SIGNS = {
  best: () => icon("star"),
  good: () => icon("check"),
  mistake: () => "?",
  blunder: () => "??",
};
export const MARKS = /** @type {Mark[]} */ (Object.keys(SIGNS));

/** The same badge as on the board. Its word stands near it. @param {Mark} mark */
export const sign = (mark) => el("span", { class: `sign ${mark}`, "aria-hidden": "true" }, SIGNS[mark]());

/** @param {Mark} mark */
export const markWord = (mark) => t(`review.mark.${mark}`);

/** @param {Remark} remark */
export const isMistake = ({ mark }) => mark === "mistake" || mark === "blunder";

/** @param {Status} status @returns {Plate[]} none in a game for one */
export const sidesOf = ({ readings }) =>
  /** @type {Plate[]} */ (
    [readings.side0, readings.side1].filter((plate) => typeof plate === "object" && plate)
  );

/** @param {Plate | undefined} side */
export function dot(side) {
  if (!side) return null;
  const element = el("span", { class: "dot" });
  element.style.backgroundColor = side.colour;
  return element;
}

/** "Move 23, Black: c4. Blunder." @param {number} number @param {Remark} remark @param {Plate[]} sides */
export function inFull(number, { move, mark, side }, sides) {
  const values = { n: number, move: say(move), mark: markWord(mark), name: sides[side]?.name };
  return t(sides[side] ? "review.side_in_full" : "review.in_full", values);
}
