/** A student's files, as a screen holds them. `shelf.js` opens one. */
import { changesBetween } from "./contents.js";
import { Draft } from "./draft.js";

/**
 * @typedef {import("./contents.js").Content} Content
 * @typedef {import("./contents.js").Files} Files
 * @typedef {import("./contents.js").Changes} Changes
 */

/** Its event `change` has the detail `{paths, isTyped}`. `isTyped` is false for apply, undo and another tab's edits. */
export class Project extends EventTarget {
  #draft;
  #onClose;
  #passOn = (/** @type {Event} */ event) =>
    this.dispatchEvent(new CustomEvent("change", { detail: /** @type {CustomEvent} */ (event).detail }));

  /** @param {Draft} draft @param {() => void} [onClose] */
  constructor(draft, onClose) {
    super();
    this.#draft = draft;
    this.#onClose = onClose;
    draft.addEventListener("change", this.#passOn);
  }

  /**
   * One that is never stored, such as somebody else's hand-in.
   * @param {{id?: string, name?: string, game: string | null, originals: Files, files?: Files, standsAlone?: boolean}} parts
   */
  static inMemory({ id = "", name = "", game, originals, files = originals, standsAlone = !game }) {
    const draft = new Draft(null, { id, name, game, standsAlone }, originals);
    draft.change(changesBetween(originals, files), false);
    return new Project(draft);
  }

  /** `edit:tetris`, `own:<random>` or `exercise:tetris:3`. */
  get id() {
    return this.#draft.label.id;
  }

  get name() {
    return this.#draft.label.name;
  }

  /** The id of its package, or null for a plain program. */
  get game() {
    return this.#draft.label.game;
  }

  /** Whether its originals are its own, rather than one of the site's games. */
  get standsAlone() {
    return this.#draft.label.standsAlone;
  }

  /** What Reset returns to. */
  get originals() {
    return this.#draft.originals;
  }

  /** As they stand. Change them only through `write` and `apply`. */
  get files() {
    return this.#draft.files;
  }

  /** A little JSON that is kept with the work. */
  get facts() {
    return this.#draft.facts;
  }

  /** @param {Record<string, any>} facts those that change */
  setFacts(facts) {
    this.#draft.describe({ facts });
  }

  /** @param {string} name */
  rename(name) {
    this.#draft.describe({ name });
  }

  /** Every keystroke calls this. @param {string} path @param {Content} content */
  write(path, content) {
    this.#draft.change(new Map([[path, content]]), true);
  }

  /** Add, replace and remove files in one step. @param {Changes} changes @returns {() => void} takes it back */
  apply(changes) {
    const before = new Map([...changes.keys()].map((path) => [path, this.files.get(path) ?? null]));
    this.#draft.change(changes, false);
    return () => this.#draft.change(before, false);
  }

  /** Against the originals. */
  changes() {
    return changesBetween(this.originals, this.files);
  }

  /** @returns {Promise<boolean>} whether everything so far is stored, once that has been tried */
  async stored() {
    await this.#draft.sync();
    return this.#draft.isStored;
  }

  close() {
    this.#draft.removeEventListener("change", this.#passOn);
    this.#onClose?.();
    this.#onClose = undefined;
  }
}
