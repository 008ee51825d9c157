/** Puts the player's keys into the buttons' tooltips, and into the words that tell what to press. */
import { addTexts, hasText, t } from "../../common/texts.js";
import { actionsOf, isChanged, labelsOf } from "./actions.js";
import { askForLayout } from "./labels.js";

/**
 * @import { Game, Options } from "../../common/types.js"
 * @import { GameScreen } from "../../game/screen.js"
 * @import { Visit } from "../../game/visit.js"
 * @import { Action } from "./actions.js"
 */

const BUTTONS = '#pad > button, #tools > button, #bar-tools > [data-name="help"]';
const WAYS = ["left", "right", "up", "down"];
/** @type {Record<string, string[]>} the texts that name keys, and whose. Each has a twin under `keys.own`. */
const NAMING = {
  "aquarium.ready": WAYS,
  "jigsaw.lifted": [...WAYS, "select"],
  "tennis.ready": ["start"],
  "tetris.ready": ["left", "right", "rotate", "down"],
};

/** @param {Game} game @param {Action[]} actions @param {Options} options @returns {Record<string, string>} */
function rewordings(game, actions, options) {
  const reworded = Object.entries(NAMING).flatMap(([text, names]) => {
    const named = actions.filter(({ id }) => names.some((name) => id === `${game.id}.control.${name}`));
    if (!text.startsWith(`${game.id}.`) || !named.some(isChanged)) return [];
    const keys = names.map((name) => {
      const action = named.find((each) => each.name === name);
      return [name, action && labelsOf(action, options).at(-1)];
    });
    const twin = `keys.own.${text}`;
    const keyless = hasText(`${twin}_keyless`) ? `${twin}_keyless` : "common.ready";
    const words = t(keys.every(([, key]) => key) ? twin : keyless, Object.fromEntries(keys));
    return [[text, words]];
  });
  return Object.fromEntries(reworded);
}

export class KeyPrompts {
  #screen;
  #worded = JSON.stringify({});

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    askForLayout().then(() => this.show(screen.visit));
  }

  /** @param {Visit | null} visit */
  show(visit) {
    if (!visit?.status) return;
    const { game, status } = visit;
    const actions = actionsOf(game);
    for (const element of document.querySelectorAll(BUTTONS)) {
      const action = actions.find(({ name }) => name === element.getAttribute("data-name"));
      const keys = action ? labelsOf(action, status.options).join(", ") : "";
      const title = keys ? `${element.textContent} (${keys})` : (element.textContent ?? "");
      if (element.getAttribute("title") !== title) element.setAttribute("title", title);
    }
    const words = rewordings(game, actions, status.options);
    if (JSON.stringify(words) === this.#worded) return;
    this.#worded = JSON.stringify(words);
    addTexts("keys", words);
    this.#screen.relabel();
  }
}
