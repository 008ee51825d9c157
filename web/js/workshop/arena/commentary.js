/** What stands beside a game that is watched: the fault that ended it, and what the bots printed so far. */
import { el } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { faultNote } from "./faults.js";

/** @import { Played, Results } from "./results.js" */

export class Commentary {
  #log = el("div", { class: "arena-printed" });
  #entries;
  #last;

  /** @param {Results} results @param {Played} played */
  constructor(results, { names, moves, opening, printed, fault }) {
    this.#last = moves.length;
    this.#entries = printed.map(({ at, side, text }) => {
      const caption = el(
        "small",
        {},
        t("arena.before_move", { name: results.titleOf(names[side]), n: at + 1 }),
      );
      return { at, element: el("div", { hidden: true }, caption, el("pre", { translate: "no" }, text)) };
    });
    const about = [
      opening > 0 && t("arena.opening", { n: opening }),
      t(printed.length ? "arena.printed_about" : "arena.silent"),
    ];
    this.#log.append(
      el("p", {}, about.filter(Boolean).join(" ")),
      ...this.#entries.map(({ element }) => element),
    );
    this.element = el(
      "div",
      { class: "arena-commentary", role: "group", tabindex: 0, "aria-label": t("arena.printed") },
      this.#log,
      fault &&
        el(
          "div",
          {},
          el("b", { translate: "no" }, results.titleOf(names[fault.side])),
          faultNote(fault, results.secondsAllowed),
        ),
    );
  }

  /** What led to a move comes with that move, and what led to a fault with the last. @param {number} made */
  show(made) {
    let hasChanged = made === this.#last;
    for (const { at, element } of this.#entries) {
      const isAhead = at >= made && made < this.#last;
      if (element.hidden === isAhead) continue;
      element.hidden = isAhead;
      hasChanged = true;
    }
    if (hasChanged) this.element.scrollTop = this.element.scrollHeight;
  }
}
