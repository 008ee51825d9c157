/** One kind of small entry about a game. Each has a storage key of its own, so two tabs never write over each other's. */
import { findGame, readValue } from "../common/games.js";
import { Format } from "./format.js";
import * as storage from "./storage.js";

/** @import { Options } from "../common/types.js" */

/** @param {any} value */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {any} value */
export const isId = (value) => typeof value === "string" && /^[\w-]{1,64}$/.test(value);
/** @param {any} value */
export const isDate = (value) =>
  typeof value === "string" && /^\d{4}-\d\d-\d\d/.test(value) && !Number.isNaN(Date.parse(value));
/** @param {any} value */
const isOptionValue = (value) =>
  typeof value === "boolean" || Number.isFinite(value) || (typeof value === "string" && value.length <= 64);

/** @param {any} value @param {number} most @param {(value: any) => boolean} isSound */
export const isRecordOf = (value, most, isSound) =>
  value?.constructor === Object && Object.keys(value).length <= most && Object.values(value).every(isSound);

/** @type {Record<"options" | "seconds" | "assisted" | "date", (value: any) => boolean>} what every result has */
export const RESULT_CHECKS = {
  options: (options) => isRecordOf(options, 32, isOptionValue),
  seconds: (seconds) => Number.isFinite(seconds) && seconds >= 0,
  assisted: (assisted) => typeof assisted === "boolean",
  date: isDate,
};

export const freshId = () =>
  `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/** @param {{date: string}} one @param {{date: string}} other */
export const byDate = (one, other) => Date.parse(one.date) - Date.parse(other.date);

/** @template Item @param {Item[]} items @param {(item: Item) => string} nameOf @returns {Item[][]} */
export function groupsOf(items, nameOf) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map(items.map((item) => [nameOf(item), []]));
  for (const item of items) groups.get(nameOf(item))?.push(item);
  return [...groups.values()];
}

/** @template {{game: string, options?: Options}} Entry */
export class Ledger {
  #kind;
  #nameOf;
  #checks;
  #format;

  /**
   * @param {string} kind what its keys begin with
   * @param {(entry: Entry) => string} nameOf tells an entry from the others of its game
   * @param {Record<Exclude<keyof Entry, "game" | number | symbol>, (value: any, entry: any) => boolean>} checks
   * @param {((entry: any) => object)[]} [migrations]
   */
  constructor(kind, nameOf, checks, migrations = []) {
    this.#kind = kind;
    this.#nameOf = nameOf;
    /** @type {[string, (value: any, entry: any) => boolean][]} */
    this.#checks = Object.entries({
      game: (/** @type {any} */ game) => typeof game === "string" && /^[a-z0-9_]{1,40}$/.test(game),
      ...checks,
    });
    this.#format = new Format((entry) => !this.#badField(entry), migrations);
  }

  /** @param {Entry} entry */
  keyOf = (entry) => `${this.#kind}:${entry.game}:${this.#nameOf(entry)}`;

  /** @param {string} [id] one game's, or with none every game's @returns {Entry[]} */
  all(id) {
    const keys = storage.keys(id ? `${this.#kind}:${id}:` : `${this.#kind}:`);
    const entries = keys.map((key) => storage.read(key, this.#format));
    return entries.filter(Boolean).map((entry) => this.#trimmed(entry));
  }

  /** @param {Entry[]} entries @returns {Entry[]} the first of each key */
  distinct(entries) {
    return groupsOf(entries, this.keyOf).map(([first]) => first);
  }

  /** @param {Entry[]} before @param {Entry[]} after @returns {storage.Changes} what makes the one into the other */
  changes(before, after) {
    /** @type {storage.Changes} */
    const changes = Object.fromEntries(before.map((entry) => [this.keyOf(entry), null]));
    const unchanged = new Set(before);
    for (const entry of after) {
      if (unchanged.has(entry)) delete changes[this.keyOf(entry)];
      else changes[this.keyOf(entry)] = this.#format.stamp(entry);
    }
    return changes;
  }

  /**
   * An entry from a file, as this site would have written it.
   * @param {any} given
   * @returns {{entry: Entry, fault?: undefined} | {fault: string}} or the field or option that is wrong
   */
  read(given) {
    const fault = this.#badField(given);
    if (fault) return { fault };
    const entry = this.#trimmed(given);
    const game = findGame(entry.game);
    if (!game || !entry.options) return { entry };
    /** @type {Options} */
    const options = {};
    for (const [name, spelled] of Object.entries(entry.options)) {
      const option = game.options.find((each) => each.name === name);
      const value = option && readValue(option, spelled);
      if (value === undefined) return { fault: name.slice(0, 40) };
      options[name] = value;
    }
    return { entry: { ...entry, options } };
  }

  /** @param {any} entry @returns {string | undefined} the first field that it could not have */
  #badField(entry) {
    return this.#checks.find(([field, isSound]) => !isSound(entry?.[field], entry))?.[0];
  }

  /** @param {any} entry @returns {Entry} only the fields of its kind */
  #trimmed(entry) {
    const fields = this.#checks.filter(([field]) => entry[field] !== undefined);
    return /** @type {Entry} */ (Object.fromEntries(fields.map(([field]) => [field, entry[field]])));
  }
}
