/** The field for typed moves and questions. It shows itself, over the toolbar, only while it has the focus. */
import { el, setText } from "../../common/dom.js";
import { announce } from "../../common/notices.js";
import { say, t } from "../../common/texts.js";
import { focusBoard } from "../../game/focus.js";

/** @import { Answer } from "../../bridge/messages.js" */

/** A list has commas between its names, and sentences need none. @param {Answer["phrases"]} phrases */
function joined(phrases) {
  const endings = { name: t("sight.between_names"), sentence: t("sight.between_sentences") };
  const ended = phrases.map(say).map((words, index) => {
    if (index === phrases.length - 1) return words;
    return words + (/[.:!?。：！？]$/.test(words) ? endings.sentence : endings.name);
  });
  return ended.join("").trim();
}

export class MoveField {
  #input = el("input", {
    id: "typed",
    "data-name": "typed",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
  });
  #answer = el("p", { id: "answer" });
  element = el("div", { id: "typing" }, el("div", {}, this.#input, this.#answer));
  #send;
  #lastLine = "";

  /** @param {(line: string) => void} send */
  constructor(send) {
    this.#send = send;
  }

  relabel() {
    this.#input.setAttribute("aria-label", t("sight.field"));
    this.#input.placeholder = t("sight.field");
    setText(this.#answer, "");
  }

  focus() {
    this.#input.focus();
  }

  remove() {
    this.element.remove();
    this.#input.value = this.#lastLine = "";
    setText(this.#answer, "");
  }

  /** It is spoken each time, and stays to be read with the eyes or on a braille line. @param {Answer} answer */
  show({ phrases }) {
    const words = joined(phrases);
    const answer = this.#answer;
    setText(answer, words);
    if (!words) return;
    announce(words);
    answer.scrollTop = 0;
    answer.tabIndex = answer.scrollHeight > answer.clientHeight ? 0 : -1;
  }

  /** No form, since a course page's frame may forbid forms. @param {KeyboardEvent} event */
  #onKey(event) {
    const input = this.#input;
    // Safari ends a composition before its Enter, which it marks only by this code.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "Escape") focusBoard();
    else if (event.key === "ArrowUp") input.value ||= this.#lastLine;
    else if (event.key === "Enter") {
      const line = input.value;
      this.#lastLine = line || this.#lastLine;
      input.value = "";
      this.#send(line);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
