/** What a run prints, and the line in which `input()` is answered. */
import * as v from "valibot";
import { el, fill } from "../../common/dom.js";
import { language, t } from "../../common/texts.js";
import { AnswerLine } from "./answer-line.js";
import { list, text } from "./report.js";
import { MOST_CHARACTERS, MOST_LINES, MOST_PIECES, Transcript } from "./transcript.js";

const DRAW_PAUSE = 100;
const QUIET_BEFORE_SPEAKING = 1000;
const MOST_SPOKEN = 300;
/** A question does not take the keyboard from these. */
const TYPED_IN = "[contenteditable=true], input:read-write, textarea";

export const OUTPUT = v.object({
  pieces: v.pipe(
    list(v.object({ stream: v.picklist(["stdout", "stderr"]), text: v.string() }), MOST_PIECES),
    v.check((pieces) => v.is(text(MOST_CHARACTERS), pieces.map((piece) => piece.text).join(""))),
  ),
  hasDropped: v.boolean(),
});

export class Console {
  #transcript = new Transcript();
  #dropped = el("p", { class: "console-dropped", hidden: true });
  #lines = el("pre", { class: "console-lines", translate: "no" });
  #scroller = el("div", { class: "console-scroller", role: "group", tabindex: 0 }, this.#lines);
  /** The lines are no live region: a screen reader hears only the end of them, once printing has paused. */
  #voice = el("p", { class: "unseen", role: "status" });
  #unspoken = "";
  /** @type {AnswerLine | null} */
  #answerLine = null;
  /** @type {unknown} */
  #box = null;
  #drawing = 0;
  #speaking = 0;
  #height = 0;
  element = el(
    "div",
    { class: "console", "data-name": "console" },
    this.#dropped,
    this.#scroller,
    this.#voice,
  );

  constructor() {
    this.clear();
    // An error takes some of its room, and the last lines are the ones that tell.
    new ResizeObserver(() => {
      if (this.#isAtEnd) this.#scroller.scrollTop = this.#scroller.scrollHeight;
      this.#height = this.#scroller.clientHeight;
    }).observe(this.#scroller);
  }

  get #isAtEnd() {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    return scrollHeight - scrollTop - Math.max(clientHeight, this.#height) < 8;
  }

  get text() {
    return this.#transcript
      .read()
      .pieces.map((piece) => piece.text)
      .join("");
  }

  clear() {
    this.end();
    this.#transcript = new Transcript();
    this.#unspoken = "";
    this.#voice.textContent = "";
    this.#scroller.setAttribute("aria-label", t("output.console"));
    this.#lines.dataset.empty = t("output.empty");
    this.#draw();
  }

  /** @param {import("../sandbox/sandbox.js").Sandbox} box */
  listenTo(box) {
    this.#box = box;
    box.on("output", OUTPUT, ({ pieces, hasDropped }) => {
      if (this.#box === box) this.#add(pieces, hasDropped);
    });
  }

  /** What was printed in another sandbox. @param {string} text */
  print(text) {
    if (text) this.#add([{ stream: "stdout", text }]);
  }

  /** The run is over: a question that is still open goes, and is never answered. */
  end() {
    const hadFocus = this.#answerLine?.element.contains(document.activeElement);
    this.#answerLine?.element.remove();
    this.#answerLine = null;
    if (hadFocus) this.#scroller.focus({ preventScroll: true });
  }

  /** Unless a question is open. @returns {boolean} whether the keyboard was here, and is now free */
  giveUpKeyboard() {
    if (this.#answerLine?.isAsking) return false;
    this.end();
    return this.element.contains(document.activeElement);
  }

  /** @param {string} prompt @returns {Promise<string>} */
  async ask(prompt) {
    this.#answerLine ??= new AnswerLine();
    const { element, field } = this.#answerLine;
    const answered = this.#answerLine.next(prompt.trim().slice(-MOST_SPOKEN));
    if (!element.isConnected) this.element.append(element);
    this.#add([{ stream: "stdout", text: prompt }]);
    this.#draw();
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    // Whoever holds the console may have to bring it into view before it can take the focus.
    this.element.dispatchEvent(new Event("ask", { bubbles: true }));
    if (!document.activeElement?.matches(TYPED_IN)) {
      field.focus();
      // A screen reader says the prompt as the field's label.
      this.#unspoken = this.#unspoken.slice(0, Math.max(this.#unspoken.length - prompt.length, 0));
    }
    const line = await answered;
    this.#add([{ stream: "stdin", text: `${line}\n` }]);
    return line;
  }

  /** @param {import("./transcript.js").Piece[]} pieces @param {boolean} [followsGap] */
  #add(pieces, followsGap) {
    this.#transcript.add(pieces, followsGap);
    this.#drawing ||= window.setTimeout(() => this.#draw(), DRAW_PAUSE);
    const printed = pieces.map((piece) => (piece.stream === "stdin" ? "" : piece.text)).join("");
    this.#unspoken = (this.#unspoken + printed).slice(-MOST_SPOKEN);
    clearTimeout(this.#speaking);
    this.#speaking = window.setTimeout(() => this.#speak(), QUIET_BEFORE_SPEAKING);
  }

  #speak() {
    this.#voice.textContent = this.#unspoken;
    this.#unspoken = "";
  }

  #draw() {
    clearTimeout(this.#drawing);
    this.#drawing = 0;
    const wasAtEnd = this.#isAtEnd;
    const { pieces, hasDropped } = this.#transcript.read();
    fill(this.#lines, ...pieces.map(({ stream, text }) => el("span", { class: stream }, text)));
    this.#dropped.hidden = !hasDropped;
    this.#dropped.textContent = t("output.dropped", {
      lines: MOST_LINES.toLocaleString(language),
      characters: MOST_CHARACTERS.toLocaleString(language),
    });
    if (wasAtEnd) this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }
}
