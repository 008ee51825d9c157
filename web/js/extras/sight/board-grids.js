/**
 * The board's grids, and the focus in them. While the board itself has the focus, its keys go to the game as ever,
 * and its active descendant follows the game's cursor. Once a cell has the focus, the keys move that.
 */
import { byId, el, fill } from "../../common/dom.js";
import { say, t } from "../../common/texts.js";
import { focusBoard } from "../../game/focus.js";
import { CellGrid } from "./cell-grid.js";
import { placeAfter } from "./grid-keys.js";
import { watchPresses } from "./presses.js";

/**
 * @import { Cells, GridPlan } from "../../bridge/messages.js"
 * @import { Order } from "../../game/visit.js"
 * @import { Place } from "./cell-grid.js"
 */

/** A student's game may ask for any number. */
const [MOST_GRIDS, LONGEST_SIDE] = [4, 64];

const board = byId("board");

/** @param {GridPlan} plan */
const isShowable = ({ size }) =>
  size.every((side) => Number.isInteger(side) && side > 0 && side <= LONGEST_SIDE);
/** @param {GridPlan[]} plans */
const sizesOf = (plans) => plans.map(({ size }) => size).join(" ");

export class BoardGrids {
  #element = el("div", { id: "grids" });
  /** @type {CellGrid[]} */
  #grids = [];
  #tell;
  #title = "";
  #building = 0;
  #isFollowing = false;

  /** @param {(order: Order) => void} tell */
  constructor(tell) {
    this.#tell = tell;
    board.append(this.#element);
    watchPresses(this.#element, (cell) => this.#onClick(cell));
    this.#element.addEventListener("focusin", (event) => this.#onFocus(event.target));
    this.#element.addEventListener("keydown", (event) => this.#onCellKey(event));
    addEventListener("keydown", (event) => event.target === board && this.#onBoardKey(event));
    board.addEventListener(
      "keyup",
      (event) => event.key === "Tab" && event.target === board && this.#onTab(),
    );
  }

  get plans() {
    return this.#grids.map((grid) => grid.plan);
  }

  /** @param {GridPlan[]} wanted none takes the grids away */
  lay(wanted) {
    const plans = wanted.length <= MOST_GRIDS && wanted.every(isShowable) ? wanted : [];
    if (sizesOf(plans) !== sizesOf(this.plans)) this.#replace(plans);
    for (const [index, grid] of this.#grids.entries()) grid.follow(plans[index]);
    this.#followCursor();
  }

  /** @param {Cells} message */
  rename({ grid, changes }) {
    this.#grids[grid]?.rename(changes);
  }

  /** @param {string} title the game's */
  relabel(title) {
    this.#title = title;
    this.#nameGrids();
    for (const grid of this.#grids) grid.relabel();
  }

  /** A paused board is hidden from everybody. @param {boolean} isPaused */
  cover(isPaused) {
    if (isPaused) this.#keepFocus();
    this.#element.classList.toggle("covered", isPaused);
    this.#followCursor();
  }

  get #isCovered() {
    return this.#element.classList.contains("covered");
  }

  get #withCursor() {
    return this.#isCovered ? undefined : this.#grids.find((grid) => grid.plan.cursor);
  }

  /** @param {GridPlan[]} plans */
  #replace(plans) {
    this.#keepFocus();
    this.#grids = plans.map((plan, index) => new CellGrid(index, plan));
    this.#nameGrids();
    fill(this.#element);
    // An application would hide the grid from a screen reader's own keys for tables.
    board.setAttribute("role", plans.length ? "group" : "application");
    // Once in a frame, however many sizes are asked for.
    cancelAnimationFrame(this.#building);
    this.#building = requestAnimationFrame(() => {
      for (const grid of this.#grids) grid.build();
      fill(this.#element, ...this.#grids.map((grid) => grid.element));
      this.#followCursor();
    });
  }

  #nameGrids() {
    for (const { element, plan } of this.#grids) {
      const [columns, rows] = plan.size;
      element.setAttribute(
        "aria-label",
        t("sight.grid", { title: say(plan.title) || this.#title, columns, rows }),
      );
    }
  }

  #keepFocus() {
    if (this.#element.contains(document.activeElement)) focusBoard();
  }

  #followCursor() {
    const grid = this.#withCursor;
    const cell = grid?.plan.cursor && grid.plan.shows_cursor ? grid.cellAt(grid.plan.cursor) : null;
    if (!cell) return board.removeAttribute("aria-activedescendant");
    if (board.getAttribute("aria-activedescendant") !== cell.id)
      board.setAttribute("aria-activedescendant", cell.id);
    if (grid?.element.contains(document.activeElement)) this.#focusQuietly(cell);
  }

  /** @param {HTMLElement | undefined} cell */
  #focusQuietly(cell) {
    this.#isFollowing = true;
    cell?.focus({ preventScroll: true });
    this.#isFollowing = false;
  }

  /** @param {EventTarget | null} cell @returns {[CellGrid, Place] | []} */
  #find(cell) {
    for (const grid of this.#grids) {
      const place = grid.placeOf(cell);
      if (place) return [grid, place];
    }
    return [];
  }

  /** @param {CellGrid} grid @param {Place} at */
  #reach(grid, at, presses = false) {
    grid.putStop(at);
    this.#tell({ type: "reach", grid: grid.index, at, presses });
  }

  /** @param {EventTarget | null} cell */
  #onFocus(cell) {
    const [grid, place] = this.#find(cell);
    if (grid && place && !this.#isFollowing) this.#reach(grid, place);
  }

  /** @param {EventTarget | null} cell */
  #onClick(cell) {
    const [grid, place] = this.#find(cell);
    if (grid && place) this.#reach(grid, place, true);
  }

  #onTab() {
    const grid = this.#withCursor;
    if (grid?.plan.cursor) this.#reach(grid, grid.plan.cursor);
  }

  /** The arrows, and any key that the player has bound, are the game's. @param {KeyboardEvent} event */
  #onBoardKey(event) {
    const grid = this.#withCursor;
    const place = grid?.plan.cursor && placeAfter(event, grid.plan.cursor, grid.plan.size);
    if (!grid || !place || event.defaultPrevented) return;
    event.preventDefault();
    this.#reach(grid, place);
  }

  /** @param {KeyboardEvent} event */
  #onCellKey(event) {
    const [grid, place] = this.#find(event.target);
    if (!grid || !place) return;
    const next = placeAfter(event, place, grid.plan.size);
    const isPress =
      (event.key === "Enter" || event.key === " ") && !(event.ctrlKey || event.metaKey || event.altKey);
    if (!next && !isPress) return;
    event.preventDefault();
    event.stopPropagation();
    if (next) grid.cellAt(next)?.focus({ preventScroll: true });
    else if (!event.repeat) this.#reach(grid, place, true);
  }
}
