/** Finds the bots in what a teacher drops: loose files, folders, zips, and a course site's zip of zips. */
import { PageError } from "../../common/errors.js";
import { MANIFEST } from "../work/archive.js";
import { uncopied } from "../work/copied-file.js";
import { contentOf } from "../work/decoding.js";
import { isPython, nameOf, stemOf, tidyPath, withoutLitter } from "../work/paths.js";
import { withPlainEnding } from "../work/reading.js";
import { readZip } from "../work/unzip.js";

/**
 * @typedef {{path: string, source: string}} Found a zip counts as a folder of its path
 * @typedef {{path: string, error: PageError}} Skipped
 * @typedef {{bots: Found[], skipped: Skipped[]}} Haul
 */

export const MOST_BOTS = 40;
export const MOST_KILOBYTES = 256;
const DEEPEST_ZIP = 2;

/** One bad file never keeps the others out. @param {File[]} files @returns {Promise<Haul>} */
export async function readBots(files) {
  /** @type {Haul} */
  const haul = { bots: [], skipped: [] };
  for (const file of withoutLitter(files, ({ name }) => name)) await gather(file, "", 0, haul);
  return haul;
}

/** @param {File} given @param {string} folder @param {number} depth how many zips it is in @param {Haul} haul */
async function gather(given, folder, depth, haul) {
  if (haul.bots.length > MOST_BOTS) throw new PageError("arena.too_many", { most: MOST_BOTS });
  try {
    const file = await uncopied(given);
    const path = folder + withPlainEnding(tidyPath(file.name), true);
    if (isPython(path)) haul.bots.push({ path, source: await sourceOf(file, nameOf(path)) });
    else if (/\.(rar|7z|tar|tgz|gz)$/i.test(path))
      throw new PageError("work.not_zip", { name: nameOf(path) });
    else if (!/\.zip$/i.test(path) || depth === DEEPEST_ZIP)
      throw new PageError("arena.not_python", { name: nameOf(path) });
    else
      for (const [inner, bytes] of await unpack(file, nameOf(path))) {
        const unpacked = new File([/** @type {BlobPart} */ (bytes)], inner);
        await gather(unpacked, `${path.slice(0, -nameOf(path).length)}${stemOf(path)}/`, depth + 1, haul);
      }
  } catch (thrown) {
    const error = thrown instanceof PageError ? thrown : new PageError("work.unreadable", {}, String(thrown));
    if (error.key === "arena.too_many") throw error;
    haul.skipped.push({ path: folder + given.name, error });
  }
}

/** A downloaded game has more `.py` files than the arena has places. @param {File} zip @param {string} name */
async function unpack(zip, name) {
  const files = await readZip(zip, name);
  if (files.has(MANIFEST)) throw new PageError("arena.is_game", { name });
  return files;
}

/** @param {File} file @param {string} name */
async function sourceOf(file, name) {
  if (file.size > MOST_KILOBYTES * 1024)
    throw new PageError("arena.too_long", { name, most: MOST_KILOBYTES });
  return String(contentOf(name, new Uint8Array(await file.arrayBuffer())));
}
