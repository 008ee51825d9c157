/** A daily deal is an ordinary seeded one. Its seed spells its day, so a save needs nothing more. */
import { dayNumber, isDay } from "./days.js";
import { defaultOptions } from "./games.js";

/** @import { Game, Options } from "./types.js" */

/** Far above any seed that is drawn at random. Changing it would change every day's deal. */
const MARK = "9000";

/** @param {string} day */
export const dailySeed = (day) => Number(MARK + day.replaceAll("-", ""));

/** @param {Game} game */
export const hasDaily = (game) => Boolean(game.daily?.length);

/** @param {Game} game one that has a daily deal @param {string} day @returns {{seed: number, options: Options}} */
export function dailyDeal({ daily = [] }, day) {
  const options = daily.at(dayNumber(day) % daily.length) ?? {};
  return { seed: dailySeed(day), options };
}

/** @param {Game} game @param {number | null | undefined} seed @param {Options} given
 * @returns {string | null} the day whose deal this is */
export function dayOfDeal(game, seed, given) {
  const day = String(seed).replace(new RegExp(`^${MARK}(\\d{4})(\\d\\d)(\\d\\d)$`), "$1-$2-$3");
  if (!hasDaily(game) || !isDay(day)) return null;
  const [options, wanted] = [given, dailyDeal(game, day).options].map((each) => ({
    ...defaultOptions(game),
    ...each,
  }));
  return game.options.every(({ name, cosmetic }) => cosmetic || options[name] === wanted[name]) ? day : null;
}
