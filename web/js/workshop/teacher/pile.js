/**
 * Finds the hand-ins among files, folders and zips. Only what each says about itself is kept: its code is read
 * again when it is wanted, so a whole school's pile takes little memory.
 */
import { PageError } from "../../common/errors.js";
import { HAND_IN_MEGABYTES, handInFileName, readHandIn } from "../school/hand-in.js";
import { MANIFEST } from "../work/archive.js";
import { checksum } from "../work/contents.js";
import { MEGABYTE } from "../work/limits.js";
import { withoutLitter } from "../work/paths.js";
import { isZip, listZip, readFromZip } from "../work/unzip.js";
import { likelyName, nameReaderFor } from "../work/zip-names.js";

/**
 * @import { Entry } from "../work/unzip.js"
 *
 * @typedef {object} Given a file, perhaps inside a zip
 * @property {string} name
 * @property {number} size
 * @property {() => Promise<Blob>} open
 *
 * @typedef {object} Paper one hand-in
 * @property {string} path through every folder and zip
 * @property {string} name the student's, as typed
 * @property {number} madeAt
 * @property {{game: string, number: number, sawSolution: boolean}[]} works
 * @property {number} size
 * @property {number} checksum
 * @property {() => Promise<Blob>} open
 *
 * @typedef {{path: string, error: PageError}} Reject a file that gives no marks
 * @typedef {Paper | Reject} Found
 * @typedef {{files: number, bytes: number, heldBytes: number}} Spent
 */

export const LIMITS = { students: 1000, files: 20_000, megabytes: 4096 };
/** A zip inside another is held in memory, and must not use up the room of the whole class. */
const INNER = { files: 2000, megabytes: 256, megabytesHeld: 512, depth: 4 };
/** Not worth reading. Some of these are zips inside. */
const SURELY_OTHER =
  /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|pages|png|jpe?g|gif|webp|heic|mp[34]|mov|wav|exe|jar|whl)$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz)$/i;
const ZIP = /\.zip$/i;

/** @param {Found} found @returns {found is Paper} */
export const isPaper = (found) => !("error" in found);

/**
 * @param {File[]} files a file of a dropped folder has its path as its name
 * @param {Spent} spent by the table so far; what is read is added to it
 * @param {{signal?: AbortSignal, onProgress?: () => void}} [watch]
 * @returns {Promise<Found[]>} a PageError says that these are too many
 */
export async function readPile(files, spent, { signal, onProgress } = {}) {
  /** @param {Given} file @param {number} depth @returns {Promise<Found[]>} with paths that follow the file's own */
  async function search(file, depth) {
    signal?.throwIfAborted();
    onProgress?.();
    try {
      refuseUnread(file, depth);
      const blob = await file.open();
      if (ZIP.test(file.name) || (await isZip(blob))) return await searchZip(blob, file.name, depth);
      return [await paperOf(blob, file)];
    } catch (error) {
      signal?.throwIfAborted();
      return [{ path: "", error: error instanceof PageError ? error : new PageError("hand_in.unreadable") }];
    }
  }

  /** @param {Blob} zip @param {string} name @param {number} depth */
  async function searchZip(zip, name, depth) {
    if (depth >= INNER.depth) throw new PageError("class.too_deep");
    const entries = await listWithin(zip, name, depth);
    const held = depth ? zip.size : 0;
    if (spent.heldBytes + held > INNER.megabytesHeld * MEGABYTE) throw new PageError("class.inner_too_large");
    if (!spend(spent, entries)) throw new PageError("class.too_many", LIMITS);
    /** @type {Found[][]} */
    const inside = [];
    for (const entry of entries) {
      const open = () => unpacked(zip, entry);
      inside.push(await search({ name: likelyName(entry.name), size: entry.size, open }, depth + 1));
    }
    const papers = inside.flat().filter(isPaper);
    if (papers.length) spent.heldBytes += held;
    else if (entries.some((entry) => likelyName(entry.name) === MANIFEST))
      throw new PageError("hand_in.is_download");
    if (!entries.length) throw new PageError("hand_in.empty");
    return named(entries, inside, papers);
  }

  const wanted = withoutLitter(files, (file) => file.name);
  if (!spend(spent, wanted)) throw new PageError("class.too_much", LIMITS);
  const found = [];
  for (const file of wanted) {
    const inside = await search({ name: file.name, size: file.size, open: async () => file }, 0);
    for (const each of inside) found.push({ ...each, path: file.name + each.path });
  }
  return found;
}

/** @param {Given} file @param {number} depth */
function refuseUnread({ name, size }, depth) {
  if (SURELY_OTHER.test(name)) throw new PageError("hand_in.not_one");
  if (OTHER_ARCHIVE.test(name)) throw new PageError("work.not_zip");
  if (!size) throw new PageError(/\.py$/i.test(name) ? "hand_in.not_one" : "hand_in.empty");
  if (!depth) return;
  if (ZIP.test(name) && size > INNER.megabytes * MEGABYTE) throw new PageError("class.inner_too_large");
  if (!ZIP.test(name) && size > HAND_IN_MEGABYTES * MEGABYTE)
    throw new PageError("hand_in.too_large", { megabytes: HAND_IN_MEGABYTES });
}

/** @param {Blob} zip @param {string} name @param {number} depth */
async function listWithin(zip, name, depth) {
  try {
    return await listZip(zip, name, depth ? INNER : LIMITS);
  } catch (error) {
    if (!(error instanceof PageError && ["work.too_many", "work.too_large"].includes(error.key))) throw error;
    throw depth ? new PageError("class.inner_too_large") : new PageError("class.too_many", LIMITS);
  }
}

/** @param {Blob} zip @param {Entry} entry */
async function unpacked(zip, entry) {
  try {
    return new Blob([await readFromZip(zip, "", entry)]);
  } catch (error) {
    const isGone = /^Not\w+Error/.test(PageError.from(error).details);
    throw new PageError(isGone ? "hand_in.unreadable" : "class.entry_damaged");
  }
}

/** @param {Spent} spent @param {{size: number}[]} files @returns {boolean} false if there is no room */
function spend(spent, files) {
  const bytes = files.reduce((sum, { size }) => sum + size, spent.bytes);
  if (spent.files + files.length > LIMITS.files || bytes > LIMITS.megabytes * MEGABYTE) return false;
  Object.assign(spent, { files: spent.files + files.length, bytes });
  return true;
}

/** @param {Blob} blob @param {Given} file @returns {Promise<Paper>} */
async function paperOf(blob, { name: fileName, size, open }) {
  const { name, madeAt, works } = await readHandIn(blob, fileName);
  return {
    path: "",
    name,
    madeAt,
    works: works.map(({ game, number, sawSolution }) => ({ game, number, sawSolution })),
    size,
    checksum: checksum(new Uint8Array(await blob.arrayBuffer())),
    open,
  };
}

/**
 * The names that students typed tell which code page the zip's names are in.
 * @param {Entry[]} entries @param {Found[][]} inside for each @param {Paper[]} papers
 */
function named(entries, inside, papers) {
  const unclear = entries.filter(({ isNameUtf8 }) => !isNameUtf8).map(({ name }) => name);
  const readName = nameReaderFor(unclear, papers.slice(0, 100).map(handInFileName).join("\n"));
  return entries.flatMap(({ name, isNameUtf8 }, at) => {
    const path = (isNameUtf8 ? likelyName : readName)(name).replaceAll("\\", "/");
    return inside[at].map((each) => ({ ...each, path: `/${path}${each.path}` }));
  });
}
