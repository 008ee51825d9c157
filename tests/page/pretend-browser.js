/** As much of a browser as the page's pure parts touch. Import it before any of them. */
import { beforeEach } from "node:test";

const option = (kind, name, initial, more) => ({ kind, name, initial, needs: {}, ...more });
export const FIFTEEN = {
  id: "fifteen",
  ranking: { unit: "moves", best: "least" },
  otherRankings: [],
  daily: [{ size: 4 }],
  options: [
    option("number", "size", 4, { low: 3, high: 5 }),
    option("choice", "deal", "solvable", { values: ["solvable", "any"] }),
    option("name", "player", "", { cosmetic: true }),
  ],
};
export const PREFIX = "igroteka:/games/:";

/** Its entries are its own properties, as a real one's are. */
class PretendStorage {
  #room = Number.POSITIVE_INFINITY;

  get length() {
    return Object.keys(this).length;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (Number.isFinite(this.#room) && JSON.stringify({ ...this, [key]: text }).length > this.#room)
      throw new DOMException("full", "QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }

  leaveRoom(characters) {
    this.#room = JSON.stringify(this).length + characters;
  }
}

const define = (name, property) =>
  Object.defineProperty(globalThis, name, { ...property, configurable: true });

export function blockStorage() {
  define("localStorage", {
    get() {
      throw new DOMException("blocked", "SecurityError");
    },
  });
}

/** What is really stored, by key less the prefix. */
export function stored() {
  return Object.fromEntries(
    Object.entries(localStorage).map(([key, text]) => [key.slice(PREFIX.length), text]),
  );
}

export function setAside() {
  return Object.entries(stored()).flatMap(([key, text]) => (key.startsWith("aside:") ? [text] : []));
}

let copies = 0;
/** A module as a newly loaded page would have it. What it imports in turn is shared. */
export function freshCopy(path) {
  return import(`../../web/js/${path}?${copies++}`);
}

export const emptyStorage = () => define("localStorage", { value: new PretendStorage() }).localStorage;
emptyStorage();
beforeEach(emptyStorage);
Object.assign(globalThis, {
  window: globalThis,
  parent: globalThis,
  addEventListener: () => {},
  location: new URL("https://example.test/games/"),
  matchMedia: () => new EventTarget(),
  getComputedStyle: () => ({ getPropertyValue: () => "" }),
  document: Object.assign(new EventTarget(), {
    documentElement: { dataset: {} },
    querySelector: () => null,
    getElementById: () => ({ textContent: JSON.stringify({ files: {}, games: [FIFTEEN] }) }),
  }),
});
