/** Every move with its mark, and how many of each mark there are. */
import { el, fill } from "../../common/dom.js";
import { language, say, t } from "../../common/texts.js";
import { numberOf } from "./findings.js";
import { dot, MARKS, markWord, sign } from "./words.js";

/**
 * @import { Plate, Remark } from "../../bridge/messages.js"
 * @import { Findings } from "./findings.js"
 */

export class MarkedMoves {
  element = el("div", { class: "marked-moves", role: "group" });
  #goTo;
  #language = "";
  /** @type {Remark | undefined} tells one review's moves from another's */
  #first;
  /** @type {HTMLElement | undefined} */
  #current;
  /** @type {HTMLElement | undefined} */
  #stop;

  /** @param {(index: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
    new ResizeObserver(() => this.#centre()).observe(this.element);
  }

  /** A game may have thousands, so only the new ones are added. @param {Findings} findings @param {Plate[]} sides */
  draw(findings, sides) {
    const { remarks } = findings;
    const list = this.element;
    if (language !== this.#language || remarks[0] !== this.#first) fill(list);
    this.#language = language;
    this.#first = remarks[0];
    list.setAttribute("aria-label", t("page.move_list"));
    for (let index = list.children.length; index < remarks.length; index++)
      list.append(this.#entry(findings, index, sides[remarks[index].side]));
  }

  /** @param {Findings} findings @param {number} index @param {Plate | undefined} side */
  #entry(findings, index, side) {
    const { move, mark } = findings.remarks[index];
    const heard = ["", side && say(side.name), markWord(mark)]
      .filter((words) => words !== undefined)
      .join(", ");
    return el(
      "button",
      { type: "button", tabindex: -1, "data-mark": mark, onclick: () => this.#goTo(index) },
      el("small", {}, `${numberOf(findings, index)} `),
      dot(side),
      say(move),
      sign(mark),
      el("span", { class: "unseen" }, heard),
    );
  }

  /** One stop for Tab; the arrows step from there. @param {number} at */
  point(at) {
    const list = this.element;
    const entries = /** @type {HTMLCollectionOf<HTMLElement>} */ (list.children);
    const current = entries[at];
    const stop = current ?? entries[0];
    if (stop && stop !== this.#stop) {
      this.#stop?.setAttribute("tabindex", "-1");
      stop.tabIndex = 0;
      this.#stop = stop;
    }
    if (current === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    this.#current = current;
    if (list.contains(document.activeElement)) current?.focus({ preventScroll: true });
    this.#centre();
  }

  /** Not by scrollIntoView, which would scroll a course page round the frame as well. */
  #centre() {
    const list = this.element;
    const entry = this.#current;
    if (!entry) return;
    list.scrollLeft = entry.offsetLeft - (list.clientWidth - entry.offsetWidth) / 2;
    list.scrollTop = entry.offsetTop - (list.clientHeight - entry.offsetHeight) / 2;
  }
}

/** @param {Remark[]} remarks @param {Plate[]} sides @returns {HTMLElement[]} the rows of a table */
export function tally(remarks, sides) {
  const heading = (/** @type {Plate | undefined} */ side) =>
    side && el("th", { scope: "row" }, dot(side), say(side.name));
  const row = (/** @type {Plate | undefined} */ side, /** @type {number} */ index) => {
    const own = remarks.filter((remark) => !side || remark.side === index);
    const counts = MARKS.map((mark) => own.filter((remark) => remark.mark === mark).length);
    return el("tr", {}, heading(side), ...counts.map((count) => el("td", {}, `${count}`)));
  };
  const marks = MARKS.map((mark) => el("th", { scope: "col" }, sign(mark), el("span", {}, markWord(mark))));
  return [
    el("tr", {}, sides.length > 0 && el("td"), ...marks),
    ...(sides.length ? sides : [undefined]).map(row),
  ];
}
