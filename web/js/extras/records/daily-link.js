/** Turns a link with `daily=` into the ordinary seeded one that it stands for. */
import { dailyDeal, dailySeed, hasDaily } from "../../common/daily.js";
import { daysAfter, localDay } from "../../common/days.js";
import { PageError } from "../../common/errors.js";
import { defaultOptions, games, readValue, spelled } from "../../common/games.js";
import { t } from "../../common/texts.js";
import { dailyStanding } from "../../store/dailies.js";
import { isInProgress, putAway, readSave } from "../../store/saves.js";
import { readDay } from "./typed-days.js";

/** @import { Game, Options } from "../../common/types.js" */

/** @param {Game} game @param {string} day */
const isSaved = (game, day) => readSave(game.id)?.round?.seed === dailySeed(day);

/** @param {Game} game @param {Record<string, string>} link @param {Options} options the day's */
function refuseAnotherDeal(game, link, options) {
  const fixed = { ...defaultOptions(game), ...options };
  const changed = game.options.filter(
    (option) =>
      !option.cosmetic && option.name in link && readValue(option, link[option.name]) !== fixed[option.name],
  );
  const name = ["seed", "position"].find((each) => each in link) ?? changed[0]?.name;
  if (name) throw new PageError("records.daily_sets", { name });
}

/**
 * @param {Game} game
 * @param {Record<string, string>} link
 * @param {boolean} isReturn after a reload or Back, when midnight must not take a round away
 * @returns {Record<string, string>}
 */
export function dailyLink(game, { daily, ...link }, isReturn) {
  if (!hasDaily(game)) {
    const known = games.filter(hasDaily).map(({ id }) => t(`${id}.title`));
    const values = { title: t(`${game.id}.title`), known: known.join(t("records.comma")) };
    throw new PageError(known.length ? "records.no_daily_but" : "records.no_daily", values);
  }
  const today = localDay();
  const yesterday = daysAfter(today, -1);
  const named = readDay(daily, today);
  const movesOn = named !== readDay(daily, yesterday);
  const before = daysAfter(named, -1);
  const day = isReturn && movesOn && isSaved(game, before) && isInProgress(game.id) ? before : named;
  const { seed, options } = dailyDeal(game, day);
  refuseAnotherDeal(game, link, options);
  // A friend further east sent it early, and it is still to be done on its own day.
  const isSpent = day === today && isSaved(game, day) && readSave(game.id)?.over;
  if (isSpent && !isReturn && !dailyStanding(today, game.id).results.length) putAway(game.id);
  return { ...link, ...spelled({ ...options, seed }) };
}
