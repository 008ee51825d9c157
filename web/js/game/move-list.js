/** The moves of a board game, to step through. */

import { byId, el, fill } from "../common/dom.js";
import { t } from "../common/texts.js";

/**
 * @import { Moves } from "../bridge/messages.js"
 * @import { Order } from "./visit.js"
 */

/** @type {Moves} */
const NO_MOVES = { type: "moves", moves: [], made: 0, first: 0 };
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const number = (/** @type {string} */ text) => el("span", { class: "number" }, text);

/** Not scrollIntoView, which would scroll a course page round the frame as well. @param {HTMLElement} entry */
function reveal(entry) {
  const list = byId("move-list");
  const into = (/** @type {number} */ scroll, /** @type {number} */ start, /** @type {number} */ slack) =>
    Math.min(start, Math.max(scroll, start - slack));
  list.scrollLeft = into(list.scrollLeft, entry.offsetLeft, list.clientWidth - entry.offsetWidth - 8);
  list.scrollTop = into(list.scrollTop, entry.offsetTop, list.clientHeight - entry.offsetHeight - 8);
}

export class MoveList {
  #tell;
  #latest = NO_MOVES;
  #group = el("div");
  /** @type {HTMLElement[]} the start's button, then each move's */
  #entries = [];
  /** It waits for the browser's own layout, which measuring at once would do twice. */
  #onLaidOut = new ResizeObserver(([{ target }]) => reveal(/** @type {HTMLElement} */ (target)));

  /** @param {(order: Order) => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /** @param {import("../common/types.js").Game} game @param {boolean} isNewGame */
  build(game, isNewGame) {
    const list = byId("move-list");
    const hadFocus = list.contains(document.activeElement);
    list.hidden = !game.listsMoves;
    this.#group = el("div", { role: "group", "aria-label": t("page.move_list"), onkeydown: this.#onKey });
    this.#entries = [];
    this.#addEntry(t("page.start"));
    fill(list, this.#group);
    this.show(isNewGame ? NO_MOVES : this.#latest);
    if (hadFocus) this.#entries[this.#latest.made]?.focus({ preventScroll: true });
  }

  /** One stop for Tab; the arrows step from there. @param {KeyboardEvent} event */
  #onKey = (event) => {
    const by = STEPS[event.key];
    if (by) this.#tell({ type: "step", by });
    else if (event.key === "Home") this.#tell({ type: "goto", made: 0 });
    else if (event.key === "End") this.#tell({ type: "goto", made: this.#latest.moves.length });
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** Only the moves that differ are made afresh. @param {Moves} message */
  show(message) {
    const { moves, made, first } = message;
    const hadFocus = this.#group.contains(document.activeElement);
    const shown = first === this.#latest.first ? this.#latest.moves : [];
    let kept = 0;
    while (kept < this.#entries.length - 1 && kept < moves.length && moves[kept] === shown[kept]) kept += 1;
    this.#latest = message;
    this.#entries.length = kept + 1;
    while (this.#entries[kept].nextSibling) this.#group.lastChild?.remove();
    for (let index = kept; index < moves.length; index++) this.#add(moves[index], index, first);
    this.#mark(this.#entries[made]);
    if (hadFocus) this.#entries[made]?.focus({ preventScroll: true });
  }

  /** @param {string} move @param {number} index @param {number} first */
  #add(move, index, first) {
    const ply = index + first;
    if (ply % 2 === 0 || index === 0) this.#group.append(number(`${Math.floor(ply / 2) + 1}.`));
    if (index === 0 && first === 1) this.#group.append(number("…"));
    this.#addEntry(move === "pass" ? t("page.pass") : move);
  }

  /** @param {string} label */
  #addEntry(label) {
    const made = this.#entries.length;
    const onclick = () => this.#tell({ type: "goto", made });
    this.#entries.push(el("button", { type: "button", "data-made": made, tabindex: -1, onclick }, label));
    this.#group.append(this.#entries[made]);
  }

  /** @param {HTMLElement | undefined} current */
  #mark(current) {
    const last = this.#group.querySelector("[aria-current]");
    last?.removeAttribute("aria-current");
    last?.setAttribute("tabindex", "-1");
    this.#onLaidOut.disconnect();
    if (!current) return;
    current.setAttribute("aria-current", "step");
    current.tabIndex = 0;
    this.#onLaidOut.observe(current);
  }
}
