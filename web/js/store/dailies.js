/** The daily deals that were done: the latest with their results, and the rest as spans of days. */
import { dayNumber, daysAfter, isDay } from "../common/days.js";
import { byDate, groupsOf, Ledger } from "./ledger.js";
import { PLAYED_CHECKS } from "./rounds.js";

/**
 * @import { Played } from "./rounds.js"
 * @import { Changes } from "./storage.js"
 * @typedef {Played & {day: string}} Daily the first ending of a day's deal
 * @typedef {[first: string, last: string]} Span
 * @typedef {{game: string, spans: Span[]}} Days
 */

export const DAILIES_KEPT = 60;
/** Eleven years of playing every other day. */
export const SPANS_KEPT = 2000;

/** @param {any} span */
const isSpan = (span) => Array.isArray(span) && span.length === 2 && span.every(isDay) && span[0] <= span[1];

/** @type {Ledger<Daily>} */
export const DAILIES = new Ledger("daily", ({ day }) => day, { day: isDay, ...PLAYED_CHECKS });
/** @type {Ledger<Days>} */
export const DAYS = new Ledger("days", () => "all", {
  spans: (spans) => Array.isArray(spans) && spans.length <= SPANS_KEPT && spans.every(isSpan),
});

/** @param {(Daily | Days)[]} entries @returns {Span[]} their days in order, joined where they touch */
function spansOf(entries) {
  const given = entries.flatMap((each) => ("day" in each ? [[each.day, each.day]] : each.spans));
  /** @type {Span[]} */
  const spans = [];
  for (const [first, last] of given.sort()) {
    const open = spans.at(-1);
    if (!open || dayNumber(first) > dayNumber(open[1]) + 1) spans.push([first, last]);
    else if (last > open[1]) open[1] = last;
  }
  return spans;
}

/** @param {Span} span */
const lengthOf = ([first, last]) => dayNumber(last) - dayNumber(first) + 1;
/** @param {Span[]} spans */
const daysIn = (spans) => spans.reduce((sum, span) => sum + lengthOf(span), 0);

/** A streak lives until a whole day has passed with no deal done.
 * @param {string} today @param {string} [id] one game's days, or with none those of any game */
export function dailyStanding(today, id) {
  const dailies = DAILIES.all(id);
  const spans = spansOf([...dailies, ...DAYS.all(id)]);
  const yesterday = daysAfter(today, -1);
  const living = spans.find(([first, last]) => first <= today && last >= yesterday);
  return {
    results: dailies.filter(({ day }) => day === today),
    days: daysIn(spans),
    streak: living ? lengthOf(living) : 0,
    longest: spans.reduce((most, span) => Math.max(most, lengthOf(span)), 0),
  };
}

/**
 * What merging these in would change. Of two results of one deal, the earlier stands.
 * @param {Daily[]} newDailies @param {Days[]} newDays @param {string} [id] the game, if they are all of one
 * @returns {{changes: Changes, added: number, entries: number}} with the deals gained and the entries held
 */
export function mergedDailies(newDailies, newDays, id) {
  const [storedDailies, storedDays] = [DAILIES.all(id), DAYS.all(id)];
  const firsts = DAILIES.distinct([...storedDailies, ...newDailies].sort(byDate));
  const perGame = (/** @type {(Daily | Days)[]} */ entries) => groupsOf(entries, ({ game }) => game);
  const kept = groupsOf(firsts, ({ game }) => game).flatMap((own) =>
    own.sort((one, other) => dayNumber(one.day) - dayNumber(other.day)).slice(-DAILIES_KEPT),
  );
  const isKept = new Set(kept);
  const folded = firsts.filter((daily) => !isKept.has(daily));
  const days = perGame([...storedDays, ...newDays, ...folded]).map((own) => ({
    game: own[0].game,
    spans: spansOf(own).slice(-SPANS_KEPT),
  }));
  const dealsIn = (/** @type {(Daily | Days)[]} */ entries) => daysIn(perGame(entries).flatMap(spansOf));
  return {
    changes: { ...DAYS.changes(storedDays, days), ...DAILIES.changes(storedDailies, kept) },
    added: dealsIn([...kept, ...days]) - dealsIn([...storedDailies, ...storedDays]),
    entries: kept.length + days.length,
  };
}

/** @param {Daily} daily @returns {Changes} none if that deal is done already, whatever the clock said then */
export function withDaily(daily) {
  const isDone = DAILIES.all(daily.game).some(({ day }) => day === daily.day);
  return isDone ? {} : mergedDailies([daily], [], daily.game).changes;
}
