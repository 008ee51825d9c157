/**
 * A hand-in: one student's work on one exercise or many. It holds no marks, because whoever reads it checks it.
 * It is ASCII JSON in a `.txt`, which mail and course systems let through, and is known by its content alone.
 */
import { strToU8 } from "fflate";
import * as v from "valibot";
import { PageError } from "../../common/errors.js";
import { Format } from "../../store/format.js";
import { GAME_ID } from "../work/archive.js";
import { fromBase64, fromCopiedText, isCopiedText, toBase64 } from "../work/copied-file.js";
import { contentOf } from "../work/decoding.js";
import { MEGABYTE, PROJECT_LIMITS } from "../work/limits.js";
import { fileNameFor, tidyPath } from "../work/paths.js";

/**
 * @import { Content } from "../work/contents.js"
 * @import { KeptChanges } from "../work/merge.js"
 *
 * @typedef {object} HandedWork
 * @property {string} game
 * @property {number} number
 * @property {KeptChanges} changes `carryOver(changes, originals).files` are the student's files
 * @property {boolean} sawSolution
 *
 * @typedef {object} HandIn
 * @property {string} name the student's; it may be empty
 * @property {number} madeAt in milliseconds since 1970, by the student's clock
 * @property {HandedWork[]} works no exercise twice; one may be of a game or a number that this site lacks
 */

export const LONGEST_NAME = 80;
/** Room for the largest project, with its bytes as text. */
export const HAND_IN_MEGABYTES = 48;
const MOST_WORKS = 1000;
/** Carrying changes over takes time by the length of the original, which is one of ours. */
const LONGEST_ORIGINAL = 3000;
const KIND = "igroteka-hand-in";

const LINES = v.array(v.string());
const BYTES = v.object({ base64: v.string() });
const FILE = v.object({
  path: v.string(),
  base: v.nullable(v.pipe(LINES, v.maxLength(LONGEST_ORIGINAL))),
  content: v.nullable(v.union([LINES, BYTES])),
});
const WORK = v.object({
  game: GAME_ID,
  exercise: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  sawSolution: v.boolean(),
  files: v.pipe(
    v.array(FILE),
    v.maxLength(2 * PROJECT_LIMITS.files),
    v.check((files) => areDistinct(files.map(({ path }) => tidyPath(path)))),
  ),
});
const WRITTEN = v.object({
  kind: v.literal(KIND),
  name: v.pipe(v.string(), v.maxLength(1000)),
  madeAt: v.pipe(v.string(), v.isoTimestamp()),
  works: v.pipe(
    v.array(WORK),
    v.minLength(1),
    v.maxLength(MOST_WORKS),
    v.check((works) => areDistinct(works.map(({ game, exercise }) => `${game}-${exercise}`))),
  ),
});
const FORMAT = new Format((written) => v.is(WRITTEN, written), []);

/** @param {string[]} keys */
const areDistinct = (keys) => new Set(keys).size === keys.length;

/** @param {string} typed */
export function tidyName(typed) {
  const spaced = typed.normalize("NFC").replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ");
  return [...spaced.trim()].slice(0, LONGEST_NAME).join("");
}

/** @param {Content | null} content */
function packed(content) {
  if (content === null) return null;
  return typeof content === "string" ? content.split("\n") : { base64: toBase64(content) };
}

/** @param {v.InferOutput<typeof FILE>["content"]} written @returns {Content | null} */
function unpacked(written) {
  if (written === null) return null;
  return Array.isArray(written) ? written.join("\n") : fromBase64(written.base64);
}

/** @param {HandIn} handIn @returns {Uint8Array} a PageError says if it is too large to be read again */
export function writeHandIn({ name, madeAt, works }) {
  const written = {
    kind: KIND,
    version: FORMAT.version,
    name: tidyName(name),
    madeAt: new Date(madeAt).toISOString(),
    works: works.map(({ game, number, sawSolution, changes }) => ({
      game,
      exercise: number,
      sawSolution,
      files: [...changes].map(([path, { base, content }]) => ({
        path,
        base: packed(base),
        content: packed(content),
      })),
    })),
  };
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = `${JSON.stringify(written, null, 1).replace(/[\u0080-\uffff]/g, escaped)}\n`;
  if (text.length > HAND_IN_MEGABYTES * MEGABYTE)
    throw new PageError("hand_in.too_large_to_make", { megabytes: HAND_IN_MEGABYTES });
  return strToU8(text);
}

/** Such as `Анна Ким - tetris-3.txt`. @param {{name: string, works: {game: string, number: number}[]}} handIn */
export function handInFileName({ name, works }) {
  const what = works.length === 1 ? `${works[0].game}-${works[0].number}` : "exercises";
  // Windows refuses `con.anything`, and a file system counts a name in bytes.
  const who = [...tidyName(name).replaceAll(".", " ")].slice(0, 48).join("");
  return `${fileNameFor([tidyName(who), what].filter(Boolean).join(" - "))}.txt`;
}

/** @param {Blob} file @returns {Promise<string>} empty if it is not text */
async function textOf(file) {
  const content = contentOf("hand-in.txt", new Uint8Array(await file.arrayBuffer()));
  return typeof content === "string" ? content : "";
}

/** @param {string} text */
const claimsToBeOne = (text) => /^\s*\{/.test(text) && text.includes(`"${KIND}"`);

/**
 * @param {Blob} file as it was downloaded, or as the text that a frame gives to copy
 * @param {string} fileName for messages
 * @returns {Promise<HandIn>} a PageError says what is wrong; its key is `hand_in.not_one` for any other kind of file
 */
export async function readHandIn(file, fileName) {
  const refusal = (/** @type {string} */ cause) =>
    new PageError(`hand_in.${cause}`, { name: fileName, megabytes: HAND_IN_MEGABYTES });
  if (!file.size) throw refusal("empty");
  if (file.size > HAND_IN_MEGABYTES * MEGABYTE) throw refusal("too_large");
  try {
    const saved = await textOf(file);
    const text = isCopiedText(saved) ? await textOf(fromCopiedText(saved)) : saved;
    if (!claimsToBeOne(text)) throw refusal("not_one");
    const opened = FORMAT.open(JSON.parse(text));
    if (opened.fault) throw refusal(opened.fault);
    return understood(opened.entry);
  } catch (error) {
    if (error instanceof PageError && error.key.startsWith("hand_in.")) throw error;
    throw refusal(error instanceof DOMException && error.name.startsWith("Not") ? "unreadable" : "damaged");
  }
}

/** @param {v.InferOutput<typeof WRITTEN>} written @returns {HandIn} */
function understood({ name, madeAt, works }) {
  return {
    name: tidyName(name),
    madeAt: Date.parse(madeAt),
    works: works.map(({ game, exercise, sawSolution, files }) => ({
      game,
      number: exercise,
      sawSolution,
      changes: new Map(
        files.map(({ path, base, content }) => [
          tidyPath(path),
          { base: unpacked(base), content: unpacked(content) },
        ]),
      ),
    })),
  };
}
