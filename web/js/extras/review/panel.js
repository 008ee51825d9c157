/** The review, beside the board. It stands in for the result, the move list and the toolbar. */
import { button, byId, el, fill, icon } from "../../common/dom.js";
import { announce } from "../../common/notices.js";
import { language, say, t } from "../../common/texts.js";
import { focusBoard } from "../../game/focus.js";
import { comment, fitWords } from "./comment.js";
import { numberOf, withNews } from "./findings.js";
import { Graph } from "./graph.js";
import { orderOf } from "./keys.js";
import { MarkedMoves, tally } from "./sheet.js";
import { inFull, sidesOf } from "./words.js";

/**
 * @import { Plate, ToPage } from "../../bridge/messages.js"
 * @import { Companion, GameScreen } from "../../game/screen.js"
 * @import { Order, Visit } from "../../game/visit.js"
 * @import { Findings } from "./findings.js"
 */

/** @implements {Companion} */
export class ReviewPanel {
  #screen;
  /** @type {Findings | null} */
  #findings = null;
  #goTo = (/** @type {number} */ made) => this.#screen.tell({ type: "goto", made });
  #graph = new Graph(this.#goTo);
  #moves = new MarkedMoves(this.#goTo);
  #summary = el("div", { class: "summary" });
  #head = el("div", { class: "head" });
  #comment = el("div", { class: "comment", role: "status", tabindex: 0 });
  #tally = el("table", { class: "tally" });
  #buttons = el("div", { class: "buttons" });
  #element = el(
    "section",
    { id: "review", hidden: true, "aria-labelledby": "review-title" },
    ...[this.#head, this.#comment, this.#graph.element, this.#tally, this.#moves.element, this.#buttons],
  );
  /** @type {Map<string, unknown[]>} what each part was last made from */
  #sources = new Map();
  #isBoardPressed = false;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    byId("stage").after(this.#element);
    document.addEventListener("igroteka:dialog-closed", () => this.#isOpen && this.#takeFocus());
    new ResizeObserver(() => fitWords(this.#comment)).observe(this.#element);
    addEventListener("keydown", this.#onKey, true);
    byId("board").addEventListener("pointerdown", () => {
      this.#isBoardPressed = true;
    });
    byId("board").addEventListener("focusout", () => {
      this.#isBoardPressed = false;
    });
  }

  /** @param {ToPage} message */
  hear(message) {
    if (message.type !== "review") return;
    this.#findings = withNews(this.#findings, message);
    this.show(this.#screen.visit);
  }

  /** @param {Visit | null} visit */
  show(visit) {
    const status = visit?.status;
    if (!visit || !status?.can.reviewing) return this.#close(Boolean(status));
    const findings = this.#findings;
    if (!findings) return;
    const { remarks, at, count } = findings;
    const sides = sidesOf(status);
    const looks = [language, JSON.stringify(sides.map(({ name, colour }) => [name, colour]))];
    const wasOpen = this.#isOpen;
    this.#setOpen(true);
    if (this.#haveChanged("labels", language)) this.#label();
    if (this.#haveChanged("remarks", remarks, ...looks)) {
      this.#graph.draw(findings, sides);
      this.#moves.draw(findings, sides);
      fill(this.#tally, ...tally(remarks, sides));
      this.#sumUp(findings, sides);
    }
    if (this.#haveChanged("comment", at, remarks[at], status.headline?.key, ...looks)) {
      fill(this.#comment, ...comment(findings, visit.game, status));
      fitWords(this.#comment);
    }
    this.#graph.point(findings);
    this.#moves.point(at);
    const can = [at > 0, at < count, status.can.next_mistake, status.can.try_again];
    for (const [place, isAble] of can.entries())
      this.#buttons.children[place].setAttribute("aria-disabled", String(!isAble));
    if (!wasOpen) this.#takeFocus();
  }

  get #isOpen() {
    return !this.#element.hidden;
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    if (isOpen === this.#isOpen) return;
    this.#element.hidden = !isOpen;
    byId("game").classList.toggle("reviewing", isOpen);
  }

  /** @param {boolean} isGameShown */
  #close(isGameShown) {
    const hadFocus = this.#element.contains(document.activeElement);
    this.#setOpen(false);
    this.#findings = null;
    this.#sources.clear();
    if (hadFocus && isGameShown) focusBoard();
  }

  #takeFocus() {
    this.#graph.element.focus({ preventScroll: true });
  }

  /** @param {string} part @param {...unknown} sources */
  #haveChanged(part, ...sources) {
    const old = this.#sources.get(part);
    this.#sources.set(part, sources);
    return !old || sources.some((source, place) => source !== old[place]);
  }

  #label() {
    const order = (/** @type {Order} */ message) => () => this.#screen.tell(message);
    fill(
      this.#head,
      el("h2", { id: "review-title", class: "unseen" }, t("page.review")),
      this.#summary,
      button("close-review", icon("x"), t("review.close"), order({ type: "close_review" }), "quiet bare"),
    );
    fill(
      this.#buttons,
      button("review-back", icon("chevron-left"), t("review.back"), order({ type: "step", by: -1 }), "bare"),
      button("review-on", icon("chevron-right"), t("review.on"), order({ type: "step", by: 1 }), "bare"),
      button("next-mistake", null, t("review.next_mistake"), order({ type: "mistake", by: 1 })),
      button("try-again", null, t("review.try_again"), order({ type: "try_again" }), "primary"),
    );
  }

  /** The progress, and then the turning point. @param {Findings} findings @param {Plate[]} sides */
  #sumUp(findings, sides) {
    const { remarks, count, turning_point: index } = findings;
    const done = remarks.length;
    if (done < count) {
      const bar = el("progress", { value: done, max: count });
      return fill(this.#summary, el("label", {}, t("review.judging", { done, count }), bar));
    }
    if (index === null || !remarks[index]) {
      announce(t("review.no_turning_point"));
      return fill(this.#summary, el("span", {}, t("review.no_turning_point")));
    }
    const number = numberOf(findings, index);
    const words = t("review.turning_point", { n: number, move: say(remarks[index].move) });
    fill(
      this.#summary,
      button("turning-point", icon("trending-down"), words, () => this.#goTo(index), "quiet"),
    );
    announce(t("review.found", { move: inFull(number, remarks[index], sides) }));
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const readsBoard = byId("board").contains(document.activeElement) && !this.#isBoardPressed;
    const order = this.#isOpen && orderOf(event, readsBoard);
    if (!order) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.#screen.tell(order);
  };
}
