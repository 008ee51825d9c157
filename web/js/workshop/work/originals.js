/** The files of the site's own games, as projects hold them. */
import { sources } from "./sources.js";

/** @param {string | null} game @returns {Promise<import("./contents.js").Files | null>} null if it is not the site's */
export async function originalsOf(game) {
  if (game === null) return null;
  const { games } = await sources();
  return Object.hasOwn(games, game) ? new Map(Object.entries(games[game])) : null;
}
