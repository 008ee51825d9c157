/**
 * Reads a zip that anybody may have made. fflate inflates; its own reader is not used, because that believes
 * the sizes that a zip states, checks no checksum, and cannot tell that an entry is encrypted.
 */
import { Inflate } from "fflate";
import { PageError } from "../../common/errors.js";
import { checksum } from "./contents.js";
import { holdToLimits, PROJECT_LIMITS } from "./limits.js";
import { isPython, tidyPath, withoutLitter } from "./paths.js";
import { likelyName, nameReaderFor } from "./zip-names.js";

/**
 * @typedef {object} Entry
 * @property {Uint8Array} name
 * @property {boolean} isNameUtf8
 * @property {boolean} isEncrypted
 * @property {number} method
 * @property {number} crc
 * @property {number} size
 * @property {number} packedSize
 * @property {number} at where its own header is
 */

const SIGNATURES = { header: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, wideEndLocator: 0x07064b50 };
const FLAGS = { encrypted: 0x0001, utf8: 0x0800 };
const EXTRAS = { wide: 0x0001, unicodeName: 0x7075 };
const [STORED, DEFLATED] = [0, 8];
const SEE_WIDE_FIELD = 0xffffffff;
const LONGEST_END = 22 + 0xffff + 20;
/** Room to list a whole virtual environment, which is passed over. */
const LONGEST_DIRECTORY = 16 * 2 ** 20;
/** Deflate expands a thousandfold at most, so a bomb is found out within a few megabytes. */
const SLICE = 8192;

/** @param {Blob} blob @param {number} start @param {number} length */
async function viewOf(blob, start, length) {
  return new DataView(await blob.slice(start, start + length).arrayBuffer());
}

/** @param {Blob} blob */
export async function isZip(blob) {
  const start = await viewOf(blob, 0, 4);
  return start.byteLength === 4 && [SIGNATURES.header, SIGNATURES.end].includes(start.getUint32(0, true));
}

/**
 * Its files, less folders and litter. Nothing is inflated unless the stated sizes are within the limits.
 * @param {Blob} zip @param {string} name for messages @param {import("./limits.js").Limits} [limits]
 * @returns {Promise<Map<string, Uint8Array>>} by tidy path; a PageError says what is wrong
 */
export async function readZip(zip, name, limits = PROJECT_LIMITS) {
  const entries = await listZip(zip, name, limits);
  const contents = [];
  for (const entry of entries) contents.push(await readFromZip(zip, name, entry));
  return byPath(entries, contents, name);
}

/**
 * Its entries, less folders and litter, for whoever reads them one at a time.
 * @param {Blob} zip @param {string} name @param {import("./limits.js").Limits} limits
 */
export function listZip(zip, name, limits) {
  return orDamaged(name, async () => {
    const listed = await readDirectory(zip, name, limits);
    const entries = withoutLitter(listed, (entry) => likelyName(entry.name));
    if (entries.some((entry) => entry.isEncrypted)) throw new PageError("work.zip_encrypted", { name });
    if (entries.some(({ method }) => method !== STORED && method !== DEFLATED))
      throw new PageError("work.zip_method", { name });
    // Packing adds little to any honest file; but many entries could all point at one long stream.
    holdToLimits(
      entries.map(({ size, packedSize }) => Math.max(size, packedSize * 0.8)),
      limits,
    );
    return entries;
  });
}

/** @param {Blob} zip @param {string} name @param {Entry} entry */
export function readFromZip(zip, name, entry) {
  return orDamaged(name, () => unpack(zip, entry));
}

/** @template T @param {string} name @param {() => Promise<T>} read */
async function orDamaged(name, read) {
  try {
    return await read();
  } catch (error) {
    throw error instanceof PageError ? error : new PageError("work.zip_damaged", { name }, String(error));
  }
}

/** @param {Blob} zip @param {string} name @param {import("./limits.js").Limits} limits */
async function readDirectory(zip, name, limits) {
  const tail = await viewOf(zip, Math.max(0, zip.size - LONGEST_END), LONGEST_END);
  let end = tail.byteLength - 22;
  while (end >= 0 && tail.getUint32(end, true) !== SIGNATURES.end) end--;
  if (end < 0) throw new PageError((await isZip(zip)) ? "work.zip_cut" : "work.not_zip", { name });
  let [length, start] = [12, 16].map((at) => tail.getUint32(end + at, true));
  if (end >= 20 && tail.getUint32(end - 20, true) === SIGNATURES.wideEndLocator) {
    const wide = await viewOf(zip, Number(tail.getBigUint64(end - 12, true)), 56);
    [length, start] = [40, 48].map((at) => Number(wide.getBigUint64(at, true)));
  }
  if (length > LONGEST_DIRECTORY) throw new PageError("work.too_many", { files: limits.files });
  const directory = await viewOf(zip, start, length);
  const entries = [];
  for (let at = 0; at < length; ) {
    const { entry, next } = readEntry(directory, at);
    entries.push(entry);
    at = next;
  }
  return entries;
}

/** @param {DataView} directory @param {number} start @returns {{entry: Entry, next: number}} */
function readEntry(directory, start) {
  const short = (/** @type {number} */ at) => directory.getUint16(start + at, true);
  const long = (/** @type {number} */ at) => directory.getUint32(start + at, true);
  const bytes = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8Array(directory.buffer, start + at, length);
  if (long(0) !== SIGNATURES.entry) throw new Error("The directory is not where it is said to be.");
  let name = bytes(46, short(28));
  let isNameUtf8 = (short(8) & FLAGS.utf8) !== 0;
  let numbers = [long(24), long(20), long(42)];
  const extrasEnd = 46 + short(28) + short(30);
  for (let at = 46 + short(28); at + 4 <= extrasEnd; at += 4 + short(at + 2)) {
    if (short(at) === EXTRAS.unicodeName && short(at + 2) > 5)
      [name, isNameUtf8] = [bytes(at + 9, short(at + 2) - 5), true];
    if (short(at) !== EXTRAS.wide) continue;
    let used = 0;
    const nextWide = () => Number(directory.getBigUint64(start + at + 4 + 8 * used++, true));
    numbers = numbers.map((number) => (number === SEE_WIDE_FIELD ? nextWide() : number));
  }
  const [size, packedSize, at] = numbers;
  const entry = {
    name,
    isNameUtf8,
    isEncrypted: (short(8) & FLAGS.encrypted) !== 0,
    method: short(10),
    crc: long(16),
    size,
    packedSize,
    at,
  };
  return { entry, next: start + extrasEnd + short(32) };
}

/** @param {Blob} zip @param {Entry} entry */
async function unpack(zip, { at, method, crc, size, packedSize }) {
  const header = await viewOf(zip, at, 30);
  const start = at + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const packed = new Uint8Array((await viewOf(zip, start, packedSize)).buffer);
  const bytes = method === STORED ? packed : inflated(packed, size);
  if (bytes.length !== size || checksum(bytes) !== crc) throw new Error("An entry fails its checksum.");
  return bytes;
}

/** @param {Uint8Array} packed @param {number} size more than this is an error */
export function inflated(packed, size) {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += SLICE)
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  return length === size ? bytes : bytes.slice(0, length);
}

/** @param {Entry[]} entries @param {Uint8Array[]} contents @param {string} zipName */
function byPath(entries, contents, zipName) {
  const unclear = entries.filter(({ isNameUtf8 }) => !isNameUtf8).map(({ name }) => name);
  const python = contents.filter((_, at) => isPython(likelyName(entries[at].name)));
  const readName = nameReaderFor(unclear, python.map((bytes) => new TextDecoder().decode(bytes)).join("\n"));
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  for (const [at, { name, isNameUtf8 }] of entries.entries()) {
    const path = tidyPath(isNameUtf8 ? likelyName(name) : readName(name));
    if (files.has(path)) throw new PageError("work.name_twice", { name: `${zipName}: ${path}` });
    files.set(path, contents[at]);
  }
  return files;
}
