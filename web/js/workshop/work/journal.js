/**
 * Edits that IndexedDB has yet to confirm. They go to localStorage, which has them before the keystroke's
 * handler returns, as patches and only for that moment, so they take no room from a player's saves.
 */
import * as v from "valibot";
import { Format } from "../../store/format.js";
import { PREFIX } from "../../store/prefix.js";
import { isSame } from "./contents.js";
import { announceChange, transact } from "./database.js";
import { tell } from "./news.js";
import { originalsOf } from "./originals.js";
import { applyPatch, HUNK, patchBetween } from "./patch.js";
import { pathBeside } from "./paths.js";
import { LABEL, Records } from "./records.js";

/**
 * @import { Content, Files } from "./contents.js"
 * @import { Transaction } from "./database.js"
 * @import { Label } from "./records.js"
 * @typedef {{path: string, base: Content | null, before: Content | null, after: Content | null}} FileEdit
 * @typedef {{number: number, file?: FileEdit, facts?: Record<string, any>, name?: string}} Edit
 * @typedef {v.InferOutput<typeof ENTRY>} Entry
 */

/** In characters, for all journals together: a fiftieth of localStorage. What does not fit waits for IndexedDB. */
const JOURNAL_ROOM = 100_000;

const TEXT = v.nullable(v.string());
const ENTRY = v.object({
  number: v.number(),
  file: v.optional(
    v.object({ path: v.string(), base: v.optional(TEXT), after: v.union([TEXT, v.array(HUNK)]) }),
  ),
  facts: v.optional(v.record(v.string(), v.any())),
  name: v.optional(v.string()),
});
const JOURNAL = v.object({ desk: v.string(), label: LABEL, entries: v.array(ENTRY) });
const FORMAT = new Format((journal) => v.is(JOURNAL, journal), []);

/** @type {WeakMap<Edit, Entry | null>} */
const entries = new WeakMap();
/** @type {Set<string>} this tab's own, which need no recovering */
const writersHere = new Set();

const keyOf = (/** @type {string} */ writer) => `${PREFIX}work-journal:${writer}`;

/** @template T @param {(storage: Storage) => T} use Without a journal, IndexedDB still keeps the work. */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function writers() {
  const keys = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(keyOf("")));
  return keys.map((key) => key.slice(keyOf("").length));
}

const textOf = (/** @type {string} */ writer) => attempt((storage) => storage.getItem(keyOf(writer))) ?? "";
const forget = (/** @type {string} */ writer) => attempt((storage) => storage.removeItem(keyOf(writer)));

/** @param {Edit} edit @param {Label} label @returns {Entry | null} null if it is not text */
function entryFor({ file, ...rest }, label) {
  if (!file) return rest;
  const { path, base, before, after } = file;
  if (after instanceof Uint8Array) return null;
  // An untouched file is not stored, and the next release may bring another, so the first edit carries it if it can.
  const fits = v.is(TEXT, base) && (base?.length ?? 0) < JOURNAL_ROOM / 3;
  const carried = !label.standsAlone && isSame(base, before) && fits ? { base } : {};
  const isPatch = typeof before === "string" && after !== null;
  return { ...rest, file: { path, ...carried, after: isPatch ? patchBetween(before, after) : after } };
}

/** @param {string} writer @param {string} desk @param {Label} label @param {Edit[]} edits all that are unconfirmed */
export function writeJournal(writer, desk, label, edits) {
  writersHere.add(writer);
  const others = writers().filter((each) => each !== writer);
  const empty = FORMAT.stamp({ desk, label, entries: [] });
  let room = JOURNAL_ROOM - JSON.stringify(empty).length - others.map(textOf).join("").length;
  const fitting = [];
  for (const edit of edits) {
    const entry = entries.get(edit) ?? entryFor(edit, label);
    entries.set(edit, entry);
    room -= JSON.stringify(entry).length + 1;
    // Later edits build on this one, so they cannot go in without it.
    if (!entry || room < 0) break;
    fitting.push(entry);
  }
  const text = JSON.stringify({ ...empty, entries: fitting });
  if (fitting.length) attempt((storage) => storage.setItem(keyOf(writer), text));
  else forget(writer);
}

/** Store what other tabs, and this one before a reload, left in their journals. */
export async function recoverJournals() {
  for (const writer of writers().filter((each) => !writersHere.has(each))) {
    const text = textOf(writer);
    if (!text) continue;
    const opened = FORMAT.open(attempt(() => JSON.parse(text)));
    const label = opened.fault ? null : opened.entry.label;
    const originals = await originalsOf(label?.standsAlone === false ? label.game : null);
    const isStored = await transact(async (transaction) => {
      if (opened.fault) await transaction.objectStore("aside").add({ journal: text });
      else await replay(transaction, writer, opened.entry, originals);
      return true;
    });
    if (!isStored) return;
    if (textOf(writer) === text) forget(writer);
    announceChange();
  }
}

/**
 * @param {Transaction} transaction @param {string} writer @param {v.InferOutput<typeof JOURNAL>} journal
 * @param {Files | null} originals today's, for a file that was too long to carry
 */
async function replay(transaction, writer, { desk, label, entries }, originals) {
  const records = await Records.open(transaction, [desk, label.id]);
  const due = entries.filter(({ number }) => number > (records.head?.heard.get(writer) ?? 0));
  const files = await records.read(due.flatMap(({ file }) => file?.path ?? []));
  // With no head, a project that stands alone has been removed.
  if (!due.length || (!records.head && label.standsAlone)) return;
  const head = records.head ?? records.begin(label);
  for (const { file, facts, name } of due) {
    Object.assign(head.facts, facts);
    head.name = name ?? head.name;
    if (!file) continue;
    const original = file.base === undefined ? (originals?.get(file.path) ?? null) : file.base;
    const { base, content } = files.get(file.path) ?? { base: original, content: original };
    const { text, unplaced } = Array.isArray(file.after)
      ? applyPatch(typeof content === "string" ? content : "", file.after)
      : { text: file.after, unplaced: "" };
    files.set(file.path, { base, content: text });
    if (!unplaced) continue;
    const copy = pathBeside(file.path, "_unplaced.txt", head.stamps);
    files.set(copy, { base: null, content: `${files.get(copy)?.content ?? ""}${unplaced}` });
    tell("work.unplaced", { name: file.path, copy });
  }
  for (const [path, file] of files) await records.write(path, file);
  await records.finish(writer, due[due.length - 1].number);
}
