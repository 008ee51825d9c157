/** Each game's one save, and the one before it, which can be taken back. Python checks what is inside. */
import * as storage from "./storage.js";

/** @param {any} save */
const isSound = (save) => typeof save.round?.started === "boolean";

/** @param {string} id */
export function readSave(id) {
  return storage.read(`save:${id}`, isSound);
}

/** @param {string} id @param {object} save */
export function writeSave(id, save) {
  storage.write(`save:${id}`, save);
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
  writeSave(id, previous);
}
