/** Play with a screen reader, or by typing. Python names the cells and reads the lines; this shows and carries them. */
import { button, byId, el, icon } from "../../common/dom.js";
import { language, say, t } from "../../common/texts.js";
import { closeDialog } from "../../dialogs/dialog.js";
import { BoardGrids } from "./board-grids.js";
import { MoveField } from "./move-field.js";

/**
 * @import { GridPlan, ToPage } from "../../bridge/messages.js"
 * @import { Companion, GameScreen } from "../../game/screen.js"
 * @import { Visit } from "../../game/visit.js"
 */

const WORD_KEYS = "sight.word.";

/** Each command's words, in all the languages at once. */
function vocabulary() {
  const keys = Object.keys(BUILT.words.en).filter((key) => key.startsWith(WORD_KEYS));
  const wordsOf = (/** @type {string} */ key) => Object.values(BUILT.words).flatMap((texts) => texts[key]);
  return Object.fromEntries(keys.map((key) => [key.slice(WORD_KEYS.length), wordsOf(key)]));
}

/** @implements {Companion} */
export class Sight {
  /** @type {Visit | null} */
  #visit = null;
  #language = "";
  #grids;
  #field;
  #tip = el("span", { id: "board-tip", hidden: true });

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#grids = new BoardGrids(screen.tell);
    this.#field = new MoveField((text) => screen.tell({ type: "typed", text }));
    this.#field.element.append(this.#tip);
    const offer = (/** @type {string} */ place, /** @type {() => HTMLElement[]} */ make) =>
      document.addEventListener(`igroteka:${place}`, (event) => {
        if (this.#grids.plans.length) /** @type {CustomEvent<Element>} */ (event).detail.append(...make());
      });
    offer("more", () => [
      button("type-move", icon("keyboard"), t("sight.type_move"), () => this.#startTyping()),
    ]);
    offer("help", () => this.#help());
  }

  /** @param {Visit | null} shown */
  show(shown) {
    const visit = shown?.status && shown.game.turns ? shown : null;
    if (visit !== this.#visit) {
      this.#visit = visit;
      this.#language = "";
      this.#lay([]);
      // After the first frame has been painted.
      if (visit) setTimeout(() => visit.tell({ type: "listen", words: vocabulary() }));
    }
    if (visit && language !== this.#language) {
      this.#language = language;
      this.#grids.relabel(t(`${visit.game.id}.title`));
      this.#field.relabel();
      this.#tip.textContent = t("sight.tip");
    }
    this.#grids.cover(visit?.status?.phase === "paused");
  }

  /** @param {ToPage} message */
  hear(message) {
    if (message.type === "grids") this.#lay(message.grids);
    if (message.type === "cells") this.#grids.rename(message);
    if (message.type === "answer") this.#field.show(message);
  }

  /** @param {GridPlan[]} plans */
  #lay(plans) {
    this.#grids.lay(plans);
    const hasGrids = plans.length > 0;
    if (hasGrids === this.#field.element.isConnected) return;
    if (hasGrids) byId("stage").after(this.#field.element);
    else this.#field.remove();
    byId("board").setAttribute("aria-describedby", hasGrids ? "headline board-tip" : "headline");
    // From now on Python announces each headline, in its turn among the moves.
    byId("headline").setAttribute("aria-live", hasGrids ? "off" : "polite");
  }

  #startTyping() {
    closeDialog();
    this.#field.focus();
  }

  #help() {
    const typing = say(this.#grids.plans[0].help) || t("sight.type_a_cell");
    const lines = [t("sight.help_grid"), `${t("sight.help_field")} ${typing}`, t("sight.commands")];
    return [el("h3", {}, t("sight.help_title")), el("ul", {}, ...lines.map((line) => el("li", {}, line)))];
  }
}
