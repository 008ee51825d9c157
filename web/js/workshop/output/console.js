/** What a run prints, and the line in which `input()` is answered. */
import * as v from "valibot";
import { el, fill, icon } from "../../common/dom.js";
import { language, t } from "../../common/texts.js";
import { list, text } from "./report.js";
import { MOST_CHARACTERS, MOST_LINES, MOST_PIECES, Transcript } from "./transcript.js";

const DRAW_PAUSE = 100;
const QUIET_BEFORE_SPEAKING = 1000;
const MOST_SPOKEN = 300;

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
  /** @type {HTMLElement | null} */
  #question = null;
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
    const hadFocus = this.#question?.contains(document.activeElement);
    this.#question?.remove();
    this.#question = null;
    if (hadFocus) this.#scroller.focus({ preventScroll: true });
  }

  /** @param {string} prompt @returns {Promise<string>} */
  ask(prompt) {
    this.end();
    this.#add([{ stream: "stdout", text: prompt }]);
    this.#unspoken = this.#unspoken.slice(0, Math.max(this.#unspoken.length - prompt.length, 0));
    const field = el("input", {
      "data-name": "answer",
      "aria-label": prompt.trim().slice(-MOST_SPOKEN) || t("output.answer"),
      placeholder: t("output.answer"),
      maxlength: MOST_CHARACTERS,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "send",
    });
    const send = el(
      "button",
      { class: "button bare", title: t("output.send") },
      icon("corner-down-left"),
      el("span", { class: "label" }, t("output.send")),
    );
    return new Promise((resolve) => {
      // Not a form: a frame that the site is embedded in may forbid those.
      const answer = () => {
        this.end();
        this.#add([{ stream: "stdin", text: `${field.value}\n` }]);
        resolve(field.value);
      };
      send.addEventListener("click", answer);
      field.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        answer();
      });
      this.#question = el("div", { class: "console-question" }, field, send);
      this.element.append(this.#question);
      this.#draw();
      this.#scroller.scrollTop = this.#scroller.scrollHeight;
      // Whoever holds the console may have to bring it into view before it can take the focus.
      this.element.dispatchEvent(new Event("ask", { bubbles: true }));
      field.focus();
    });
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
