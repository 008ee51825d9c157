/** Reads what a student opens: loose files, folders and zips. */
import { PageError } from "../../common/errors.js";
import { gameIn, MANIFEST } from "./archive.js";
import { uncopied } from "./copied-file.js";
import { contentOf } from "./decoding.js";
import { holdToLimits, MEGABYTE, PROJECT_LIMITS } from "./limits.js";
import { folderOf, isLitter, isPython, nameOf, stemOf, tidyPath } from "./paths.js";
import { readZip } from "./unzip.js";

/**
 * @import { Work } from "./archive.js"
 * @import { Files } from "./contents.js"
 * @typedef {object} Opened
 * @property {string} name for a project made of it
 * @property {Files} files
 * @property {boolean} isWhole it came as a zip or a folder with a `main.py`
 * @property {Work | null} work a game that the Studio downloaded
 */

/** A game's zip also holds the engine. */
export const OPENING_LIMITS = {
  files: PROJECT_LIMITS.files + 200,
  bytes: PROJECT_LIMITS.bytes + 2 * MEGABYTE,
};

/** @param {Iterable<File>} given a file of a dropped folder has its path as its name @returns {Promise<Opened>} */
export async function readOpened(given) {
  const wanted = [...given].filter((file) => !isLitter(file.name));
  const isArchive = (/** @type {File} */ file) => /^[^/]*\.zip$/i.test(file.name);
  const [other] = wanted.filter((file) => /^[^/]*\.(rar|7z|tar|tgz|gz)$/i.test(file.name));
  if (other && wanted.length === 1) throw new PageError("work.not_zip", { name: other.name });
  try {
    const files = wanted.length === 1 ? [await uncopied(wanted[0])] : wanted;
    const sizes = files.map((file) => (isArchive(file) ? 0 : file.size));
    /** @type {Map<string, Uint8Array>} */
    const tree = new Map();
    holdToLimits(sizes, OPENING_LIMITS);
    for (const file of files) {
      const found = isArchive(file)
        ? await readZip(file, file.name, OPENING_LIMITS)
        : new Map([[tidyPath(file.name), new Uint8Array(await file.arrayBuffer())]]);
      for (const [path, bytes] of files.length > 1 && isArchive(file) ? unwrapped(found) : found) {
        if (tree.has(path)) throw new PageError("work.name_twice", { name: path });
        tree.set(path, bytes);
      }
      holdToLimits(
        [...tree.values()].map((bytes) => bytes.length),
        OPENING_LIMITS,
      );
    }
    return understood(tree, files.find(isArchive)?.name);
  } catch (error) {
    if (!(error instanceof PageError)) throw new PageError("work.unreadable", {}, String(error));
    // The student is told a project's own limits.
    if ("files" in error.values)
      error.values = { files: PROJECT_LIMITS.files, megabytes: PROJECT_LIMITS.bytes / MEGABYTE };
    throw error;
  }
}

/** @param {Map<string, Uint8Array>} tree @returns {string} the folders that wrap all of a program or a game */
function wrapperOf(tree) {
  const paths = [...tree.keys()];
  const entries = paths.filter((path) => [MANIFEST, "main.py"].includes(nameOf(path)));
  const folders = (entries.length ? entries : paths.filter(isPython)).map(folderOf);
  const [outermost = ""] = folders.sort((one, other) => one.length - other.length);
  return paths.every((path) => path.startsWith(outermost)) ? outermost : "";
}

/** @param {Map<string, Uint8Array>} tree */
function unwrapped(tree) {
  const { length } = wrapperOf(tree);
  return new Map([...tree].map(([path, bytes]) => [path.slice(length), bytes]));
}

/** @param {Map<string, Uint8Array>} tree @param {string | undefined} zipName @returns {Opened} */
function understood(tree, zipName) {
  if (!tree.size) throw new PageError("work.nothing_in_it");
  const [wrapper, inside] = [wrapperOf(tree), unwrapped(tree)];
  const name = zipName ? stemOf(zipName) : nameOf(wrapper.slice(0, -1));
  if (inside.has(MANIFEST)) {
    const work = gameIn(inside, zipName ?? MANIFEST);
    return { name: work.name || name, files: work.files, isWhole: true, work };
  }
  // A folder of modules that is dropped on a project is a package of it, and keeps its name.
  const kept = zipName || inside.has("main.py") ? inside : tree;
  const files = new Map([...kept].map(([path, bytes]) => [path, contentOf(path, bytes)]));
  return { name, files, isWhole: name !== "" && files.has("main.py"), work: null };
}
