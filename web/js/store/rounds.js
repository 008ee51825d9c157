/**
 * The rounds that were played to an end: the latest one by one, and the rest folded into tallies.
 *
 * Each browser numbers its own rounds, and a tally sums one browser's from the first up to some number. So of two
 * tallies of one browser the longer holds the shorter, and files can be merged in any order, any number of times.
 */
import { findGame } from "../common/games.js";
import { Format } from "./format.js";
import { byDate, freshId, groupsOf, isCount, isDate, isId, Ledger, RESULT_CHECKS } from "./ledger.js";
import * as storage from "./storage.js";

/**
 * @import { Result } from "../bridge/messages.js"
 * @import { Options } from "../common/types.js"
 * @import { Score } from "./scores.js"
 *
 * @typedef {object} Played What is kept of an ending.
 * @property {string} game
 * @property {Options} options
 * @property {Result["ending"]} ending
 * @property {number | null} score null if the high scores would not rank it
 * @property {number} seconds
 * @property {boolean} assisted
 * @property {string} date ISO 8601
 *
 * @typedef {object} Place
 * @property {string} device the browser; empty for a high score from before rounds were counted
 * @property {number} number among that browser's rounds of the game, from 1
 * @property {number} streak the wins in a row, as they stood after it
 *
 * @typedef {Played & Place & {id: string}} Round
 * @typedef {{played: number, won: number, lost: number, drawn: number, longest: number}} Totals
 * @typedef {Totals & Place & {game: string, date: string}} Tally its place and date are its last round's
 */

export const ROUNDS_KEPT = 200;

export const PLAYED_CHECKS = {
  ...RESULT_CHECKS,
  ending: (/** @type {any} */ ending) => ["won", "lost", "drawn", "played"].includes(ending),
  score: (/** @type {any} */ score) => score === null || isCount(score),
};

/** @type {Ledger<Round>} */
export const ROUNDS = new Ledger("round", ({ id }) => id, {
  id: isId,
  device: (device) => device === "" || isId(device),
  number: isCount,
  streak: isCount,
  ...PLAYED_CHECKS,
});

/** @type {Ledger<Tally>} Its number is in its key, so a tab that has folded less overwrites nothing. */
export const TALLIES = new Ledger("tally", ({ device, number }) => `${device}:${number}`, {
  device: isId,
  number: isCount,
  streak: isCount,
  date: isDate,
  won: isCount,
  lost: isCount,
  drawn: isCount,
  longest: isCount,
  played: (played, { won, lost, drawn }) => isCount(played) && played >= won + lost + drawn,
});

const DEVICE = new Format(({ id }) => isId(id), []);

/** A name for this browser, made at random. It leaves only in a score file. @returns {string} */
function thisDevice() {
  if (!storage.read("device", DEVICE)) storage.write("device", DEVICE.stamp({ id: freshId() }));
  return storage.read("device", DEVICE).id;
}

/** @param {Place} one @param {Place} other */
const byNumber = (one, other) => one.number - other.number;
/** @param {Round | Tally} entry */
const logOf = ({ game, device }) => `${game}:${device}`;

/** @param {Round[]} rounds @param {Tally[]} tallies @returns {Totals} */
export function totalsOf(rounds, tallies) {
  const totals = { played: rounds.length, won: 0, lost: 0, drawn: 0, longest: 0 };
  for (const { ending, streak } of rounds) {
    if (ending !== "played") totals[ending]++;
    totals.longest = Math.max(totals.longest, streak);
  }
  for (const tally of tallies) {
    for (const name of /** @type {const} */ (["played", "won", "lost", "drawn"])) totals[name] += tally[name];
    totals.longest = Math.max(totals.longest, tally.longest);
  }
  return totals;
}

/** The wins in a row after the game's latest round. @param {(Round | Tally)[]} entries */
export function streakAfter(entries) {
  const numbered = entries.filter(({ device }) => device);
  const lastOfEach = groupsOf(numbered, logOf).flatMap((log) => log.sort(byNumber).slice(-1));
  // A browser whose clock runs ahead must not have the last word until then.
  const past = lastOfEach.filter(({ date }) => Date.parse(date) <= Date.now());
  return (past.length ? past : lastOfEach).sort(byDate).at(-1)?.streak ?? 0;
}

/** A high score from before rounds were counted is all that is known of its round. @param {Score[]} scores */
export function roundsBehind(scores) {
  return scores.flatMap(({ counted, id, game, options, score, seconds, assisted, date }) => {
    const unit = findGame(game)?.ranking.unit;
    if (counted || !unit) return [];
    // Games of points and of length ranked every ending; the others, only wins.
    const ending = ["points", "length"].includes(unit) ? "played" : "won";
    const round = {
      game,
      id,
      device: "",
      number: 0,
      streak: 0,
      options,
      seconds,
      assisted,
      date,
      ending,
      score,
    };
    return [/** @type {Round} */ (round)];
  });
}

/** Leave out whatever would count twice. @param {Round[]} rounds @param {Tally[]} tallies */
export function withoutOverlap(rounds, tallies) {
  const longest = groupsOf(tallies, logOf).map((log) => log.sort((one, other) => byNumber(other, one))[0]);
  const reach = new Map(longest.map((tally) => [logOf(tally), tally.number]));
  const isBeyond = (/** @type {Round} */ round) => round.number > (reach.get(logOf(round)) ?? -1);
  return { rounds: ROUNDS.distinct(rounds).filter(isBeyond), tallies: longest };
}

/** Tallies that also hold each game's oldest rounds, past those that are kept.
 * @param {{rounds: Round[], tallies: Tally[]}} held with no overlap @returns {Tally[]} */
function longerTallies({ rounds, tallies }) {
  const numbered = rounds.filter(({ device }) => device);
  const excess = groupsOf(numbered, ({ game }) => game).flatMap((own) =>
    own.sort(byDate).slice(0, -ROUNDS_KEPT),
  );
  return groupsOf(excess, logOf).map((due) => {
    const isOfLog = (/** @type {Round | Tally} */ entry) => logOf(entry) === logOf(due[0]);
    const log = numbered.filter(isOfLog).sort(byNumber);
    // By number and not by date, as a clock may have been set back.
    const { game, device, number, streak, date } = log[due.length - 1];
    const folded = log.filter((round) => round.number <= number);
    return { game, device, number, streak, date, ...totalsOf(folded, tallies.filter(isOfLog)) };
  });
}

/**
 * What merging these in would change.
 * @param {Round[]} newRounds @param {Tally[]} newTallies @param {string} [id] the game, if they are all of one
 * @returns {{changes: storage.Changes, added: number, entries: number}} with the rounds gained and the entries held
 */
export function mergedRounds(newRounds, newTallies, id) {
  const [storedRounds, storedTallies] = [ROUNDS.all(id), TALLIES.all(id)];
  const before = withoutOverlap(storedRounds, storedTallies);
  const joined = withoutOverlap([...storedRounds, ...newRounds], [...storedTallies, ...newTallies]);
  const { rounds, tallies } = withoutOverlap(joined.rounds, [...joined.tallies, ...longerTallies(joined)]);
  return {
    changes: { ...TALLIES.changes(storedTallies, tallies), ...ROUNDS.changes(storedRounds, rounds) },
    added: totalsOf(rounds, tallies).played - totalsOf(before.rounds, before.tallies).played,
    entries: rounds.length + tallies.length,
  };
}

/** @param {Played} played @returns {storage.Changes} */
export function withRound(played) {
  const device = thisDevice();
  const entries = [...ROUNDS.all(played.game), ...TALLIES.all(played.game)];
  const number =
    1 + Math.max(0, ...entries.filter((each) => each.device === device).map((each) => each.number));
  const before = streakAfter(entries);
  const streak = { won: before + 1, lost: 0, drawn: 0, played: before }[played.ending];
  return mergedRounds([{ id: freshId(), device, number, streak, ...played }], [], played.game).changes;
}
