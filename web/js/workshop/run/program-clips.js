/** The recordings that a plain program has loaded. They come from the sandbox, so what they may cost is bounded. */

const MOST_CLIPS = 1000;
const MOST_BYTES = 64 * 2 ** 20;
const LONGEST_SECONDS = 600;
/** Of all the clips together, each counted once for every channel that it has. */
const MOST_SECONDS = 2400;
const PROBE_MILLISECONDS = 3000;
const SAMPLE_RATE = 44100;

/** A small file can hold hours of sound, so its length is read before it is decoded.
 * @param {Uint8Array<ArrayBuffer>} bytes @returns {Promise<number>} 0 if the browser does not say */
function statedSeconds(bytes) {
  const probe = Object.assign(new Audio(), {
    preload: "metadata",
    src: URL.createObjectURL(new Blob([bytes])),
  });
  let timer = 0;
  return new Promise((resolve) => {
    probe.onloadedmetadata = probe.onerror = resolve;
    timer = setTimeout(resolve, PROBE_MILLISECONDS);
  }).then(() => {
    clearTimeout(timer);
    const { duration, src } = probe;
    probe.removeAttribute("src");
    probe.load();
    URL.revokeObjectURL(src);
    return Number.isFinite(duration) ? duration : 0;
  });
}

export class Clips {
  /** @type {Map<number, Promise<AudioBuffer | null>>} */
  #clips = new Map();
  /** @type {Promise<unknown>} one is decoded at a time */
  #last = Promise.resolve();
  #waitingBytes = 0;
  #seconds = 0;
  #isClosed = false;

  /** @param {number} number @param {Uint8Array<ArrayBuffer>} bytes
   * @returns {Promise<AudioBuffer | null>} null if there is no room for it; it rejects what cannot be decoded */
  async add(number, bytes) {
    const size = bytes.length;
    if (this.#clips.has(number) || this.#clips.size >= MOST_CLIPS || this.#waitingBytes + size > MOST_BYTES)
      return null;
    this.#waitingBytes += size;
    const clip = this.#last.then(() => this.#decode(bytes));
    const settled = clip.catch(() => null);
    this.#last = settled.then(() => (this.#waitingBytes -= size));
    this.#clips.set(number, settled);
    return clip;
  }

  /** @param {number} number */
  async get(number) {
    return (await this.#clips.get(number)) ?? null;
  }

  /** @param {number} number */
  async forget(number) {
    const clip = this.get(number);
    this.#clips.delete(number);
    const buffer = await clip;
    if (buffer) this.#seconds -= buffer.duration * buffer.numberOfChannels;
  }

  close() {
    this.#isClosed = true;
    this.#clips.clear();
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async #decode(bytes) {
    if (!bytes.length) throw new RangeError("An empty file");
    if (this.#isClosed || (await statedSeconds(bytes)) > LONGEST_SECONDS) return null;
    const buffer = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer);
    const seconds = this.#seconds + buffer.duration * buffer.numberOfChannels;
    if (buffer.duration > LONGEST_SECONDS || seconds > MOST_SECONDS) return null;
    this.#seconds = seconds;
    return buffer;
  }
}
