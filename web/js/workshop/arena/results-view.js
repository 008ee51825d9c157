/** The three ways to read a tournament: the table, the cross table and the faults. */
import { el, fill, setText } from "../../common/dom.js";
import { go, hashOf, isFramed } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { choiceField, openDialog } from "../../dialogs/dialog.js";
import { CrossTable } from "./cross-table.js";
import { FaultList } from "./faults.js";
import { gameList } from "./game-list.js";
import { Standings } from "./standings.js";

/** @import { Played, Results } from "./results.js" */

/** Where each tournament was being read, for the way back from a game. @type {WeakMap<Results, {view: string, top: number, left: number}>} */
const places = new WeakMap();

export class ResultsView {
  #sheet = el("div", { class: "arena-sheet", role: "group", tabindex: 0 });
  /** Each is made when it is first wanted. @type {Map<string, {element: HTMLElement, draw(): void}>} */
  #made = new Map();
  #results;
  #view;
  #makers;
  #faultsLabel;

  /** @param {Results} results */
  constructor(results) {
    this.#results = results;
    this.#view = places.get(results)?.view ?? "table";
    this.#makers = new Map(
      Object.entries({
        table: () => new Standings(results, this.#listGames),
        cross: () => new CrossTable(results, this.#listGames),
        faults: () => new FaultList(results, this.#watch),
      }),
    );
    /** @type {[string, string][]} */
    const choices = [...this.#makers.keys()].map((view) => [view, t(`arena.view.${view}`)]);
    const tabs = choiceField("view", t("arena.views"), choices, this.#view, (view) => {
      this.#view = view;
      this.draw();
    });
    this.#faultsLabel = /** @type {HTMLElement} */ (tabs.querySelector('[value="faults"] + span'));
    this.elements = [tabs, this.#sheet];
  }

  draw() {
    const view = this.#made.get(this.#view) ?? this.#makers.get(this.#view)?.();
    if (!view) return;
    this.#made.set(this.#view, view);
    view.draw();
    if (view.element.parentElement !== this.#sheet) fill(this.#sheet, view.element);
    this.#sheet.dataset.view = this.#view;
    this.#sheet.setAttribute("aria-label", t(`arena.view.${this.#view}`));
    const faults = this.#results.rows().reduce((sum, row) => sum + row.faults, 0);
    setText(this.#faultsLabel, faults ? `${t("arena.view.faults")} · ${faults}` : t("arena.view.faults"));
  }

  keepPlace() {
    places.set(this.#results, { view: this.#view, top: this.#sheet.scrollTop, left: this.#sheet.scrollLeft });
  }

  returnToPlace() {
    this.#sheet.scrollTo(places.get(this.#results));
    if (places.has(this.#results) && !isFramed && document.activeElement === document.body)
      this.#sheet.focus({ preventScroll: true });
  }

  /** @param {string} name @param {string} [rival] */
  #listGames = (name, rival) => {
    const results = this.#results;
    const title = rival ? `${results.titleOf(name)} – ${results.titleOf(rival)}` : results.titleOf(name);
    openDialog(title, gameList(results, results.gamesOf(name, rival), name, this.#watch));
  };

  /** @param {Played} played */
  #watch = ({ number }) => go(hashOf({ link: { game: this.#results.gameId, at: String(number) } }));
}
