/** Every move with its mark, and how many of each mark there are. */
import { el, fill } from "../../common/dom.js";
import { language, say, t } from "../../common/texts.js";
import { dot, inFull, MARKS, markWord, sign } from "./words.js";

/**
 * @import { Plate, Remark } from "../../bridge/messages.js"
 */

export class MarkedMoves {
  element = el("div", { class: "marked-moves", role: "group" });
  #goTo;
  #language = "";
  /** @type {Remark | undefined} tells one review's moves from another's */
  #first;
  /** @type {HTMLElement | undefined} */
  #current;

  /** @param {(index: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
    new ResizeObserver(() => this.#centre()).observe(this.element);
  }

  /** A game may have thousands, so only the new ones are added. @param {Remark[]} remarks @param {Plate[]} sides */
  draw(remarks, sides) {
    const list = this.element;
    if (language !== this.#language || remarks[0] !== this.#first) fill(list);
    this.#language = language;
    this.#first = remarks[0];
    list.setAttribute("aria-label", t("page.move_list"));
    for (let index = list.children.length; index < remarks.length; index++) {
      const remark = remarks[index];
      const attributes = {
        type: "button",
        tabindex: -1,
        "data-mark": remark.mark,
        "aria-label": inFull(index, remark, sides),
        onclick: () => this.#goTo(index),
      };
      const number = el("small", {}, `${index + 1}`);
      list.append(
        el("button", attributes, number, dot(sides[remark.side]), say(remark.move), sign(remark.mark)),
      );
    }
  }

  /** One stop for Tab; the arrows step from there. @param {number} at */
  point(at) {
    const list = this.element;
    const isListed = at < list.children.length;
    const stop = /** @type {HTMLElement | undefined} */ (
      list.children[Math.min(at, list.children.length - 1)]
    );
    const previous = this.#current;
    previous?.removeAttribute("aria-current");
    if (isListed) stop?.setAttribute("aria-current", "step");
    if (!stop || stop === previous) return;
    if (previous) previous.tabIndex = -1;
    stop.tabIndex = 0;
    this.#current = stop;
    if (list.contains(document.activeElement)) stop.focus({ preventScroll: true });
    this.#centre();
  }

  /** Not by scrollIntoView, which would scroll a course page round the frame as well. */
  #centre() {
    const list = this.element;
    const stop = this.#current;
    if (!stop) return;
    list.scrollLeft = stop.offsetLeft - (list.clientWidth - stop.offsetWidth) / 2;
    list.scrollTop = stop.offsetTop - (list.clientHeight - stop.offsetHeight) / 2;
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
