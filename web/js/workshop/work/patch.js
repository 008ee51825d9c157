/** A text's changes in few characters, which still find their place after the text has changed elsewhere. */
import { diffIndices } from "node-diff3";
import * as v from "valibot";

const CONTEXT_LINES = 2;
const LINES = v.array(v.string());

/** The line that it began at; then the lines above it, those taken out, those put in, and those below. */
export const HUNK = v.tuple([v.number(), LINES, LINES, LINES, LINES]);
/** @typedef {v.InferOutput<typeof HUNK>} Hunk */

/** @param {string} before @param {string} after @returns {Hunk[]} */
export function patchBetween(before, after) {
  const [lines, newLines] = [before.split("\n"), after.split("\n")];
  // The library passes quickly over a common beginning, but not over a common end.
  let common = 0;
  while (common < lines.length && lines.at(-1 - common) === newLines.at(-1 - common)) common++;
  const [old, changed] = [lines, newLines].map((all) => all.slice(0, all.length - common));
  return diffIndices(old, changed).map(({ buffer1: [at, length], ...differing }) => [
    at,
    lines.slice(Math.max(0, at - CONTEXT_LINES), at),
    differing.buffer1Content,
    differing.buffer2Content,
    lines.slice(at + length, at + length + CONTEXT_LINES),
  ]);
}

/**
 * @param {string} text @param {Hunk[]} hunks
 * @returns {{text: string, unplaced: string}} `unplaced` sets out, as a diff, the changes whose place is gone
 */
export function applyPatch(text, hunks) {
  const lines = text.split("\n");
  const [patched, unplaced] = /** @type {string[][][]} */ ([[], []]);
  let done = 0;
  for (const hunk of hunks) {
    const [, above, removed, added, below] = hunk;
    const at = placeOf(hunk, lines, done);
    if (at === undefined) {
      unplaced.push(marked(" ", above), marked("-", removed), marked("+", added), marked(" ", below), [""]);
      continue;
    }
    patched.push(lines.slice(done, at), added);
    done = at + removed.length;
  }
  return { text: [...patched, lines.slice(done)].flat().join("\n"), unplaced: unplaced.flat().join("\n") };
}

/** @param {string} mark @param {string[]} lines */
const marked = (mark, lines) => lines.map((line) => `${mark} ${line}`);

/**
 * The nearest place with all of the hunk's context, or else the only one with a part of it.
 * @param {Hunk} hunk @param {string[]} lines @param {number} first
 */
function placeOf([wasAt, above, removed, , below], lines, first) {
  const standAt = (/** @type {string[]} */ wanted, /** @type {number} */ at) =>
    wanted.every((line, offset) => lines[at + offset] === line);
  const fits = (/** @type {string[]} */ over, /** @type {string[]} */ under, /** @type {number} */ at) =>
    at >= first && standAt(over, at - over.length) && standAt([...removed, ...under], at);
  if (wasAt <= lines.length && fits(above, below, wasAt)) return wasAt;
  const places = (/** @type {string[]} */ over, /** @type {string[]} */ under) =>
    [...lines.keys(), lines.length].filter((at) => fits(over, under, at));
  const [nearest] = places(above, below).sort(
    (one, other) => Math.abs(one - wasAt) - Math.abs(other - wasAt),
  );
  return (
    nearest ?? [places(above, []), places([], below), places([], [])].find((all) => all.length === 1)?.[0]
  );
}
