/** Sets the task, the code and the game side by side, and makes tabs of those that find no room. */

import { el, fill } from "../../common/dom.js";
import { t } from "../../common/texts.js";

/** @typedef {"task" | "code" | "game"} Pane */

const TWO_PANES = matchMedia("(min-width: 56em) and (min-height: 26em)");
const THREE_PANES = matchMedia("(min-width: 75em) and (min-height: 26em)");
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export class Layout {
  tabs = el("div", { class: "studio-tabs", role: "tablist", "aria-label": t("studio.panes") });
  /** @type {Pane} */
  #chosen;
  #root;
  #panes;

  /** @param {HTMLElement} root @param {Map<Pane, HTMLElement>} panes @param {AbortSignal} signal */
  constructor(root, panes, signal) {
    this.#root = root;
    this.#panes = panes;
    this.#chosen = panes.has("task") ? "task" : "code";
    for (const query of [TWO_PANES, THREE_PANES])
      query.addEventListener("change", () => this.#arrange(), { signal });
    signal.addEventListener("abort", () => document.body.classList.remove("paned", "has-task"));
    document.body.classList.toggle("has-task", panes.has("task"));
    this.tabs.addEventListener("keydown", (event) => this.#onKey(event));
    this.#arrange();
  }

  get isPaned() {
    return TWO_PANES.matches;
  }

  /** Bring a pane into sight. @param {Pane} pane */
  show(pane) {
    if (pane === this.#chosen || !this.#tabbed().includes(pane)) return;
    this.#chosen = pane;
    this.#arrange();
  }

  /** Safari gives a pressed button no focus, and a game pauses only when the focus leaves it. @param {Pane} pane */
  #choose(pane) {
    this.show(pane);
    /** @type {HTMLElement} */ (this.tabs.children[this.#tabbed().indexOf(pane)]).focus({
      preventScroll: true,
    });
  }

  /** @returns {Pane[]} those that take turns in one place */
  #tabbed() {
    if (THREE_PANES.matches) return ["code"];
    if (!this.isPaned) return [...this.#panes.keys()];
    return this.#panes.has("task") ? ["task", "game"] : ["code"];
  }

  #arrange() {
    const tabbed = this.#tabbed();
    if (!tabbed.includes(this.#chosen)) this.#chosen = tabbed[0];
    document.body.classList.toggle("paned", this.isPaned);
    this.#root.dataset.panes = THREE_PANES.matches ? "3" : this.isPaned ? "2" : "1";
    this.#root.dataset.tab = this.#chosen;
    this.tabs.hidden = tabbed.length < 2;
    fill(this.tabs, ...tabbed.map((pane) => this.#tab(pane)));
    for (const [pane, element] of this.#panes) {
      const isTabbed = tabbed.includes(pane);
      // Not `hidden`: a game that is out of sight keeps its size, and the code its scrolling.
      element.inert = isTabbed && pane !== this.#chosen;
      element.id = `studio-${pane}`;
      element.setAttribute("role", isTabbed && !this.tabs.hidden ? "tabpanel" : "group");
      element.setAttribute("aria-label", t(`studio.pane.${pane}`));
    }
  }

  /** @param {Pane} pane */
  #tab(pane) {
    const isChosen = pane === this.#chosen;
    const attributes = {
      type: "button",
      role: "tab",
      "data-name": `${pane}-tab`,
      "aria-controls": `studio-${pane}`,
      "aria-selected": String(isChosen),
      tabindex: isChosen ? 0 : -1,
      onclick: () => this.#choose(pane),
    };
    return el("button", attributes, t(`studio.pane.${pane}`));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!ARROWS[event.key]) return;
    const tabbed = this.#tabbed();
    this.#choose(tabbed[(tabbed.indexOf(this.#chosen) + ARROWS[event.key] + tabbed.length) % tabbed.length]);
  }
}
