/** Where `input()` is answered. It stays between questions: people type ahead, and a phone would put its keyboard away. */
import { button, el, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { MOST_CHARACTERS } from "./transcript.js";

export class AnswerLine {
  /** @type {((line: string) => void) | null} */
  #answer = null;
  /** @type {string[]} */
  #typedAhead = [];
  field = el("input", {
    "data-name": "answer",
    placeholder: t("output.answer"),
    maxlength: MOST_CHARACTERS,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
  });
  // Not a form: a frame that the site is embedded in may forbid those.
  element = el(
    "div",
    { class: "console-question" },
    this.field,
    button("send-answer", icon("corner-down-left"), t("output.send"), () => this.#send(), "bare"),
  );

  get isAsking() {
    return this.#answer !== null;
  }

  /** @param {string} label @returns {Promise<string>} */
  async next(label) {
    this.field.setAttribute("aria-label", label || t("output.answer"));
    return (
      this.#typedAhead.shift() ??
      new Promise((resolve) => {
        this.#answer = resolve;
      })
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#send();
  }

  #send() {
    const line = this.field.value;
    this.field.value = "";
    this.field.focus();
    if (this.#answer) this.#answer(line);
    // An empty line that nothing asked for is a double press.
    else if (line) this.#typedAhead.push(line);
    this.#answer = null;
  }
}
