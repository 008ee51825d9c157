/** The things that a player can give keys to, and the keys that each has. */
import { applies } from "../../common/games.js";
import { keysOf, usesOf } from "../../game/bindings.js";
import { settings } from "../../store/settings.js";
import { keyLabel } from "./labels.js";

/**
 * @import { Game, Needs, Options } from "../../common/types.js"
 * @import { Use } from "../../game/bindings.js"
 * @import { KeyChanges } from "../../store/settings.js"
 *
 * @typedef {Pick<Use, "id" | "kind" | "name"> & {uses: Use[]}} Action
 *
 * @typedef {object} Binding One key of an action.
 * @property {string[]} names more than one if it is bound both by its place and by its character
 * @property {Use[]} uses those of the action's in which it works
 */

/** @param {Parameters<typeof usesOf>[0]} game @returns {Action[]} its own, and the page's that work in it */
export function actionsOf(game) {
  const uses = usesOf(game);
  const firsts = uses.filter((use) => use === uses.find(({ id }) => id === use.id));
  return firsts.map(({ id, kind, name }) => ({ id, kind, name, uses: uses.filter((use) => use.id === id) }));
}

/** @param {Game} game */
export const ownActionsOf = (game) => actionsOf(game).filter(({ kind }) => kind !== "page");

export const PAGE_ACTIONS = actionsOf({ id: "", turns: true, controls: [], options: [] });

/** @param {Action} action */
export const isChanged = ({ id }) => id in settings.keys;

/** @param {Action} action @param {KeyChanges} [changes] @returns {Binding[]} the player's additions last */
export function bindingsOf({ id, uses }, changes = settings.keys) {
  const added = changes[id]?.added ?? [];
  const all = [...new Set(uses.flatMap((use) => keysOf(use, changes)))];
  const ordered = [...all.filter((name) => !added.includes(name)), ...added];
  return [...new Set(ordered.map(keyLabel))].map((label) => {
    const names = ordered.filter((name) => keyLabel(name) === label);
    return { names, uses: uses.filter((use) => keysOf(use, changes).some((name) => names.includes(name))) };
  });
}

/** @param {Action} action @param {Binding} binding @returns {Needs | null} if it works less often than its action */
export function conditionOf(action, { uses }) {
  const isAlways = uses.length === action.uses.length || uses.some(({ needs }) => !Object.keys(needs).length);
  return isAlways ? null : uses[0].needs;
}

/** @param {Action} action @param {Options} options @returns {string[]} the keys that do it in this game */
export function labelsOf(action, options) {
  const working = bindingsOf(action).filter(({ uses }) => uses.some((use) => applies(use, options)));
  return working.map(({ names }) => keyLabel(names[0]));
}
