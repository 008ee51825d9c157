/** A student's work on each exercise, and how far it has come. That is for their own eyes: a teacher checks again. */
import { checksum } from "../work/contents.js";
import { originalsOf } from "../work/originals.js";
import { listKept, openProject } from "../work/shelf.js";
import { shortName } from "./labels.js";

/**
 * @import { Changes, Files } from "../work/contents.js"
 * @import { Kept } from "../work/shelf.js"
 * @import { Named } from "./set.js"
 *
 * @typedef {object} Progress
 * @property {"new" | "begun" | "partly" | "done"} stage
 * @property {number} passed
 * @property {number} total
 * @property {boolean} isStale the code has changed since it was checked
 * @property {boolean} sawSolution
 */

/** @param {Named} exercise */
const idOf = ({ game, number }) => `exercise:${game}:${number}`;

/** @param {Named} exercise one of the site's @param {{id?: string, name?: string}} [label] */
export async function openWork(exercise, { id = idOf(exercise), name = shortName(exercise) } = {}) {
  const { game } = exercise;
  return openProject(id, { game, name, originals: /** @type {Files} */ (await originalsOf(game)) });
}

/** @template {Named} Exercise @param {Exercise[]} exercises @returns {Promise<Map<Exercise, Kept | undefined>>} */
export async function keptWork(exercises) {
  const kept = new Map((await listKept("exercise:")).map((work) => [work.id, work]));
  return new Map(exercises.map((exercise) => [exercise, kept.get(idOf(exercise))]));
}

/** Tells one state of the code from another. @param {Changes} changes */
export function markOf(changes) {
  const marks = [...changes].map(([path, content]) => `${path}:${content === null ? "" : checksum(content)}`);
  return checksum(marks.sort().join());
}

/** @param {Pick<Kept, "facts" | "changes">} [work] @returns {Progress} */
export function progressOf({ facts, changes } = { facts: {}, changes: new Map() }) {
  const sawSolution = facts.sawSolution === true;
  // Untouched code passes the checks that guard what must stay as it is.
  if (!changes.size || !facts.checked)
    return { stage: changes.size ? "begun" : "new", passed: 0, total: 0, isStale: false, sawSolution };
  const { passed, total, mark } = facts.checked;
  const isStale = mark !== markOf(new Map([...changes].map(([path, { content }]) => [path, content])));
  return { stage: passed === total ? "done" : "partly", passed, total, isStale, sawSolution };
}
