/**
 * Each game's one save, and a shelf of those that it replaced, which can be taken back.
 * Python owns their format and its version: the page keeps a save of any version as it came.
 */
import * as storage from "./storage.js";

/**
 * As much of a save as the page looks at. Another version may have none of it.
 * @typedef {object} Save
 * @property {boolean} [over]
 * @property {{started?: boolean, seed?: number, position?: string | null, options?: object, dealt?: object, given?: string | null}} [round]
 * @property {{start?: string, moves?: string[], presses?: number, recording?: object | null}} [progress]
 */

const SHELF_LENGTH = 5;
/** Characters. */
const ROOM_FOR_A_SCORE = 2000;

/** @type {Pick<import("./format.js").Format, "open">} */
const ANY_SAVE = { open: (entry) => (entry?.constructor === Object ? { entry } : { fault: "damaged" }) };

/** @type {Map<string, string>} each game's save as this page last read or wrote it */
const known = new Map();

/** @param {string} id @returns {Save | null} */
export function readSave(id) {
  return storage.read(`save:${id}`, ANY_SAVE);
}

/** @param {string} id */
function shelfKeys(id) {
  return Array.from({ length: SHELF_LENGTH }, (_, place) => `previous:${id}${place ? `:${place + 1}` : ""}`);
}

/** @param {string} id @returns {Save[]} the games that were replaced, newest first */
export function shelf(id) {
  return shelfKeys(id)
    .map((key) => storage.read(key, ANY_SAVE))
    .filter(Boolean);
}

/** @param {Save} save */
export function movesIn({ progress }) {
  return progress?.moves?.length ?? progress?.presses ?? 0;
}

/** Whether a save is another at the same or a later moment, so that the other need not be kept.
 * @param {Save} save @param {Save} other */
function continues(save, other) {
  const beginning = (/** @type {Save} */ { round, progress }) =>
    JSON.stringify([
      round?.seed,
      round?.position,
      round?.dealt,
      // A link's copy of a game is not ranked, so it cannot stand for the player's own.
      typeof round?.given === "string",
      progress?.start,
      progress?.moves?.slice?.(0, movesIn(other)),
    ]);
  return other.round?.started && movesIn(save) >= movesIn(other) && beginning(save) === beginning(other);
}

/**
 * Put a save in the stored one's place, and that one on the shelf, as one change.
 * @param {string} id
 * @param {Save | null} save
 * @param {Save[]} [shelved] what else stays on the shelf
 */
function replaceSave(id, save, shelved = shelf(id)) {
  const old = readSave(id);
  // An untouched deal is not worth a place, and a finished game only the newest.
  const kept =
    old && old.round?.started !== false
      ? [old, ...shelved.filter((each) => !each.over && !continues(old, each))]
      : shelved;
  const places = Object.fromEntries(shelfKeys(id).map((key, place) => [key, kept[place] ?? null]));
  storage.change({ ...places, [`save:${id}`]: save });
  known.set(id, JSON.stringify(save));
}

/** The save that a game is about to open with. @param {string} id */
export function takeUpSave(id) {
  const save = readSave(id);
  known.set(id, JSON.stringify(save));
  return save;
}

/** A recording grows as the game goes on, and must not take the last room from its score.
 * @param {string} id @param {Save} save @returns {Save} */
function fitted(id, save) {
  if (!save.progress?.recording) return save;
  const growth = Math.max(0, JSON.stringify(save).length - (known.get(id)?.length ?? 0));
  if (!growth || storage.hasRoom(growth + ROOM_FOR_A_SCORE)) return save;
  return { ...save, progress: { ...save.progress, recording: null } };
}

/** @param {string} id @param {Save} whole */
export function writeSave(id, whole) {
  const save = fitted(id, whole);
  const text = JSON.stringify(save);
  // A tab in which nothing has happened has nothing to put over another's game.
  if (text === known.get(id)) return;
  const hasAnotherTabPlayed = JSON.stringify(readSave(id)) !== known.get(id);
  if (hasAnotherTabPlayed) return replaceSave(id, save);
  storage.write(`save:${id}`, save);
  known.set(id, text);
}

/** @param {string} id @param {import("./format.js").Fault} fault as Python found it */
export function setSaveAside(id, fault) {
  storage.setAside(`save:${id}`, fault);
  known.set(id, JSON.stringify(null));
}

/** @param {string} id */
export function isInProgress(id) {
  const save = readSave(id);
  return Boolean(save?.round?.started && !save.over);
}

/** Shelve the save, to make way for a new deal.
 * @param {string} id @returns {Save | null} the save, if it was of a game in progress */
export function putAway(id) {
  const save = readSave(id);
  const interrupted = save && isInProgress(id) && movesIn(save) > 0 ? save : null;
  replaceSave(id, null);
  return interrupted;
}

/** Swap the save with a shelved one, so that taking back can itself be taken back.
 * @param {string} id @param {Save} wanted itself, as its place on the shelf may have changed since it was offered */
export function takeBack(id, wanted) {
  const others = shelf(id).filter((each) => JSON.stringify(each) !== JSON.stringify(wanted));
  replaceSave(id, wanted, others);
}
