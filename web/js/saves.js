/** Each game's one save, and the one before it, which can be taken back. Python checks what is inside. */
import * as storage from "./storage.js";

/** @param {any} save */
const isSound = (save) => typeof save.round?.started === "boolean";

/** @type {Map<string, string>} each game's save as this page last saw it */
const written = new Map();

/** The save that a game is about to open with. @param {string} id */
export function takeUpSave(id) {
  const save = readSave(id);
  written.set(id, JSON.stringify(save));
  return save;
}

/** @param {string} id */
function readSave(id) {
  return storage.read(`save:${id}`, isSound);
}

/** @param {string} id @param {object} save */
export function writeSave(id, save) {
  // Another tab has played since; its game stays within reach.
  if (written.has(id) && written.get(id) !== JSON.stringify(readSave(id))) keepAsPrevious(id);
  storage.write(`save:${id}`, save);
  written.set(id, JSON.stringify(readSave(id)));
}

/** @param {string} id */
export function setSaveAside(id) {
  storage.setAside(`save:${id}`, "page.storage_damaged");
}

/** @param {string} id */
export function isInProgress(id) {
  const save = readSave(id);
  return Boolean(save?.round.started && !save.over);
}

/** A new deal is about to replace the save. An untouched deal is not worth the place. @param {string} id */
export function keepAsPrevious(id) {
  const save = readSave(id);
  if (save?.round.started) storage.write(`previous:${id}`, save);
}

/** @param {string} id */
export function hasPrevious(id) {
  return storage.read(`previous:${id}`, isSound) !== null;
}

/** Swap the two, so that taking back can itself be taken back. @param {string} id */
export function takeBack(id) {
  const previous = storage.read(`previous:${id}`, isSound);
  if (!previous) return;
  storage.remove(`previous:${id}`);
  keepAsPrevious(id);
  storage.write(`save:${id}`, previous);
}
