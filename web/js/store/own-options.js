/** A game's `personal` options. They are kept in the settings, so that no save or deal can bring back others. */
import { readValue, spelled } from "../common/games.js";
import { changeEntries, settings } from "./settings.js";

/** @import { Game, Options } from "../common/types.js" */

/** @param {Game} game @returns {Record<string, string>} as a link would give them */
export function ownOptions({ id, options }) {
  const values = options
    .filter((option) => option.personal)
    .map((each) => [
      each.name,
      readValue(each, settings.options[`${id}.${each.name}`] ?? each.initial) ?? each.initial,
    ]);
  return spelled(Object.fromEntries(values));
}

/** @param {Game} game @param {Options} changes */
export function keepOwnOptions({ id, options }, changes) {
  for (const { name, personal } of options)
    if (personal && name in changes) changeEntries("options", { [`${id}.${name}`]: changes[name] });
}
