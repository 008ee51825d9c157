/** High scores. Each has a storage key of its own, so two tabs never write over each other's. */
import { findGame, rankedOptions } from "./games.js";
import { LONGEST_NAME } from "./settings.js";
import * as storage from "./storage.js";

/**
 * @import { Game, Options } from "./types.js"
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

const TABLE_LENGTH = 10;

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
export function badField(entry) {
  return Object.entries(FIELD_CHECKS).find(([field, isSound]) => !isSound(entry?.[field]))?.[0];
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
  const entries = storage
    .keys(id ? `score:${id}:` : "score:")
    .map((key) => storage.read(key, (entry) => !badField(entry)));
  return entries.filter(Boolean).map(trimmed);
}

/** @param {Game} game @param {Options} options @returns {string} the same for all scores of one set of options */
export function tableName(game, options) {
  return JSON.stringify(rankedOptions(game, options));
}

/** @param {Game} game @param {Score[]} scores @returns {Score[]} best first */
export function ranked(game, scores) {
  const sign = game.ranking.best === "least" ? 1 : -1;
  const tieBreak = (/** @type {Score} */ a, /** @type {Score} */ b) =>
    a.seconds - b.seconds || Date.parse(a.date) - Date.parse(b.date) || a.id.localeCompare(b.id);
  return [...scores].sort((a, b) => sign * (a.score - b.score) || tieBreak(a, b));
}

/** @param {Game} game @param {Options} options @param {boolean} assisted */
export function table(game, options, assisted) {
  const name = tableName(game, options);
  const rivals = allScores(game.id).filter(
    (each) => each.assisted === assisted && tableName(game, each.options) === name,
  );
  return ranked(game, rivals).slice(0, TABLE_LENGTH);
}

/**
 * Merge scores in, keeping the best ten of each table. Those of games that this site lacks are kept too.
 * @param {Score[]} scores
 * @returns {number} how many won a place
 */
export function addScores(scores) {
  const known = new Map(allScores().map((score) => [keyOf(score), score]));
  const fresh = new Map(
    scores.filter((score) => !known.has(keyOf(score))).map((score) => [keyOf(score), trimmed(score)]),
  );
  /** @type {Map<string, Score[]>} */
  const tables = new Map();
  for (const score of [...known.values(), ...fresh.values()]) {
    const game = findGame(score.game);
    const name = `${score.game} ${score.assisted} ${game && tableName(game, score.options)}`;
    if (!tables.has(name)) tables.set(name, []);
    tables.get(name)?.push(score);
  }
  for (const rivals of tables.values()) {
    const game = findGame(rivals[0].game);
    for (const beaten of game ? ranked(game, rivals).slice(TABLE_LENGTH) : []) {
      if (!fresh.delete(keyOf(beaten))) storage.remove(keyOf(beaten));
    }
  }
  for (const [key, score] of fresh) storage.write(key, score);
  return fresh.size;
}

/** @param {Score} score @param {string} name */
export function rename(score, name) {
  score.name = name;
  if (storage.read(keyOf(score))) storage.write(keyOf(score), score);
}
