/** Adding, removing and resetting keys. Each throws a `PageError` rather than let one key do two things. */
import { PageError } from "../../common/errors.js";
import { t } from "../../common/texts.js";
import { changeEntries, settings } from "../../store/settings.js";
import { actionsOf, bindingsOf, conditionOf, PAGE_ACTIONS } from "./actions.js";
import { actionLabel, keyLabel, keyWords } from "./labels.js";
import { reservation } from "./reserved.js";

/**
 * @import { Game } from "../../common/types.js"
 * @import { Use } from "../../game/bindings.js"
 * @import { KeyChanges } from "../../store/settings.js"
 * @import { Action, Binding } from "./actions.js"
 */

export const MOST_KEYS = 6;

/** Whether some options put both in force. @param {Use} one @param {Use} other */
function canMeet(one, other) {
  return Object.entries(one.needs).every(
    ([name, values]) => other.needs[name]?.some((value) => values.includes(value)) ?? true,
  );
}

/** @param {Action} action @param {string[]} added @param {string[]} removed */
function store({ id }, added, removed) {
  changeEntries("keys", { [id]: added.length || removed.length ? { added, removed } : undefined });
}

/** @param {Action} action */
const changesTo = ({ id }) => settings.keys[id] ?? { added: [], removed: [] };

export class Rebinder {
  #games;

  /** @param {Game[]} games all that the page's own keys must not clash with */
  constructor(games) {
    this.#games = games;
  }

  /**
   * In real time a control goes by its place, as W, A, S and D do. Anything else goes by its character.
   * @param {Action} action @param {string[]} names those of the key that was pressed
   * @returns {string} the name that it is bound by
   */
  add(action, names) {
    const isByPlace = action.kind === "control" && !this.#gameOf(action)?.turns;
    const name = (isByPlace ? names[0] : names.at(-1)) ?? "";
    const words = { key: keyWords(name) || "?", action: actionLabel(action), most: MOST_KEYS };
    const reserved = reservation(names, isByPlace);
    if (reserved) throw new PageError(reserved, words);
    const isPressed = (/** @type {string} */ each) => names.includes(each);
    const bindings = bindingsOf(action);
    if (bindings.some((each) => each.names.some(isPressed) && !conditionOf(action, each)))
      throw new PageError("keys.already", words);
    this.#refuseClash(action, { names: [name], uses: action.uses }, isPressed, settings.keys, "keys.clash");
    if (bindings.length >= MOST_KEYS) throw new PageError("keys.too_many", words);

    // A standard key that is given back is no longer a change.
    const { added, removed } = changesTo(action);
    const standard = bindingsOf(action, {}).find((each) => each.names.some(isPressed));
    const comesBack = standard && !conditionOf(action, standard) && standard.names.every(isPressed);
    const stillRemoved = removed.filter((each) => !(comesBack && isPressed(each)));
    store(action, comesBack ? added : [...added, name], stillRemoved);
    return name;
  }

  /** @param {Action} action @param {Binding} binding */
  remove(action, { names }) {
    const { added, removed } = changesTo(action);
    const standard = names.filter((name) => action.uses.some(({ keys }) => keys.includes(name)));
    const kept = added.filter((name) => !names.includes(name));
    store(action, kept, [...new Set([...removed, ...standard])]);
  }

  /** All of them or none. @param {Action[]} actions */
  reset(actions) {
    const cleared = Object.fromEntries(actions.map(({ id }) => [id, undefined]));
    const after = /** @type {KeyChanges} */ ({ ...settings.keys, ...cleared });
    for (const action of actions)
      for (const binding of bindingsOf(action, after)) {
        // Nothing was pressed, so only the labels can tell that a place and a character are one key.
        const isRival = (/** @type {string} */ name, /** @type {Action} */ rival) =>
          keyLabel(name) === keyLabel(binding.names[0]) && Boolean(after[rival.id]?.added.includes(name));
        this.#refuseClash(action, binding, isRival, after, "keys.reset_clash");
      }
    changeEntries("keys", cleared);
  }

  /** @param {Action} action */
  #gameOf({ id, kind }) {
    return kind === "page" ? undefined : this.#games.find((game) => id.startsWith(`${game.id}.`));
  }

  /** @param {Action} action @returns {Action[]} all else that works on a screen where it does */
  #rivalsOf(action) {
    const screens = [PAGE_ACTIONS, ...this.#games.map(actionsOf)];
    const shared = screens.filter((actions) => actions.some(({ id }) => id === action.id));
    return shared.flat().filter(({ id }) => id !== action.id);
  }

  /**
   * @param {Action} action @param {Binding} wanted
   * @param {(name: string, rival: Action) => boolean} isSameKey
   * @param {KeyChanges} changes @param {string} text the refusal's
   */
  #refuseClash(action, wanted, isSameKey, changes, text) {
    const holder = this.#rivalsOf(action).find((rival) =>
      bindingsOf(rival, changes).some(
        ({ names, uses }) =>
          names.some((name) => isSameKey(name, rival)) &&
          uses.some((use) => wanted.uses.some((other) => canMeet(use, other))),
      ),
    );
    if (!holder) return;
    const game = this.#gameOf(holder);
    const place = game ? t(`${game.id}.title`) : t("keys.every_game");
    throw new PageError(text, { key: keyWords(wanted.names[0]), action: actionLabel(holder), place });
  }
}
