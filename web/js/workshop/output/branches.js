/** What is known of a paused game's objects, and which of them are unfolded. */
import * as v from "valibot";
import { COUNT, list, text } from "./report.js";

export const PAGE = 50;

const ROW = v.object({
  key: text(300),
  name: text(100),
  kind: text(100),
  length: v.nullable(COUNT),
  value: text(100),
  opens: v.boolean(),
  isCycle: v.boolean(),
});
export const BRANCH = v.object({ id: COUNT, rows: list(ROW, PAGE), total: COUNT });

/** @typedef {v.InferOutput<typeof ROW> & {was?: string}} Row `was` is its value before the last refresh, if that differs */
/** @typedef {{rows: Row[], total: number}} Branch */
/** @typedef {(path: string[], start: number) => Promise<Branch>} Ask */

/** @param {string[]} path */
export const idOf = (path) => JSON.stringify(path);

export class Branches {
  /** @type {Map<string, Branch>} */
  #known = new Map();
  /** How many pages of each branch are wanted; 0 once it has been folded. @type {Map<string, number>} */
  #pages = new Map();
  #ask;

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /** @param {string[]} path @returns {Branch | undefined} if it is unfolded */
  at(path) {
    return this.#pagesOf(path) ? this.#known.get(idOf(path)) : undefined;
  }

  /** Forget the values, but not what is unfolded. */
  forget() {
    this.#known = new Map();
  }

  async refresh() {
    /** @type {Map<string, Branch>} */
    const fresh = new Map();
    await this.#load([], fresh);
    for (const [id, { rows }] of fresh) {
      const before = new Map(this.#known.get(id)?.rows.map((row) => [row.key, row.value]));
      for (const row of rows) {
        if (this.#known.has(id) && before.get(row.key) !== row.value) row.was = before.get(row.key) ?? "";
      }
    }
    this.#known = fresh;
  }

  /** Unfold a branch or, if it is unfolded, show another page of it. @param {string[]} path */
  async extend(path) {
    this.#pages.set(idOf(path), this.#pagesOf(path) + 1);
    await this.#load(path, this.#known);
  }

  /** @param {string[]} path */
  fold(path) {
    this.#pages.set(idOf(path), 0);
  }

  /** @param {string[]} path */
  #pagesOf(path) {
    return this.#pages.get(idOf(path)) ?? (path.length ? 0 : 1);
  }

  /** @param {string[]} path @param {Map<string, Branch>} into */
  async #load(path, into) {
    const branch = into.get(idOf(path)) ?? { rows: [], total: 1 };
    const wanted = this.#pagesOf(path) * PAGE;
    for (let start = branch.rows.length; start < Math.min(wanted, branch.total); start += PAGE) {
      const { rows, total } = await this.#ask(path, start);
      branch.rows.push(...rows);
      branch.total = total;
    }
    into.set(idOf(path), branch);
    // The first root begins unfolded.
    const [first] = branch.rows;
    if (!path.length && first && !this.#pages.has(idOf([first.key]))) this.#pages.set(idOf([first.key]), 1);
    for (const row of branch.rows) {
      const inner = [...path, row.key];
      if (row.opens && this.#pagesOf(inner)) await this.#load(inner, into);
    }
  }
}
