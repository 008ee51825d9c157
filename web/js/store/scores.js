/** High scores: the ten best of each table. */
import { games, rankedOptions, rankingOf } from "../common/games.js";
import { freshId, groupsOf, isCount, isId, isRecordOf, Ledger, RESULT_CHECKS } from "./ledger.js";
import { mergedRounds, roundsBehind } from "./rounds.js";
import { LONGEST_NAME, settings } from "./settings.js";
import * as storage from "./storage.js";

/**
 * @import { Result } from "../bridge/messages.js"
 * @import { Game, Options } from "../common/types.js"
 * @typedef {object} Score
 * @property {string} id
 * @property {string} game
 * @property {Options} options
 * @property {number} score
 * @property {number} seconds
 * @property {boolean} assisted
 * @property {string} name
 * @property {string} date ISO 8601
 * @property {boolean} [counted] its round is in the statistics, as none was in the first release
 * @property {Record<string, number>} [figures] the game's own
 */

export const TABLE_LENGTH = 10;

/** @type {Ledger<Score>} Version 2 added only fields that may be missing. */
export const SCORES = new Ledger(
  "score",
  ({ id }) => id,
  {
    id: isId,
    score: isCount,
    ...RESULT_CHECKS,
    name: (name) => typeof name === "string" && [...name].length <= LONGEST_NAME,
    counted: (counted) => counted === undefined || typeof counted === "boolean",
    figures: (figures) => figures === undefined || isRecordOf(figures, 8, Number.isFinite),
  },
  [(first) => first],
);

/** @param {string} [id] one game's, or with none every game's */
export const allScores = (id) => SCORES.all(id);

/** @param {Game} game @param {Options} options @returns {string} the same for all scores of one set of options */
export function tableName(game, options) {
  return JSON.stringify(rankedOptions(game, options));
}

/**
 * @template {Pick<Score, "id" | "options" | "score" | "seconds" | "date">} Rival
 * @param {Game} game @param {Rival[]} scores of one table @returns {Rival[]} best first
 */
export function ranked(game, scores) {
  const sign = rankingOf(game, scores[0]?.options ?? {}).best === "least" ? 1 : -1;
  const tieBreak = (/** @type {Rival} */ a, /** @type {Rival} */ b) =>
    a.seconds - b.seconds || Date.parse(a.date) - Date.parse(b.date) || a.id.localeCompare(b.id);
  return [...scores].sort((a, b) => sign * (a.score - b.score) || tieBreak(a, b));
}

/** @param {Game} game @param {Score[]} scores @returns {Score[][]} the rivals of each table, best first */
export function tablesOf(game, scores) {
  const tables = groupsOf(scores, ({ assisted, options }) => `${assisted} ${tableName(game, options)}`);
  return tables.map((rivals) => ranked(game, rivals));
}

/**
 * A round's own entry in the high scores, known by its figures, and its place there.
 * @param {Game} game @param {Options} options @param {Result} result
 * @returns {{score: Score, rank: number} | null}
 */
export function placingOf(game, options, result) {
  if (!result.recorded) return null;
  const name = tableName(game, options);
  const isRival = (/** @type {Score} */ each) =>
    each.assisted === result.assisted && tableName(game, each.options) === name;
  const rivals = ranked(game, allScores(game.id).filter(isRival));
  // A save rounds the time once more. Of equal results, the newest comes last.
  const isOwn = (/** @type {Score} */ each) =>
    each.score === result.score && Math.abs(each.seconds - result.seconds) < 0.015;
  const score = rivals.filter(isOwn).pop();
  return score ? { score, rank: rivals.indexOf(score) + 1 } : null;
}

/**
 * What merging scores in would change, keeping the best ten of each table. Those of games that this site
 * lacks are kept too.
 * @param {Score[]} scores
 * @returns {storage.Changes}
 */
export function merged(scores) {
  const stored = allScores();
  const all = SCORES.distinct([...stored, ...scores]);
  const tablesIn = (/** @type {Game} */ game) =>
    tablesOf(
      game,
      all.filter((score) => score.game === game.id),
    );
  const beaten = new Set(games.flatMap(tablesIn).flatMap((rivals) => rivals.slice(TABLE_LENGTH)));
  const kept = all.filter((score) => !beaten.has(score));
  return SCORES.changes(stored, kept);
}

/** @param {Game} game @param {Options} options @param {Result & Pick<Score, "figures">} result @returns {Score | void} */
export function addScore(game, options, { score, seconds, assisted, name, figures }) {
  const round = { game: game.id, options: rankedOptions(game, options), score, seconds, assisted, figures };
  const date = new Date().toISOString();
  const added = { id: freshId(), ...round, name: name || settings.name, date, counted: true };
  // A score that is pushed out may be the only trace of its round.
  const { changes } = mergedRounds(roundsBehind(allScores(game.id)), [], game.id);
  storage.change({ ...changes, ...merged([added]) });
  return added;
}

/** @param {Score} score @param {string} name */
export function rename(score, name) {
  score.name = name;
  const isKept = allScores(score.game).some(({ id }) => id === score.id);
  if (isKept) storage.change(SCORES.changes([], [score]));
}
