/** The IndexedDB that holds students' work, and word of its changes between tabs. */
import { openDB } from "idb";
import { PREFIX } from "../../store/prefix.js";
import { setTrouble } from "./news.js";

/** `projects` is keyed by [desk, id] and `files` by [desk, id, path]. Nothing in `aside` is ever replaced. */
const STORES = ["desks", "projects", "files", "aside"];

/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */

/** @type {Map<string, Promise<import("idb").IDBPDatabase>>} */
const connections = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {BroadcastChannel | undefined} */
let channel;

const databaseName = () => `${PREFIX}work`;

function connect() {
  const name = databaseName();
  const forget = () => connections.delete(name);
  const connection =
    connections.get(name) ??
    openDB(name, 1, {
      upgrade(database) {
        for (const store of STORES) database.createObjectStore(store, { autoIncrement: store === "aside" });
      },
      blocking() {
        forget();
        connection.then((database) => database.close());
      },
      terminated: forget,
    });
  connections.set(name, connection);
  connection.then(openChannel).catch(forget);
  return connection;
}

/**
 * All of `work` is stored, or none of it. Tabs take turns.
 * @template T @param {(transaction: Transaction) => Promise<T>} work may wait only for the transaction's requests
 * @returns {Promise<T | undefined>} undefined if storage refused, which the student is told
 */
export async function transact(work) {
  try {
    const transaction = (await connect()).transaction(STORES, "readwrite");
    const working = work(transaction).catch((error) => {
      if (error?.name !== "AbortError" && !transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    return (await Promise.all([working, transaction.done]))[0];
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    setTrouble(name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "blocked");
    return undefined;
  }
}

/** @param {string[]} start @returns {IDBKeyRange} every key that begins so; an array sorts after any string */
export const keysUnder = (start) => IDBKeyRange.bound(start, [...start, []]);

function hear() {
  for (const listener of listeners) listener();
}

function openChannel() {
  channel ??= Object.assign(new BroadcastChannel(databaseName()), { onmessage: hear });
  return channel;
}

/** Have the other tabs look at what is stored. */
export function announceChange() {
  openChannel().postMessage(null);
}

/** @param {() => void} listener called when another tab may have stored something */
export function onChangeElsewhere(listener) {
  listeners.add(listener);
}

// A frozen tab misses messages.
document.addEventListener("visibilitychange", hear);
