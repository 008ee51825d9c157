/**
 * Work in a link: a version, deflated JSON, and a checksum, in letters, digits, `-` and `_`.
 * Its ends are letters or digits, so that mail and chat take no part of it for punctuation.
 */
import { deflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { PageError } from "../../common/errors.js";
import { GAME_ID } from "./archive.js";
import { BOT_LABEL } from "./bots.js";
import { changesBetween, checksum, setContent } from "./contents.js";
import { fromBase64, toBase64 } from "./copied-file.js";
import { holdToLimits, MEGABYTE } from "./limits.js";
import { applyPatch, HUNK, patchBetween } from "./patch.js";
import { pathBeside, tidyPath } from "./paths.js";
import { inflated } from "./unzip.js";

/**
 * @import { Work } from "./archive.js"
 * @import { Content, Files } from "./contents.js"
 * @typedef {v.InferOutput<typeof SHARED> & {mark: string}} Shared `mark` tells one link from another
 */

/** In characters. Browsers take far more, but mail programs and forums begin to cut. */
export const LONGEST_CODE = 16_000;
const LONGEST_JSON = MEGABYTE;
const VERSION = 1;

const CHANGE = v.union([
  v.null(),
  v.string(),
  v.array(HUNK),
  v.object({ bytes: v.pipe(v.string(), v.base64()) }),
]);
const SHARED = v.object({
  game: v.nullable(v.union([GAME_ID, BOT_LABEL])),
  name: v.pipe(v.string(), v.maxLength(200)),
  standsAlone: v.boolean(),
  changes: v.array(v.tuple([v.string(), CHANGE])),
});

const markOf = (/** @type {string} */ body) => checksum(body).toString(16).padStart(8, "0");

/** @param {Content | undefined} before @param {Content | null} after */
function changeOf(before, after) {
  if (after instanceof Uint8Array) return { bytes: toBase64(after) };
  return typeof before === "string" && after !== null ? patchBetween(before, after) : after;
}

/** @param {Work & {standsAlone: boolean}} work @returns {string | null} null if it is too large for a link */
export function codeFor({ game, name, standsAlone, originals, files }) {
  /** @type {Files} */
  const known = standsAlone ? new Map() : originals;
  const changed = [...changesBetween(known, files)];
  if (changed.reduce((sum, [, content]) => sum + (content?.length ?? 0), 0) > LONGEST_JSON) return null;
  const changes = changed.map(([path, content]) => [path, changeOf(known.get(path), content)]);
  const json = strToU8(JSON.stringify({ game, name: name.slice(0, 200), standsAlone, changes }));
  const body = toBase64(deflateSync(json, { level: 9 }))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const code = `${VERSION}v${body}${markOf(body)}`;
  return code.length <= LONGEST_CODE && json.length <= LONGEST_JSON ? code : null;
}

/** @param {string} code as it arrives, perhaps wrapped, or with the end of a sentence @returns {Shared} */
export function readCode(code) {
  const joined = code.slice(0, 4 * LONGEST_CODE).replace(/[\s>\\\p{Cf}]/gu, "");
  const [, version, body = "", mark] =
    joined.match(/^\W*(\d{1,4})v([\w-]*)([0-9a-f]{8})[_-]*(?![\w-])/) ?? [];
  if (Number(version) > VERSION) throw new PageError("work.link_newer");
  try {
    if (mark !== markOf(body)) throw new Error("It fails its checksum.");
    const json = inflated(fromBase64(body.replaceAll("-", "+").replaceAll("_", "/")), LONGEST_JSON);
    const shared = v.parse(SHARED, JSON.parse(strFromU8(json)));
    holdToLimits(shared.changes.map(() => 0));
    return { ...shared, mark };
  } catch (error) {
    throw new PageError("work.link_damaged", {}, String(error));
  }
}

/**
 * @param {Shared} shared @param {Files} originals today's, which may not be those that the link was made from
 * @returns {{files: Files, unplaced: {name: string, copy: string}[]}} what no longer fits is set out in a file
 */
export function filesFrom({ changes }, originals) {
  const files = new Map(originals);
  const unplaced = [];
  for (const [written, change] of changes) {
    const path = tidyPath(written);
    if (!Array.isArray(change)) {
      setContent(
        files,
        path,
        change === null || typeof change === "string" ? change : fromBase64(change.bytes),
      );
      continue;
    }
    const original = originals.get(path);
    const patched = applyPatch(typeof original === "string" ? original : "", change);
    if (typeof original === "string") files.set(path, patched.text);
    if (!patched.unplaced) continue;
    const copy = pathBeside(path, "_unplaced.txt", files);
    files.set(copy, patched.unplaced);
    unplaced.push({ name: path, copy });
  }
  return { files, unplaced };
}
