/** Reads one student's code out of their hand-ins again, and checks it. */
import { PageError } from "../../common/errors.js";
import { checkWork } from "../school/checker.js";
import { HAND_IN_MEGABYTES, readHandIn } from "../school/hand-in.js";
import { keyOf } from "../school/set.js";
import { MEGABYTE } from "../work/limits.js";
import { carryOver } from "../work/merge.js";
import { sources } from "../work/sources.js";

/**
 * @import { HandIn } from "../school/hand-in.js"
 * @import { Failure } from "../school/verdict.js"
 * @import { Paper } from "./pile.js"
 * @import { Entry } from "./roster.js"
 *
 * @typedef {object} Mark
 * @property {(Failure["kind"] | null)[]} failures one for each check, null where it passed
 * @property {number} passed
 * @property {boolean} [isUntouched] it passes only the checks that guard what must stay as it is
 * @property {boolean} [hasConflict] the game has changed since, on lines that the student changed too
 * @property {boolean} [namesChecker] its code mentions what runs the checks, which no exercise needs
 * @property {PageError} [error] the file could not be read again, so there are no checks
 */

/** It finds only the plainest tampering. */
const CHECKER = /\bgame\.workshop\b|\b(import|from)\s+\.*(workshop|js|pyodide)\b/;

/** @param {Paper} paper */
async function reread(paper) {
  return readHandIn(await paper.open(), paper.path);
}

/** @param {Entry} entry @param {HandIn} [handIn] its paper's, if that has been read */
export async function workOf({ exercise, paper }, handIn) {
  const { works } = handIn ?? (await reread(paper));
  const work = works.find((each) => keyOf(each) === keyOf(exercise));
  if (!work) throw new PageError("hand_in.unreadable", { name: paper.path });
  const originals = new Map(Object.entries((await sources()).games[exercise.game]));
  const changed = [...work.changes.values()].map(({ content }) => content);
  const namesChecker = changed.some((content) => typeof content === "string" && CHECKER.test(content));
  return {
    exercise,
    originals,
    namesChecker,
    isUntouched: !changed.length,
    ...carryOver(work.changes, originals),
  };
}

/** As many of a student's entries as are safe to hold in memory together. @param {Entry[]} entries */
export function firstHelping(entries) {
  let bytes = 0;
  const papers = [...new Set(entries.map(({ paper }) => paper))].filter(({ size }, at) => {
    bytes += size;
    return at === 0 || bytes <= HAND_IN_MEGABYTES * MEGABYTE;
  });
  return entries.filter(({ paper }) => papers.includes(paper));
}

/**
 * Rejects only if `signal` aborts, or if the site's own files or a sandbox cannot be had.
 * @param {Entry[]} entries one student's
 * @param {{signal: AbortSignal, onProgress: (done: number) => void}} watch progress is in checks
 * @returns {Promise<Map<Entry, Mark>>}
 */
export async function examine(entries, watch) {
  await sources();
  /** @type {Map<Entry, Mark>} */
  const marks = new Map();
  const works = [];
  for (const paper of new Set(entries.map((entry) => entry.paper))) {
    const own = entries.filter((entry) => entry.paper === paper);
    try {
      const handIn = await reread(paper);
      for (const entry of own) works.push({ entry, ...(await workOf(entry, handIn)) });
    } catch (thrown) {
      const error = thrown instanceof PageError ? thrown : new PageError("hand_in.unreadable");
      for (const entry of own) marks.set(entry, { failures: [], passed: 0, error });
    }
  }
  const verdicts = await checkWork(works, { ...watch, inDetail: false });
  for (const [at, { entry, conflicts, isUntouched, namesChecker }] of works.entries()) {
    const failures = verdicts[at].map(({ failure }) => failure?.kind ?? null);
    const passed = failures.filter((failure) => !failure).length;
    marks.set(entry, { failures, passed, isUntouched, namesChecker, hasConflict: conflicts.length > 0 });
  }
  return marks;
}
