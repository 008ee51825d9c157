/**
 * JSON entries in localStorage. Nothing here throws, and nothing unreadable is overwritten.
 * What cannot be stored is kept in memory, so play goes on.
 */
import { PREFIX } from "./prefix.js";

/** @import { Fault, Format } from "./format.js" */

/** @type {Map<string, string | null>} entries that localStorage would not take; null is a removal */
const unstored = new Map();
/** @type {Set<string>} */
const troubles = new Set();
/** @type {((trouble: string) => void) | null} */
let reporter = null;

/** Hear once of each kind of trouble, even that which came before the texts had loaded.
 * @param {(trouble: string) => void} report given a text's key */
export function onTrouble(report) {
  reporter = report;
  for (const trouble of troubles) report(trouble);
}

/** @param {string} trouble */
function report(trouble) {
  if (!troubles.has(trouble)) reporter?.(trouble);
  troubles.add(trouble);
}

/** @template T @param {(storage: Storage) => T} use @returns {T | undefined} undefined if storage refused */
function attempt(use) {
  try {
    return use(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    report(isFull ? "page.storage_full" : "page.storage_blocked");
    return undefined;
  }
}

/** @param {string} key */
function readText(key) {
  return (
    (unstored.has(key) ? unstored.get(key) : attempt((storage) => storage.getItem(PREFIX + key))) ?? null
  );
}

/** @typedef {Map<string, string | null>} Texts by key; null is a removal */

/** Entries whose keys begin so give up their room to any other. */
export const SPARE = "recording:";

/** @param {Storage} storage @param {string} key @param {string} text @param {(key: string) => void} drop */
function setMakingRoom(storage, key, text, drop) {
  try {
    storage.setItem(PREFIX + key, text);
  } catch (error) {
    const spare = Object.keys(storage).find((each) => each.startsWith(PREFIX + SPARE));
    if (!spare || key.startsWith(SPARE)) throw error;
    drop(spare.slice(PREFIX.length));
    setMakingRoom(storage, key, text, drop);
  }
}

/** Whether so many more characters could be stored. Nobody is told if not. @param {number} characters */
export function hasRoom(characters) {
  try {
    localStorage.setItem(`${PREFIX}probe`, "-".repeat(characters));
    localStorage.removeItem(`${PREFIX}probe`);
    return true;
  } catch {
    return false;
  }
}

/** Store all or none: removals come last, and a refusal puts back what was written. @param {Texts} texts */
function store(texts) {
  const removalsLast = [...texts].sort(([, one], [, other]) => Number(one === null) - Number(other === null));
  const storeAll = (/** @type {Storage} */ storage) => {
    /** @type {[string, string | null][]} */
    const replaced = [];
    /** @param {string} key @param {string | null} text */
    const put = (key, text) => {
      const old = storage.getItem(PREFIX + key);
      if (text === null) storage.removeItem(PREFIX + key);
      else setMakingRoom(storage, key, text, (spare) => put(spare, null));
      replaced.unshift([key, old]);
    };
    try {
      for (const [key, text] of removalsLast) put(key, text);
    } catch (error) {
      for (const [key, old] of replaced.splice(0)) put(key, old);
      throw error;
    }
    return true;
  };
  const isStored = attempt(storeAll) === true;
  if (isStored) for (const key of texts.keys()) unstored.delete(key);
  return isStored;
}

/** Store, or else keep in memory. What failed together is only ever stored together. @param {Texts} texts */
function storeOrKeep(texts) {
  const hasFailedBefore = [...texts.keys()].some((key) => unstored.has(key));
  if (store(hasFailedBefore ? new Map([...unstored, ...texts]) : texts)) return;
  for (const [key, text] of texts) unstored.set(key, text);
}

/** @typedef {Record<string, object | null>} Changes entries by key; null is a removal */

/** @param {Changes} changes @returns {Texts} */
function textsOf(changes) {
  const textOf = (/** @type {object | null} */ entry) => entry && JSON.stringify(entry);
  return new Map(Object.entries(changes).map(([key, entry]) => [key, textOf(entry)]));
}

/**
 * @param {string} key
 * @param {Pick<Format, "open">} format
 * @returns {any} the entry, or null if there is none or it had to be set aside
 */
export function read(key, format) {
  const text = readText(key);
  if (text === null) return null;
  const opened = format.open(parsed(text));
  if (!opened.fault) return opened.entry;
  setAside(key, opened.fault);
  return null;
}

/** @param {string} text @returns {unknown} null if it is not JSON */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Change several entries as one. If they cannot all be stored, what is stored stays as it was.
 * @param {Changes} changes */
export function change(changes) {
  storeOrKeep(textsOf(changes));
}

/** As `change`, but a full storage refuses it outright. @param {Changes} changes @returns {boolean} */
export function changeIfRoom(changes) {
  const isBlocked = attempt((storage) => storage.length) === undefined;
  if (isBlocked) change(changes);
  return isBlocked || store(textsOf(changes));
}

/** @param {string} key @param {object} entry */
export function write(key, entry) {
  change({ [key]: entry });
}

/** @param {string} key */
export function remove(key) {
  change({ [key]: null });
}

/** Move an entry to a key that nothing writes to. @param {string} key @param {Fault} fault */
export function setAside(key, fault) {
  const trouble = fault === "newer" ? "page.storage_newer" : "page.storage_damaged";
  storeOrKeep(
    new Map([
      [`aside:${key}:${Date.now()}`, readText(key)],
      [key, null],
    ]),
  );
  troubles.delete(trouble);
  report(trouble);
}

/** @param {string} start @returns {string[]} our keys that begin so */
export function keys(start) {
  const stored = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unstored.keys()]);
  return [...all].filter((key) => key.startsWith(start) && unstored.get(key) !== null);
}
