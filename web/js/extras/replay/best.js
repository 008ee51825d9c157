/** The recording of each table's best result. They take a bounded room, and give it up to anything else. */
import { allScores, tablesOf } from "../../store/scores.js";
import * as storage from "../../store/storage.js";

/**
 * @import { Game } from "../../common/types.js"
 * @import { Score } from "../../store/scores.js"
 */

/** Of all games' recordings together. */
export const MOST_CHARACTERS = 500_000;

/** Python owns their format and its version, and says so if it cannot play one.
 * @type {Pick<import("../../store/format.js").Format, "open">} */
const ANY_RECORDING = { open: (entry) => ({ entry: entry?.constructor === Object ? entry : {} }) };

/** @param {Pick<Score, "game" | "id">} score */
const keyOf = ({ game, id }) => `${storage.SPARE}${game}:${id}`;

/** @param {Score} score @returns {Record<string, any> | null} */
export function recordingOf(score) {
  return storage.read(keyOf(score), ANY_RECORDING);
}

/** Those of beaten results go, and then the oldest, until it fits.
 * @param {Game} game @param {Score} score @param {object} recording */
export function keepRecording(game, score, recording) {
  const best = tablesOf(game, allScores(game.id)).map(([first]) => keyOf(first));
  for (const key of storage.keys(keyOf({ game: game.id, id: "" })))
    if (!best.includes(key)) storage.remove(key);
  // A score's id begins with the time when it was made.
  const idOf = (/** @type {string} */ key) => key.slice(key.lastIndexOf(":"));
  const newestFirst = storage.keys(storage.SPARE).sort((one, other) => (idOf(one) < idOf(other) ? 1 : -1));
  let used = JSON.stringify(recording).length;
  for (const key of newestFirst) {
    used += JSON.stringify(storage.read(key, ANY_RECORDING)).length;
    if (used > MOST_CHARACTERS) storage.remove(key);
  }
  storage.changeIfRoom({ [keyOf(score)]: recording });
}
