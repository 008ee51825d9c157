/** Keeps one image of a started Python on the device. Having none is never an error. */

/**
 * @import { Archives, File } from "./pyodide.js"
 * @typedef {Archives & {memory: Uint8Array}} Image
 */

const HOME = new URL(".", location.href);
/** web/worker/worker.js knows this name too. */
const CACHE = `igroteka:${HOME.pathname}:image`;
const BLOCK_BYTES = 2 ** 16;
const NEWLINE = 10;

export class ImageStore {
  #address;

  /** An image fits only the release and the browser that made it. @param {string} release */
  constructor(release) {
    this.#address = new URL(`image?${new URLSearchParams({ release, browser: navigator.userAgent })}`, HOME);
  }

  async read() {
    try {
      const kept = await caches.match(this.#address, { cacheName: CACHE });
      if (!kept) return null;
      const bytes = new Uint8Array(await kept.arrayBuffer());
      return kept.headers.get("Checksum") === checksum(bytes) ? unpacked(bytes) : null;
    } catch {
      return null;
    }
  }

  /** @param {Image} image */
  async write(image) {
    await this.forget();
    try {
      const bytes = new Uint8Array(await packed(image).arrayBuffer());
      const cache = await caches.open(CACHE);
      await cache.put(this.#address, new Response(bytes, { headers: { Checksum: checksum(bytes) } }));
    } catch {
      // There is no room, and the next visit starts as this one did.
    }
  }

  async forget() {
    await caches.delete(CACHE).catch(() => {});
  }
}

/** A line of JSON that lists the pieces, and then the pieces. Memory that is all zeros is left out. @param {Image} image */
function packed({ memory, library, pygame, games }) {
  const blockAt = (/** @type {number} */ start) => memory.subarray(start, start + BLOCK_BYTES);
  const starts = [];
  for (let start = 0; start < memory.length; start += BLOCK_BYTES) {
    if (!isBlank(blockAt(start))) starts.push(start);
  }
  const listed = (/** @type {File[]} */ files) => files.map(({ path, bytes }) => [path, bytes.length]);
  const contents = [memory.length, starts, library.length, listed(pygame), listed(games)];
  const pieces = [...starts.map(blockAt), library, ...[...pygame, ...games].map(({ bytes }) => bytes)];
  return new Blob([JSON.stringify(contents), "\n", .../** @type {BlobPart[]} */ (pieces)]);
}

/** @param {Uint8Array<ArrayBuffer>} bytes @returns {Image} */
function unpacked(bytes) {
  let place = bytes.indexOf(NEWLINE) + 1;
  const contents = new TextDecoder().decode(bytes.subarray(0, place));
  const [memoryBytes, starts, libraryBytes, pygame, games] = JSON.parse(contents);
  const next = (/** @type {number} */ length) => {
    place += length;
    return bytes.subarray(place - length, place);
  };
  const memory = new Uint8Array(memoryBytes);
  for (const start of starts) memory.set(next(Math.min(BLOCK_BYTES, memoryBytes - start)), start);
  // Copies, because a file stays for the whole visit and would keep all of `bytes` alive.
  const file = (/** @type {[string, number]} */ [path, length]) => ({ path, bytes: next(length).slice() });
  return { memory, library: next(libraryBytes), pygame: pygame.map(file), games: games.map(file) };
}

/** @param {Uint8Array} bytes */
function wordsOf(bytes) {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
}

/** @param {Uint8Array} block */
function isBlank(block) {
  const words = wordsOf(block);
  for (let index = 0; index < words.length; index++) if (words[index]) return false;
  return true;
}

/** Python would not notice a damaged image until it went wrong in mid-game. @param {Uint8Array} bytes */
function checksum(bytes) {
  const words = wordsOf(bytes);
  let sum = bytes.length;
  for (let index = 0; index < words.length; index++) sum = (Math.imul(sum, 31) + words[index]) | 0;
  return `${sum} ${bytes.subarray(-3)}`;
}
