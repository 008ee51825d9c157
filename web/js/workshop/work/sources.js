/** The source of the games, the engine and the starters, as this release has them. */
import { fetchJson } from "../../common/files.js";

/**
 * @typedef {Record<string, string>} Texts by path
 * @typedef {object} Sources
 * @property {Record<string, Texts>} games
 * @property {Texts} engine by path from the project's root
 * @property {Record<string, {game: string | null, files: Texts}>} starters
 */

/** @type {Promise<Sources> | undefined} */
let fetched;

export function sources() {
  fetched ??= fetchJson("workshop/sources.json").catch((error) => {
    fetched = undefined;
    throw error;
  });
  return fetched;
}
