/** This tab's copy of a project, kept in step with what is stored. If nothing can be stored, it is the only one. */
import { isSame, randomId, setContent } from "./contents.js";
import { announceChange, transact } from "./database.js";
import { writeJournal } from "./journal.js";
import { merge } from "./merge.js";
import { tell } from "./news.js";
import { nameOf, pathBeside, stemOf } from "./paths.js";
import { Records } from "./records.js";

/**
 * @import { Changes, Files } from "./contents.js"
 * @import { Transaction } from "./database.js"
 * @import { Edit } from "./journal.js"
 * @import { Head, Label } from "./records.js"
 */

/** Events: `change`, as a Project's; `stored`, when edits have gone in; `synced`, when there is no more to try. */
export class Draft extends EventTarget {
  /** @type {Record<string, any>} */
  facts = {};
  changedAt = 0;
  #writer = randomId();
  #editCount = 0;
  /** @type {Edit[]} oldest first */
  #unconfirmed = [];
  /** @type {Map<string, string>} the stamp that each stored file had when this copy last agreed with it */
  #stamps = new Map();
  /** @type {Promise<void> | null} */
  #syncing = null;
  #isSyncDue = false;
  #isRefused = false;
  #hasBeenRead = false;

  /** @param {string | null} desk null for work that is only looked at, and never stored
   * @param {Label} label @param {Files} originals */
  constructor(desk, label, originals) {
    super();
    this.desk = desk;
    this.label = label;
    this.originals = originals;
    this.files = new Map(originals);
  }

  get isStored() {
    return this.#unconfirmed.length === 0;
  }

  /** @param {Changes} changes @param {boolean} isTyped */
  change(changes, isTyped) {
    const real = [...changes].filter(([path, after]) => !isSame(this.files.get(path), after));
    if (!real.length) return;
    const edits = real.map(([path, after]) => this.#editOf(path, after));
    for (const [path, after] of real) setContent(this.files, path, after);
    this.#keep(edits);
    this.#emit([...new Map(real).keys()], isTyped);
  }

  /** @param {{facts?: Record<string, any>, name?: string}} edit */
  describe(edit) {
    this.facts = { ...this.facts, ...edit.facts };
    this.label = { ...this.label, name: edit.name ?? this.label.name };
    this.#keep([edit]);
  }

  /** Give up what has not been stored, as for a project that is removed. */
  abandon() {
    this.#unconfirmed = [];
  }

  /** Store this copy's edits and take in other tabs'. Resolves once that has been tried. */
  sync() {
    this.#isSyncDue = true;
    this.#syncing ??= Promise.resolve().then(async () => {
      while (this.#isSyncDue && this.desk !== null) await this.#syncOnce(this.desk);
      this.#syncing = null;
      this.dispatchEvent(new Event("synced"));
    });
    return this.#syncing;
  }

  /** @param {string} path @param {import("./contents.js").Content | null} after */
  #editOf(path, after) {
    return {
      file: { path, base: this.originals.get(path) ?? null, before: this.files.get(path) ?? null, after },
    };
  }

  /** @param {Omit<Edit, "number">[]} edits */
  #keep(edits) {
    this.changedAt = Date.now();
    if (this.desk === null) return;
    for (const edit of edits) this.#unconfirmed.push({ ...edit, number: ++this.#editCount });
    this.#journal(this.desk);
    this.sync();
  }

  /** A page that is closing is refused too, so a refusal leaves the journal as it was. @param {string} desk */
  #journal(desk) {
    if (!this.#isRefused) writeJournal(this.#writer, desk, this.label, this.#unconfirmed);
  }

  /** @param {string[]} paths @param {boolean} isTyped */
  #emit(paths, isTyped) {
    this.dispatchEvent(new CustomEvent("change", { detail: { paths, isTyped } }));
  }

  /** @param {string} desk */
  async #syncOnce(desk) {
    this.#isSyncDue = false;
    const sent = [...this.#unconfirmed];
    const answer = await transact((transaction) => this.#exchange(transaction, desk, sent));
    this.#isRefused = !answer;
    this.#unconfirmed = answer ? this.#unconfirmed.slice(sent.length) : squashed(this.#unconfirmed);
    this.#journal(desk);
    if (!answer) return;
    if (sent.length) {
      announceChange();
      this.dispatchEvent(new Event("stored"));
    }
    for (const values of answer.copies) tell("work.tabs_met", values);
    if (answer.head) this.#takeIn(answer.head, answer.changed);
    // What this copy holds takes the place of what was damaged.
    else if (answer.wasSetAside && this.#hasBeenRead) this.#keep([{}]);
    this.#hasBeenRead = true;
  }

  /** @param {Transaction} transaction @param {string} desk @param {Edit[]} edits */
  async #exchange(transaction, desk, edits) {
    const records = await Records.open(transaction, [desk, this.label.id], this.#hasBeenRead);
    const copies = edits.length ? await this.#store(records, edits) : [];
    const stamps = records.head?.stamps ?? new Map();
    const paths = [...new Set([...stamps.keys(), ...this.#stamps.keys(), ...pathsOf(edits)])];
    const stale = paths.filter((path) => !stamps.has(path) || stamps.get(path) !== this.#stamps.get(path));
    const stored = await records.read(stale);
    const changed = new Map(stale.map((path) => [path, this.#carriedOver(path, stored)]));
    return { head: records.head, wasSetAside: records.wasSetAside, changed, copies };
  }

  /** A stored file as it reads over this release's originals.
   * @param {string} path @param {import("./merge.js").KeptChanges} stored */
  #carriedOver(path, stored) {
    const [file, original] = [stored.get(path), this.originals.get(path) ?? null];
    return file ? merge(file.content, file.base, original) : { content: original, hasConflict: false };
  }

  /** @param {Records} records @param {Edit[]} edits @returns the copies made of what another tab had written */
  async #store(records, edits) {
    // Another tab may have found the first of them in the journal.
    const due = squashed(edits.filter(({ number }) => number > (records.head?.heard.get(this.#writer) ?? 0)));
    const stored = await records.read(pathsOf(due));
    const isFirst = !records.head;
    const head = records.head ?? (await this.#storeWhole(records, edits));
    const copies = [];
    for (const { file, facts, name } of due) {
      Object.assign(head.facts, facts);
      head.name = name ?? head.name;
      if (!file) continue;
      const { path, base, before, after } = file;
      const theirs = isFirst ? before : this.#carriedOver(path, stored).content;
      const { content, hasConflict } = merge(after, before, theirs);
      await records.write(path, { base, content });
      if (!hasConflict || theirs === null) continue;
      const copy = pathBeside(path, `_other_tab${nameOf(path).slice(stemOf(path).length)}`, head.stamps);
      await records.write(copy, { base: null, content: theirs });
      copies.push({ name: path, copy });
    }
    await records.finish(this.#writer, edits[edits.length - 1].number);
    return copies;
  }

  /** For a new project, and one that was removed meanwhile. @param {Records} records @param {Edit[]} edits being stored */
  async #storeWhole(records, edits) {
    const head = Object.assign(records.begin(this.label), { facts: { ...this.facts } });
    // Later edits are left out, or they would be made twice.
    const files = new Map(this.files);
    for (const { file } of this.#unconfirmed.slice(edits.length).reverse())
      if (file) setContent(files, file.path, file.before);
    for (const path of new Set([...this.originals.keys(), ...files.keys()]))
      await records.write(path, { base: this.originals.get(path) ?? null, content: files.get(path) ?? null });
    return head;
  }

  /** @param {Head} head @param {Map<string, ReturnType<typeof merge>>} changed */
  #takeIn(head, changed) {
    const typedSince = new Set(pathsOf(this.#unconfirmed));
    const paths = [];
    const conflicts = [];
    for (const [path, { content, hasConflict }] of changed) {
      // The next exchange merges such a file.
      if (typedSince.has(path)) continue;
      const stamp = head.stamps.get(path);
      if (stamp) this.#stamps.set(path, stamp);
      else this.#stamps.delete(path);
      if (hasConflict && !this.#hasBeenRead) conflicts.push(path);
      if (isSame(content, this.files.get(path))) continue;
      setContent(this.files, path, content);
      paths.push(path);
    }
    this.facts = Object.assign({}, head.facts, ...this.#unconfirmed.map((edit) => edit.facts));
    if (!this.#unconfirmed.some((edit) => edit.name)) this.label = { ...this.label, name: head.name };
    this.changedAt = head.changedAt;
    if (paths.length) this.#emit(paths, false);
    if (!conflicts.length) return;
    tell("work.release_met", { names: conflicts.join(", ") });
    // Stored again over the new originals, so that it is told once.
    this.#keep(conflicts.map((path) => this.#editOf(path, this.files.get(path) ?? null)));
  }
}

/** @param {Edit[]} edits */
const pathsOf = (edits) => edits.flatMap(({ file }) => file?.path ?? []);

/** @param {Edit[]} edits @returns {Edit[]} with one for each file, in the place of its last */
function squashed(edits) {
  /** @type {Map<unknown, Edit>} */
  const kept = new Map();
  for (const edit of edits) {
    const key = edit.file?.path ?? edit;
    const first = kept.get(key)?.file;
    kept.delete(key);
    kept.set(key, first && edit.file ? { ...edit, file: { ...edit.file, before: first.before } } : edit);
  }
  return [...kept.values()];
}
