/** Joins two people's changes to one file: a student's and a release's, or two tabs'. */
import { diff3Merge } from "node-diff3";
import { changesBetween, isSame, setContent } from "./contents.js";

/**
 * @import { Content, Files } from "./contents.js"
 * @typedef {{base: Content | null, content: Content | null}} KeptFile the original that was changed, and the result
 * @typedef {Map<string, KeptFile>} KeptChanges
 */

/** Merging can take time by the square of the lines, and a teacher's page merges what anybody has handed in. */
const MOST_LINES = 5000;

/**
 * Where both changed the same lines, `mine` stands and there is a conflict.
 * @param {Content | null} mine @param {Content | null} base @param {Content | null} theirs
 * @returns {{content: Content | null, hasConflict: boolean}}
 */
export function merge(mine, base, theirs) {
  if (isSame(base, theirs) || isSame(mine, theirs)) return { content: mine, hasConflict: false };
  if (isSame(base, mine)) return { content: theirs, hasConflict: false };
  if (typeof mine !== "string" || typeof base !== "string" || typeof theirs !== "string")
    return { content: mine, hasConflict: true };
  if (mine.split("\n", MOST_LINES + 1).length > MOST_LINES) return { content: mine, hasConflict: true };
  let hasConflict = false;
  const lines = diff3Merge(mine, base, theirs, { stringSeparator: "\n" }).flatMap(({ ok, conflict }) => {
    if (!conflict) return ok;
    const { a, o, b } = conflict;
    // To diff3, changes on neighbouring lines are a conflict too.
    const isLineForLine = a.length === o.length && b.length === o.length;
    hasConflict ||= !isLineForLine || a.some((line, at) => new Set([line, o[at], b[at]]).size === 3);
    return isLineForLine ? a.map((line, at) => (line === o[at] ? b[at] : line)) : a;
  });
  return { content: lines.join("\n"), hasConflict };
}

/**
 * Make a student's changes to an earlier release's files in these.
 * @param {KeptChanges} changes @param {Files} originals
 * @returns {{files: Files, conflicts: string[]}} in each conflicting file, the student's lines stand
 */
export function carryOver(changes, originals) {
  const files = new Map(originals);
  const conflicts = [];
  for (const [path, { base, content }] of changes) {
    const merged = merge(content, base, originals.get(path) ?? null);
    setContent(files, path, merged.content);
    if (merged.hasConflict) conflicts.push(path);
  }
  return { files, conflicts };
}

/** @param {Files} originals @param {Files} files @returns {KeptChanges} what `carryOver` takes */
export function keptChanges(originals, files) {
  const changes = [...changesBetween(originals, files)];
  return new Map(changes.map(([path, content]) => [path, { base: originals.get(path) ?? null, content }]));
}
