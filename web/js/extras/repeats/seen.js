/** The deals that the player has begun, newest first. */
import { rankedOptions } from "../../common/games.js";
import { Format } from "../../store/format.js";
import * as storage from "../../store/storage.js";

/** @import { Game, Options } from "../../common/types.js" */

const MOST_KEPT = 500;
const SEEN = new Format(
  ({ deals }) => Array.isArray(deals) && deals.every((deal) => typeof deal === "string"),
  [],
);

/** @param {Game} game @returns {string[]} */
const seenIn = (game) => storage.read(`seen:${game.id}`, SEEN)?.deals ?? [];

/** @param {Game} game @param {number} seed @param {Options} options */
const nameOf = (game, seed, options) => [seed, ...Object.values(rankedOptions(game, options))].join(" ");

/** @param {Game} game @param {number} seed @param {Options} options */
export function isSeen(game, seed, options) {
  return seenIn(game).includes(nameOf(game, seed, options));
}

/** @param {Game} game @param {number} seed @param {Options} options */
export function markSeen(game, seed, options) {
  const deals = [...new Set([nameOf(game, seed, options), ...seenIn(game)])].slice(0, MOST_KEPT);
  storage.write(`seen:${game.id}`, SEEN.stamp({ deals }));
}
