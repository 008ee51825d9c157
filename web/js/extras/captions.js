/** The words that a view asks to have written over its canvas, such as the names of Tetris's trays. */
import { byId, el, fill } from "../common/dom.js";
import { language, say } from "../common/texts.js";

/** @import { Visit } from "../game/visit.js" */

const LETTER_SHARE = 0.72;
/** In CSS pixels. A word whose box is lower than the least is left out. */
const [LEAST_LETTER, LARGEST_LETTER] = [8.5, 18];

export class Captions {
  #element = el("div", { id: "captions", "aria-hidden": "true" });
  #shown = "";

  constructor() {
    byId("board").append(this.#element);
  }

  /** @param {Visit | null} visit */
  show(visit) {
    const captions = visit?.status?.captions ?? [];
    const showing = JSON.stringify([language, captions]);
    if (showing === this.#shown) return;
    this.#shown = showing;
    const words = captions.map(({ text, box: [left, top, width, height] }) => {
      const size = Math.max(LEAST_LETTER, Math.min(LARGEST_LETTER, height * LETTER_SHARE));
      const word = el("span", {}, say(text));
      for (const [name, pixels] of Object.entries({ left, top, width, height, "font-size": size }))
        word.style.setProperty(name, `${pixels}px`);
      return height >= LEAST_LETTER && word;
    });
    fill(this.#element, ...words);
  }
}
