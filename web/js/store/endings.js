/** Enters a round's first ending in the statistics and, if it was the deal of the day, among those done. */
import { dailySeed, dayOfDeal } from "../common/daily.js";
import { daysAfter, isDay, localDay } from "../common/days.js";
import { rankedOptions } from "../common/games.js";
import { withDaily } from "./dailies.js";
import { Format } from "./format.js";
import { withRound } from "./rounds.js";
import * as storage from "./storage.js";

/** @import { Game } from "../common/types.js" */

const BEGUN = new Format(({ day }) => isDay(day), []);

/** @param {string} id @returns {string | undefined} the last day whose deal was begun on that day */
const lastBegun = (id) => storage.read(`begun:${id}`, BEGUN)?.day;

/** @param {string} id @param {import("./saves.js").Save} save */
export function noteBeginning(id, { round, over }) {
  const day = localDay();
  if (round?.started && !over && round.seed === dailySeed(day) && lastBegun(id) !== day)
    storage.write(`begun:${id}`, BEGUN.stamp({ day }));
}

/** Midnight must not spoil a round, so a deal that was begun on its day may be finished on the next.
 * @param {string} id @param {string} day */
export function isInTime(id, day) {
  return day === localDay() || (day === lastBegun(id) && daysAfter(day, 1) === localDay());
}

/** @param {Game} game @param {import("../bridge/messages.js").Finished} finished */
export function countRound(game, { options, seed, ranked, result: { ending, score, seconds, assisted } }) {
  const figures = { ending, score: ranked ? score : null, seconds, assisted, date: new Date().toISOString() };
  const played = { game: game.id, options: rankedOptions(game, options), ...figures };
  const day = dayOfDeal(game, seed, options);
  const daily = day && isInTime(game.id, day) ? withDaily({ ...played, day }) : {};
  storage.change({ ...withRound(played), ...daily });
}
