/** What each bot took from each other. It is one stop for Tab, and the arrows move within it. */
import { el, setText } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { putInOrder } from "./standings.js";
import { pointWords } from "./wording.js";

/** @import { Results } from "./results.js" */

/** @type {Record<string, [down: number, across: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class CrossTable {
  #head = el("tr");
  #body = el("tbody");
  /** @type {Map<string, {row: HTMLElement, head: HTMLElement, column: HTMLElement, cells: Map<string, HTMLElement>}>} */
  #lines = new Map();
  #corner = el("th", { scope: "col" }, t("arena.column.bot"));
  #hasOrder = false;
  #results;

  /** @param {Results} results @param {(name: string, rival: string) => void} onChosen */
  constructor(results, onChosen) {
    this.#results = results;
    const names = results.rows().map(({ name }) => name);
    for (const name of names) {
      const cell = (/** @type {string} */ rival) =>
        rival === name
          ? el("td", { class: "self" })
          : el(
              "td",
              {},
              el("button", {
                type: "button",
                "data-name": "pair",
                tabindex: -1,
                onclick: () => onChosen(name, rival),
              }),
            );
      this.#lines.set(name, {
        row: el("tr"),
        head: el("th", { scope: "row", translate: "no", title: results.titleOf(name) }),
        column: el("th", { scope: "col", title: results.titleOf(name) }),
        cells: new Map(names.map((rival) => [rival, cell(rival)])),
      });
    }
    this.element = el(
      "table",
      { class: "arena-cross", onkeydown: this.#onKey },
      el("thead", {}, this.#head),
      this.#body,
    );
  }

  draw() {
    // A table that sorted itself after every game could not be read.
    if (!this.#hasOrder || this.#results.phase !== "running") this.#sort();
    for (const [name, { cells }] of this.#lines)
      for (const [rival, { firstElementChild: button }] of cells) {
        const { points, games } = this.#results.scoreOf(name, rival);
        if (!button || button.getAttribute("data-games") === String(games)) continue;
        const [one, other] = [name, rival].map((each) => this.#results.titleOf(each));
        const score = `${pointWords(points)} : ${pointWords(games - points)}`;
        button.setAttribute("data-games", String(games));
        button.setAttribute("data-lead", String(Math.sign(2 * points - games)));
        button.setAttribute("title", `${one} – ${other} (${score})`);
        setText(button, games ? pointWords(points) : "·");
      }
  }

  #sort() {
    this.#hasOrder = true;
    const names = this.#results.rows().map(({ name }) => name);
    const lines = names.flatMap((name) => this.#lines.get(name) ?? []);
    for (const [at, { row, head, column, cells }] of lines.entries()) {
      setText(column, String(at + 1));
      setText(head, `${at + 1}. ${this.#results.briefTitleOf(names[at])}`);
      putInOrder(row, [head, ...names.flatMap((rival) => cells.get(rival) ?? [])]);
    }
    putInOrder(this.#head, [this.#corner, ...lines.map(({ column }) => column)]);
    putInOrder(
      this.#body,
      lines.map(({ row }) => row),
    );
    if (!this.#body.querySelector('[tabindex="0"]'))
      this.#body.querySelector("button")?.setAttribute("tabindex", "0");
  }

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    const [step, cell] = [ARROWS[event.key], /** @type {Element} */ (event.target).closest("td")];
    if (!step || !cell) return;
    event.preventDefault();
    const { sectionRowIndex } = /** @type {HTMLTableRowElement} */ (cell.parentElement);
    const at = (/** @type {number} */ steps) =>
      this.#body.rows[sectionRowIndex + steps * step[0]]?.cells[
        cell.cellIndex + steps * step[1]
      ]?.querySelector("button");
    const next = at(1) ?? at(2);
    if (!next) return;
    this.#body.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    next.tabIndex = 0;
    next.focus();
  };
}
