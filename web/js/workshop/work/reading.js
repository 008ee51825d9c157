/** Reads what a student opens: loose files, folders and zips. */
import { PageError } from "../../common/errors.js";
import { gameIn, MANIFEST } from "./archive.js";
import { uncopied } from "./copied-file.js";
import { contentOf } from "./decoding.js";
import { holdToLimits, PROJECT_LIMITS } from "./limits.js";
import { folderOf, isPython, nameOf, stemOf, tidyPath, withoutLitter } from "./paths.js";
import { readZip } from "./unzip.js";

/**
 * @import { Work } from "./archive.js"
 * @import { Files } from "./contents.js"
 * @typedef {object} Opened
 * @property {string} name for a project made of it
 * @property {string} folder that wrapped the files, such as `snake/`; or empty
 * @property {Files} files
 * @property {boolean} isWhole it came as a zip or a folder with a `main.py`
 * @property {Work | null} work a game that the Studio downloaded
 */

/** A game's zip also holds the engine. */
const OPENING_LIMITS = { ...PROJECT_LIMITS, spare: { files: 200, megabytes: 2 } };

const isArchive = (/** @type {File} */ file) => /^[^/]*\.zip$/i.test(file.name);

/** @param {Iterable<File>} given a file of a dropped folder has its path as its name @returns {Promise<Opened>} */
export async function readOpened(given) {
  const wanted = withoutLitter([...given], (file) => file.name);
  if (wanted.length === 1 && /^[^/]*\.(rar|7z|tar|tgz|tar\.gz)$/i.test(wanted[0].name))
    throw new PageError("work.not_zip", { name: wanted[0].name });
  try {
    const files = wanted.length === 1 ? [await uncopied(wanted[0])] : wanted;
    return understood(await treeOf(files), files.find(isArchive)?.name);
  } catch (error) {
    throw error instanceof PageError ? error : new PageError("work.unreadable", {}, String(error));
  }
}

/** @param {File[]} files */
async function treeOf(files) {
  holdToLimits(
    files.map((file) => (isArchive(file) ? 0 : file.size)),
    OPENING_LIMITS,
  );
  /** @type {Map<string, Uint8Array>} */
  const tree = new Map();
  for (const file of files) {
    const found = isArchive(file)
      ? await readZip(file, file.name, OPENING_LIMITS)
      : new Map([[tidyPath(file.name), new Uint8Array(await file.arrayBuffer())]]);
    for (const [written, bytes] of files.length > 1 && isArchive(file) ? unwrapped(found) : found) {
      const path = withPlainEnding(written, !isArchive(file));
      if (tree.has(path)) throw new PageError("work.name_twice", { name: path });
      tree.set(path, bytes);
    }
    holdToLimits(
      [...tree.values()].map((bytes) => bytes.length),
      OPENING_LIMITS,
    );
  }
  return tree;
}

/** Windows minds no case, and Notepad adds `.txt` unasked. @param {string} path @param {boolean} isLoose */
export function withPlainEnding(path, isLoose) {
  const meant = isLoose ? path.replace(/(\.py|\.toml)\.txt$/i, "$1") : path;
  return meant.replace(/\.pyw?$/i, ".py").replace(/\.toml$/i, ".toml");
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
    return { name: work.name || name, folder: wrapper, files: work.files, isWhole: true, work };
  }
  const files = new Map([...inside].map(([path, bytes]) => [path, contentOf(path, bytes)]));
  return { name, folder: wrapper, files, isWhole: name !== "" && files.has("main.py"), work: null };
}
