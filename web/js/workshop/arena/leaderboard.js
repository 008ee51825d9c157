/** The table for a projector: every bot in sight at once, as large as will fit, sliding to its place. */
import { el, setText } from "../../common/dom.js";
import { pointWords } from "./wording.js";

/** @import { Results } from "./results.js" */

const MOST_COLUMNS = 4;
/** A line's width, in its heights, below which names would be cut short. */
const LINE_SHAPE = 9;
const TALLEST_LINE = 110;

/** @param {number} count @param {number} width @param {number} height the columns that give the tallest lines */
export function layOut(count, width, height) {
  const layouts = Array.from({ length: MOST_COLUMNS }, (_, at) => {
    const [columns, lines] = [at + 1, Math.ceil(count / (at + 1))];
    return {
      columns,
      lines,
      lineHeight: Math.min(height / lines, width / columns / LINE_SHAPE, TALLEST_LINE),
    };
  });
  return layouts.reduce((best, each) => (each.lineHeight > best.lineHeight * 1.15 ? each : best));
}

export class Leaderboard {
  // The lines stay in one order in the document, so a screen reader is left with the ordinary table.
  element = el("div", { class: "arena-leaders", "aria-hidden": "true" });
  /** @type {Map<string, HTMLElement>} */
  #lines = new Map();
  #results;

  /** @param {Results} results */
  constructor(results) {
    this.#results = results;
    for (const { name } of results.rows()) {
      const title = el("span", { class: "name", translate: "no" }, results.briefTitleOf(name));
      const line = el(
        "div",
        {},
        el("span", { class: "arena-place" }),
        title,
        el("b"),
        el("span", { class: "arena-bar" }),
      );
      this.#lines.set(name, this.element.appendChild(line));
    }
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  draw() {
    const rows = this.#results.rows();
    const { columns, lines, lineHeight } = layOut(
      rows.length,
      this.element.clientWidth,
      this.element.clientHeight,
    );
    this.element.style.cssText = `--columns: ${columns}; --line-height: ${lineHeight}px`;
    for (const [at, { name, place, points, share }] of rows.entries()) {
      const line = /** @type {HTMLElement} */ (this.#lines.get(name));
      line.style.cssText = `--column: ${Math.floor(at / lines)}; --row: ${at % lines}; --share: ${share}`;
      line.dataset.place = String(place ?? "");
      setText(line.children[0], String(place ?? "–"));
      setText(line.children[2], pointWords(points));
    }
  }
}
