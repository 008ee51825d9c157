/** One project as it is stored: a head, and a record for each file, so that a keystroke rewrites one file. */
import * as v from "valibot";
import { Format } from "../../store/format.js";
import { isSame, randomId } from "./contents.js";
import { keysUnder } from "./database.js";
import { tell } from "./news.js";

/**
 * @import { Files } from "./contents.js"
 * @import { Transaction } from "./database.js"
 * @import { KeptChanges, KeptFile } from "./merge.js"
 * @typedef {[desk: string, id: string]} Place
 * @typedef {v.InferOutput<typeof HEAD>} Head
 * @typedef {Pick<Head, "id" | "name" | "game" | "standsAlone">} Label
 */

const WRITERS_REMEMBERED = 50;

export const LABEL = v.object({
  id: v.string(),
  name: v.string(),
  game: v.nullable(v.string()),
  /** Its originals are its own, and are stored too. Otherwise they are a game of the site's. */
  standsAlone: v.boolean(),
});
const HEAD = v.object({
  ...LABEL.entries,
  facts: v.record(v.string(), v.any()),
  changedAt: v.number(),
  /** For each stored file, a mark that is new whenever the file is. */
  stamps: v.map(v.string(), v.string()),
  /** For each tab that wrote of late, the number of its last edit that is in. */
  heard: v.map(v.string(), v.number()),
});
const CONTENT = v.nullable(v.union([v.string(), v.instance(Uint8Array)]));
const FILE = v.object({ base: CONTENT, content: CONTENT });

/** The head's version is that of its files too. */
const FORMAT = new Format((head) => v.is(HEAD, head), []);

/** @param {Transaction} transaction @param {string} desk @returns {Promise<Head[]>} those that can be read */
export async function headsOn(transaction, desk) {
  const written = await transaction.objectStore("projects").getAll(keysUnder([desk]));
  return written.map((head) => FORMAT.open(head)).flatMap((opened) => (opened.fault ? [] : [opened.entry]));
}

export class Records {
  #transaction;
  #place;
  /** @type {Head | null} null while nothing is stored */
  head = null;
  wasSetAside = false;

  /** @param {Transaction} transaction @param {Place} place */
  constructor(transaction, place) {
    this.#transaction = transaction;
    this.#place = place;
  }

  /**
   * @param {Transaction} transaction @param {Place} place
   * @param {boolean} [isOpenHere] then a newer record is the work of a newer tab, which is still using it
   */
  static async open(transaction, place, isOpenHere = false) {
    const records = new Records(transaction, place);
    const written = await transaction.objectStore("projects").get(place);
    if (written === undefined) return records;
    const opened = FORMAT.open(written);
    if (opened.fault === "newer" && isOpenHere)
      throw new DOMException("This tab is outdated.", "VersionError");
    if (opened.fault) await records.#setAside(opened.fault);
    else records.head = opened.entry;
    return records;
  }

  /** @param {Label} label */
  begin({ id, name, game, standsAlone }) {
    this.head = { id, name, game, standsAlone, facts: {}, changedAt: 0, stamps: new Map(), heard: new Map() };
    return this.head;
  }

  /** One that is damaged has the whole project set aside, and the head becomes null.
   * @param {Iterable<string>} paths @returns {Promise<KeptChanges>} those of them that are stored */
  async read(paths) {
    const stored = [...paths].filter((path) => this.head?.stamps.has(path));
    const store = this.#transaction.objectStore("files");
    const files = await Promise.all(stored.map((path) => store.get([...this.#place, path])));
    if (files.every((file) => v.is(FILE, file))) return new Map(stored.map((path, at) => [path, files[at]]));
    await this.#setAside("damaged");
    return new Map();
  }

  readAll() {
    return this.read(this.head?.stamps.keys() ?? []);
  }

  /** @param {string} path @param {KeptFile} file */
  async write(path, file) {
    const { stamps, standsAlone } = /** @type {Head} */ (this.head);
    const [store, key] = [this.#transaction.objectStore("files"), [...this.#place, path]];
    const isNeeded = !isSame(file.base, file.content) || (standsAlone && file.base !== null);
    if (isNeeded) stamps.set(path, randomId());
    else stamps.delete(path);
    await (isNeeded ? store.put(file, key) : store.delete(key));
  }

  /** Store the head, once the files are written. @param {string} writer @param {number} lastEdit */
  async finish(writer, lastEdit) {
    const head = /** @type {Head} */ (this.head);
    head.heard.delete(writer);
    head.heard = new Map([...head.heard.set(writer, lastEdit)].slice(-WRITERS_REMEMBERED));
    head.changedAt = Date.now();
    await this.#transaction.objectStore("projects").put(FORMAT.stamp(head), this.#place);
  }

  /** @returns {Promise<{head: unknown, files: [IDBValidKey, any][]}>} all that there was, as it was written */
  async remove() {
    const [heads, files] = ["projects", "files"].map((store) => this.#transaction.objectStore(store));
    const range = keysUnder(this.#place);
    const [head, keys, values] = await Promise.all([
      heads.get(this.#place),
      files.getAllKeys(range),
      files.getAll(range),
    ]);
    await Promise.all([heads.delete(this.#place), files.delete(range)]);
    this.head = null;
    return { head, files: keys.map((key, at) => [key, values[at]]) };
  }

  /** @param {import("../../store/format.js").Fault} fault */
  async #setAside(fault) {
    const removed = await this.remove();
    this.wasSetAside = true;
    await this.#transaction.objectStore("aside").add({ place: this.#place, ...removed });
    /** @type {Files} */
    const salvage = new Map();
    for (const [key, file] of removed.files)
      if (v.is(CONTENT, file?.content) && file.content)
        salvage.set(/** @type {string[]} */ (key)[2], file.content);
    tell(`work.aside_${fault}`, {}, salvage);
  }
}
