/** One field as an ARIA grid. It cannot be seen, and lies over the cells that the canvas draws. */
import { el, fill } from "../../common/dom.js";
import { say } from "../../common/texts.js";

/**
 * @import { Cells, GridPlan, Text } from "../../bridge/messages.js"
 * @typedef {[column: number, row: number]} Place
 */

/** Milliseconds. Laying out thousands of cells waits until a pan or a zoom has ended. */
const SETTLING = 150;

export class CellGrid {
  element = el("div", { role: "grid" });
  /** @type {HTMLElement[]} row by row; none until it is built */
  #cells = [];
  /** @type {(Text | undefined)[]} */
  #words = [];
  /** @type {Place} where Tab leads, on a grid that the game's own cursor is not on */
  #stop = [0, 0];
  #movedAt = Number.NEGATIVE_INFINITY;
  #settling = 0;

  /** @param {number} index among the board's grids @param {GridPlan} plan */
  constructor(index, plan) {
    this.index = index;
    this.plan = plan;
    this.#lay();
  }

  build() {
    const [columns, rows] = this.plan.size;
    this.#cells = Array.from({ length: columns * rows }, (_, index) =>
      el("div", { role: "gridcell", id: `cell-${this.index}-${index}`, tabindex: -1 }),
    );
    const row = (/** @type {number} */ index) =>
      el("div", { role: "row" }, ...this.#cells.slice(index * columns, (index + 1) * columns));
    fill(this.element, ...Array.from({ length: rows }, (_, index) => row(index)));
    this.relabel();
    this.putStop(this.#stop);
  }

  /** @param {GridPlan} plan one of the same size */
  follow(plan) {
    const hasMoved = String(plan.area) !== String(this.plan.area);
    this.plan = plan;
    this.putStop(plan.cursor ?? this.#stop);
    if (!hasMoved) return;
    clearTimeout(this.#settling);
    if (performance.now() - this.#movedAt > SETTLING) this.#lay();
    else this.#settling = setTimeout(() => this.#lay(), SETTLING);
    this.#movedAt = performance.now();
  }

  /** @param {Cells["changes"]} changes */
  rename(changes) {
    for (const [column, row, words] of changes) {
      const index = this.#indexOf([column, row]);
      if (index < 0) continue;
      this.#words[index] = words;
      this.#cells[index]?.setAttribute("aria-label", say(words));
    }
  }

  relabel() {
    for (const [index, cell] of this.#cells.entries())
      cell.setAttribute("aria-label", say(this.#words[index]));
  }

  /** The board itself is the stop for the grid that has the cursor. @param {Place} place */
  putStop(place) {
    this.cellAt(this.#stop)?.setAttribute("tabindex", "-1");
    this.#stop = place;
    if (!this.plan.cursor) this.cellAt(place)?.setAttribute("tabindex", "0");
  }

  /** @param {Place} place @returns {HTMLElement | undefined} */
  cellAt(place) {
    return this.#cells[this.#indexOf(place)];
  }

  /** @param {EventTarget | null} cell @returns {Place | null} */
  placeOf(cell) {
    const index = this.#cells.indexOf(/** @type {HTMLElement} */ (cell));
    const [columns] = this.plan.size;
    return index < 0 ? null : [index % columns, Math.floor(index / columns)];
  }

  /** @param {Place} place */
  #indexOf([column, row]) {
    const [columns, rows] = this.plan.size;
    return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
  }

  #lay() {
    const [left, top, width, height] = this.plan.area.map((share) => `${share * 100}%`);
    Object.assign(this.element.style, { left, top, width, height });
  }
}
