/** Who is entered for one game, and on what terms. It is kept as a project, with a file for each bot. */
import { PageError } from "../../common/errors.js";
import { freshSeed } from "../../game/visit.js";
import { stemOf } from "../work/paths.js";
import { openProject } from "../work/shelf.js";
import { MOST_BOTS } from "./bot-files.js";
import { named } from "./naming.js";
import { TERMS } from "./terms.js";

/**
 * @import { Project } from "../work/project.js"
 * @import { Found } from "./bot-files.js"
 * @import { Terms } from "./terms.js"
 */

/** Its event is `change`. */
export class LineUp extends EventTarget {
  #project;
  #levels;

  /** @param {{id: string, levels: string[]}} game */
  static async open({ id, levels }) {
    return new LineUp(
      await openProject(`arena:${id}`, { game: null, originals: new Map(), name: id }),
      levels,
    );
  }

  /** @param {Project} project @param {string[]} levels all that the game has */
  constructor(project, levels) {
    super();
    this.#project = project;
    this.#levels = levels;
    project.addEventListener("change", () => this.dispatchEvent(new Event("change")));
    if (project.facts.seed === undefined) project.setFacts({ seed: freshSeed() % 10_000 });
  }

  get bots() {
    return [...this.#project.files]
      .map(([path, source]) => ({ name: stemOf(path), source: String(source) }))
      .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  }

  /** The built-in levels that take part. */
  get levels() {
    return this.#levels.filter((level) => this.#project.facts.levels?.includes(level));
  }

  /** A level goes by its own word, unless a file has taken that. */
  get entrants() {
    const nameFor = (/** @type {string} */ level) => (this.#has(level) ? `${level}*` : level);
    return [...this.bots, ...this.levels.map((level) => ({ name: nameFor(level), level }))];
  }

  /** @returns {Terms} */
  get terms() {
    const {
      seed,
      rounds = TERMS.rounds.usual,
      secondsPerMove = TERMS.secondsPerMove.usual,
    } = this.#project.facts;
    return { seed, rounds, secondsPerMove };
  }

  /** @param {Partial<Terms> & {levels?: string[]}} changes */
  set(changes) {
    this.#project.setFacts(changes);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * All are entered, or none.
   * @param {Found[]} found @param {boolean} [replaces] whether a file takes the place of its earlier self
   * @returns {{added: string[], replaced: string[], undo: () => void}}
   */
  enter(found, replaces = true) {
    const { files, facts } = this.#project;
    const folders = new Map(Object.entries(facts.folders ?? {}));
    const present = new Map(this.bots.map(({ name }) => [name, folders.get(name) ?? ""]));
    const bots = named(found, present, replaces);
    const added = bots.map(({ name }) => name).filter((name) => !this.#has(name));
    if (files.size + added.length > MOST_BOTS) throw new PageError("arena.too_many", { most: MOST_BOTS });
    const replaced = bots
      .filter(({ name, source }) => this.#has(name) && files.get(`${name}.py`) !== source)
      .map(({ name }) => name);
    for (const { name, folder } of bots) if (!present.has(name)) present.set(name, folder);
    this.#project.setFacts({ folders: Object.fromEntries(present) });
    const undo = this.#project.apply(new Map(bots.map(({ name, source }) => [`${name}.py`, source])));
    return { added, replaced, undo };
  }

  /** @param {string[]} names @returns {() => void} brings them back */
  remove(names) {
    return this.#project.apply(new Map(names.map((name) => [`${name}.py`, null])));
  }

  close() {
    this.#project.close();
  }

  /** @param {string} name */
  #has(name) {
    return this.#project.files.has(`${name}.py`);
  }
}
