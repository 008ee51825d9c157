/** All that a game may keep and look up. Given a store that keeps nothing, it leaves no trace. */
import { countRound, noteBeginning } from "./endings.js";
import { putAway, readSave, setSaveAside, shelf, takeBack, takeUpSave, writeSave } from "./saves.js";
import { addScore, placingOf, rename } from "./scores.js";

/** @typedef {typeof playerStore} Store */

export const playerStore = {
  readSave,
  takeUpSave,
  /** @type {typeof writeSave} */
  writeSave(id, save) {
    writeSave(id, save);
    noteBeginning(id, save);
  },
  setSaveAside,
  putAway,
  shelf,
  takeBack,
  addScore,
  countRound,
  placingOf,
  rename,
};
