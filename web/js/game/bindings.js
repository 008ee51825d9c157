/** Which keys do what: those that a game and the page declare, with the player's changes. */
import { settings } from "../store/settings.js";

/**
 * @import { Game, Needs } from "../common/types.js"
 * @import { KeyChanges } from "../store/settings.js"
 *
 * @typedef {object} Use Keys that do something under some options. One action may have several.
 * @property {string} id the action's: `tetris.control.left`, `tetris.option.music` or `page.undo`
 * @property {"control" | "option" | "page"} kind
 * @property {string} name
 * @property {string[]} keys
 * @property {Needs} needs
 */

const IN_EVERY_GAME = { new: ["F2", "Alt+r"], pause: ["F3", "Escape"], help: ["F1"], menu: ["Alt+x"] };
const IN_TURNS = { undo: ["Ctrl+z"], redo: ["Ctrl+y", "Ctrl+Shift+z"], hint: ["h"] };

/** @param {Pick<Game, "id" | "turns" | "controls" | "options">} game @returns {Use[]} the game's own first */
export function usesOf({ id, turns, controls, options }) {
  const own = (/** @type {Use["kind"]} */ kind, /** @type {any[]} */ declared) =>
    declared.map((each) => ({ ...each, kind, id: `${id}.${kind}.${each.name}` }));
  const switches = options.filter(({ keys, icon }) => keys && (keys.length || icon));
  const commands = Object.entries({ ...IN_EVERY_GAME, ...(turns && IN_TURNS) });
  return [
    ...own("control", controls),
    ...own("option", switches),
    ...commands.map(([name, keys]) => ({ id: `page.${name}`, kind: "page", name, keys, needs: {} })),
  ];
}

/** @param {Use} use @param {KeyChanges} [changes] */
export function keysOf({ id, keys }, changes = settings.keys) {
  const { added = [], removed = [] } = changes[id] ?? {};
  return [...keys.filter((key) => !removed.includes(key)), ...added];
}
