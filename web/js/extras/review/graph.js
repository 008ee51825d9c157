/** Who was ahead, move by move. It is a slider: a tap or a drag goes to that move. */
import { el, fill } from "../../common/dom.js";
import { say, t } from "../../common/texts.js";
import { numberOf } from "./findings.js";
import { isMistake, sign } from "./words.js";

/**
 * @import { Plate, Remark } from "../../bridge/messages.js"
 * @import { Findings } from "./findings.js"
 */

/** Near the shape on the screen, whatever the count of moves: a far stretched line is drawn smeared. */
const WIDTH = 400;
const HEIGHT = 100;
/** The least room between two signs, as a share of the graph's width. */
const SIGNS_APART = 0.05;
/** CSS pixels by which a tap may miss a sign. */
const REACH = 14;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...Element} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** The mistakes that get a sign: where several crowd together, the worst. @param {Remark[]} remarks @param {number} count */
function worstMoves(remarks, count) {
  const mistakes = [...remarks.keys()].filter((index) => isMistake(remarks[index]));
  /** @type {number[]} */
  const chosen = [];
  for (const index of mistakes.sort((one, other) => remarks[other].harm - remarks[one].harm))
    if (chosen.every((other) => Math.abs(other - index) >= SIGNS_APART * count)) chosen.push(index);
  return chosen;
}

export class Graph {
  #curve = el("div", { class: "curve" });
  #needle = el("span", { class: "needle" });
  #track = el("div", { class: "track", "aria-hidden": "true" }, this.#curve, this.#needle);
  element = el(
    "div",
    { class: "graph", role: "slider", tabindex: 0, "data-name": "review-graph" },
    this.#track,
  );
  #count = 1;
  /** @type {number[]} the moves that carry a sign */
  #signed = [];

  /** @param {(index: number) => void} goTo */
  constructor(goTo) {
    const { element } = this;
    let pressedAt = /** @type {number | null} */ (null);
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      pressedAt = event.clientX;
      goTo(this.#moveAt(event.clientX, REACH));
    });
    element.addEventListener("pointermove", ({ clientX, pointerId }) => {
      const isWobble = pressedAt !== null && Math.abs(clientX - pressedAt) < REACH / 2;
      if (!element.hasPointerCapture(pointerId) || isWobble) return;
      pressedAt = null;
      goTo(this.#moveAt(clientX, 0));
    });
  }

  /** @param {Findings} findings @param {Plate[]} sides */
  draw({ remarks, count, span: [low, high], viewer }, sides) {
    const top = sides.length ? viewer : 0;
    const heightOf = (/** @type {number} */ lead) => {
      const share = Math.max(0, Math.min(1, (lead - low) / (high - low || 1)));
      return HEIGHT * (top ? share : 1 - share);
    };
    const heights = remarks.map(({ lead }) => heightOf(lead));
    if (remarks.length === count) heights.push(heights[count - 1]);
    const xOf = (/** @type {number} */ index) => ((WIDTH * index) / count).toFixed(2);
    const points = heights.map((height, index) => `${xOf(index)},${height.toFixed(1)}`).join(" ");
    const level = sides.length ? HEIGHT / 2 : HEIGHT;
    const outline = `0,${level} ${points} ${xOf(Math.max(0, heights.length - 1))},${level}`;
    // An inner picture shows only what falls within its own band.
    const band = (/** @type {number} */ y, /** @type {number} */ height, /** @type {string} */ colour) => {
      const area = shape("polygon", { points: outline });
      area.style.fill = colour;
      const box = {
        y,
        width: WIDTH,
        height,
        viewBox: `0 ${y} ${WIDTH} ${height}`,
        preserveAspectRatio: "none",
      };
      return shape("svg", box, area);
    };
    const bands = sides.length
      ? [band(0, level, sides[top].colour), band(level, level, sides[1 - top]?.colour)]
      : [band(0, HEIGHT, "var(--wood)")];
    this.#count = count;
    this.#signed = worstMoves(remarks, count);
    const signs = this.#signed.map((index) => {
      const element = sign(remarks[index].mark);
      Object.assign(element.style, { left: `${(100 * index) / count}%`, top: `${heights[index]}%` });
      return element;
    });
    const captions = sides.length ? [sides[top].name, sides[1 - top]?.name].map(say) : [t("review.progress")];
    fill(
      this.#curve,
      shape(
        "svg",
        { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" },
        ...bands,
        shape("polyline", { class: "level", points: `0,${level} ${WIDTH},${level}` }),
        shape("polyline", { points }),
      ),
      ...captions.map((words) => el("small", {}, words)),
      ...signs,
    );
    this.element.setAttribute("aria-label", t(sides.length ? "review.graph" : "review.progress"));
  }

  /** @param {Findings} findings */
  point(findings) {
    const { at, count } = findings;
    const numbers = { n: numberOf(findings, at), count: numberOf(findings, count - 1) };
    this.#needle.style.left = `${(100 * at) / count}%`;
    const words = at < count ? t("review.move_of", numbers) : t("review.end");
    for (const [name, value] of Object.entries({ min: 1, max: count + 1, now: at + 1, text: words }))
      this.element.setAttribute(`aria-value${name}`, String(value));
  }

  /** A finger is wider than a move, so a sign within reach wins. @param {number} x @param {number} reach */
  #moveAt(x, reach) {
    const { left, width } = this.#track.getBoundingClientRect();
    const place = ((x - left) / width) * this.#count;
    const distance = (/** @type {number} */ index) => Math.abs(index - place);
    const [nearest] = this.#signed
      .filter((index) => (distance(index) * width) / this.#count < reach)
      .sort((one, other) => distance(one) - distance(other));
    return nearest ?? Math.max(0, Math.min(this.#count, Math.round(place)));
  }
}
