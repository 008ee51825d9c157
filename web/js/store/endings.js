/** Enters a round's first ending in the statistics and, if it was the deal of the day, among those done. */
import { dayOfDeal } from "../common/daily.js";
import { localDay } from "../common/days.js";
import { rankedOptions } from "../common/games.js";
import { withDaily } from "./dailies.js";
import { withRound } from "./rounds.js";
import * as storage from "./storage.js";

/** @import { Game } from "../common/types.js" */

/** A round belongs to every day that its own clock reaches back into, so midnight does not spoil it.
 * @param {string} day @param {number} seconds */
function wasPlayedOn(day, seconds) {
  return localDay(Date.now() - seconds * 1000) <= day && day <= localDay();
}

/** @param {Game} game @param {import("../bridge/messages.js").Finished} finished */
export function countRound(game, { options, seed, ranked, result: { ending, score, seconds, assisted } }) {
  const figures = { ending, score: ranked ? score : null, seconds, assisted, date: new Date().toISOString() };
  const played = { game: game.id, options: rankedOptions(game, options), ...figures };
  const day = dayOfDeal(game, seed, options);
  const daily = day && wasPlayedOn(day, seconds) ? withDaily({ ...played, day }) : {};
  storage.change({ ...withRound(played), ...daily });
}
