/** The table of points. A row stays the same element all through, so a press or the focus is never lost. */
import { el, setText } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { pointWords, timeWords } from "./wording.js";

/** @import { Results, Row } from "./results.js" */

/** @type {Record<string, (row: Row) => string>} */
const FIGURES = {
  games: ({ games }) => String(games),
  wins: ({ wins }) => String(wins),
  draws: ({ draws }) => String(draws),
  losses: ({ losses }) => String(losses),
  time: ({ secondsPerMove }) => timeWords(secondsPerMove),
  faults: ({ faults }) => (faults ? String(faults) : "–"),
};

/** Move only the elements that are out of place. @param {Element} parent @param {Element[]} children */
export function putInOrder(parent, children) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
  if (parent.contains(focused)) focused.focus({ preventScroll: true });
}

export class Standings {
  #body = el("tbody");
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #results;

  /** @param {Results} results @param {(name: string) => void} onChosen */
  constructor(results, onChosen) {
    this.#results = results;
    const heads = ["place", "bot", "points", ...Object.keys(FIGURES)].map((column) =>
      el("th", { scope: "col", "data-column": column }, t(`arena.column.${column}`)),
    );
    this.element = el(
      "table",
      { class: "arena-standings" },
      el("thead", {}, el("tr", {}, ...heads)),
      this.#body,
    );
    for (const { name } of results.rows()) {
      const chooser = { type: "button", "data-name": "bot", translate: "no", onclick: () => onChosen(name) };
      const row = el(
        "tr",
        {},
        el("td", { "data-column": "place" }, el("span", { class: "arena-place" })),
        el("th", { scope: "row" }, el("button", chooser, results.titleOf(name))),
        el("td", { "data-column": "points" }, el("div", {}, el("b"), el("span", { class: "arena-bar" }))),
        ...Object.keys(FIGURES).map((column) => el("td", { "data-column": column })),
      );
      this.#rows.set(name, row);
    }
  }

  draw() {
    const rows = this.#results.rows();
    const drawn = rows.map((row) => {
      const element = /** @type {HTMLElement} */ (this.#rows.get(row.name));
      const [place, , points, ...figures] = element.children;
      element.dataset.place = String(row.place ?? "");
      element.classList.toggle("faulty", row.faults > 0);
      element.style.setProperty("--share", String(row.share));
      setText(place.children[0], String(row.place ?? "–"));
      setText(points.children[0].children[0], pointWords(row.points));
      for (const [at, figure] of Object.values(FIGURES).entries()) setText(figures[at], figure(row));
      return element;
    });
    putInOrder(this.#body, drawn);
  }
}
