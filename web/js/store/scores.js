/** High scores. Each has a storage key of its own, so two tabs never write over each other's. */
import { findGame, games, rankedOptions, rankingOf, readValue } from "../common/games.js";
import { Format } from "./format.js";
import { LONGEST_NAME, settings, tidyName } from "./settings.js";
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
 */

export const TABLE_LENGTH = 10;

/** @param {any} value */
const isOptionValue = (value) => typeof value === "boolean" || Number.isFinite(value) || value?.length <= 64;
/** @type {Record<keyof Score, (value: any) => boolean>} */
const FIELD_CHECKS = {
  id: (id) => typeof id === "string" && /^[\w-]{1,64}$/.test(id),
  game: (game) => typeof game === "string" && /^[a-z0-9_]{1,40}$/.test(game),
  options: (options) =>
    options?.constructor === Object &&
    Object.keys(options).length <= 32 &&
    Object.values(options).every((value) => typeof value !== "object" && isOptionValue(value)),
  score: (score) => Number.isSafeInteger(score) && score >= 0,
  seconds: (seconds) => Number.isFinite(seconds) && seconds >= 0,
  assisted: (assisted) => typeof assisted === "boolean",
  name: (name) => typeof name === "string" && [...name].length <= LONGEST_NAME,
  date: (date) =>
    typeof date === "string" && /^\d{4}-\d\d-\d\d/.test(date) && !Number.isNaN(Date.parse(date)),
};

/** @param {any} entry @returns {string | undefined} the first field that a score could not have */
function badField(entry) {
  return Object.entries(FIELD_CHECKS).find(([field, isSound]) => !isSound(entry?.[field]))?.[0];
}

const SCORE = new Format((entry) => !badField(entry), []);

/**
 * A score from a file, as this site would have written it.
 * @param {any} entry
 * @returns {{score: Score, fault?: undefined} | {fault: string}} or the field or option that is wrong
 */
export function readScore(entry) {
  const named = { ...entry, name: typeof entry?.name === "string" ? tidyName(entry.name) : entry?.name };
  const fault = badField(named);
  if (fault) return { fault };
  const score = trimmed(named);
  const game = findGame(score.game);
  if (!game) return { score };
  /** @type {Options} */
  const options = {};
  for (const [name, given] of Object.entries(score.options)) {
    const option = game.options.find((each) => each.name === name);
    const value = option && readValue(option, given);
    if (value === undefined) return { fault: name.slice(0, 40) };
    options[name] = value;
  }
  return { score: { ...score, options } };
}

/** @param {any} entry @returns {Score} only the fields of a score */
function trimmed(entry) {
  return /** @type {Score} */ (
    Object.fromEntries(Object.keys(FIELD_CHECKS).map((field) => [field, entry[field]]))
  );
}

/** @param {Score} score */
const keyOf = (score) => `score:${score.game}:${score.id}`;

/** @param {string} [id] one game's, or with none every game's @returns {Score[]} */
export function allScores(id) {
  const entries = storage.keys(id ? `score:${id}:` : "score:").map((key) => storage.read(key, SCORE));
  return entries.filter(Boolean).map(trimmed);
}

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
  /** @type {Map<string, Score[]>} */
  const tables = new Map();
  for (const score of scores) {
    const name = `${score.assisted} ${tableName(game, score.options)}`;
    if (!tables.has(name)) tables.set(name, []);
    tables.get(name)?.push(score);
  }
  return [...tables.values()].map((rivals) => ranked(game, rivals));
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
  const known = new Map(allScores().map((score) => [keyOf(score), score]));
  /** @type {storage.Changes} */
  const changes = {};
  for (const score of scores) if (!known.has(keyOf(score))) changes[keyOf(score)] = SCORE.stamp(score);
  const all = /** @type {Score[]} */ ([...known.values(), ...Object.values(changes)]);
  for (const game of games) {
    const own = all.filter((score) => score.game === game.id);
    for (const beaten of tablesOf(game, own).flatMap((rivals) => rivals.slice(TABLE_LENGTH))) {
      if (known.has(keyOf(beaten))) changes[keyOf(beaten)] = null;
      else delete changes[keyOf(beaten)];
    }
  }
  return changes;
}

/** @param {Game} game @param {Options} options @param {Result} result @returns {Score | void} */
export function addScore(game, options, { score, seconds, assisted, name }) {
  const id = `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  const round = { game: game.id, options: rankedOptions(game, options), score, seconds, assisted };
  const added = { id, ...round, name: name || settings.name, date: new Date().toISOString() };
  storage.change(merged([added]));
  return added;
}

/** @param {Score} score @param {string} name */
export function rename(score, name) {
  score.name = name;
  if (storage.read(keyOf(score), SCORE)) storage.write(keyOf(score), SCORE.stamp(score));
}
