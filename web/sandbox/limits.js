/** Running out of room must be an error in the student's program, and not the end of the browser's tab. */

const MOST_MEMORY = 512 * 2 ** 20;
const MOST_DISK = 128 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

/** Past the limit, Python raises a MemoryError. */
export function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** Files lie outside Python's memory. Past the limit, it raises an OSError. @param {any} pyodide */
export function limitDisk({ FS, ERRNO_CODES }) {
  const { write } = FS;
  let used = 0;
  FS.write = (/** @type {any} */ stream, /** @type {unknown[]} */ ...rest) => {
    if (!FS.isFile(stream.node.mode)) return write(stream, ...rest);
    if (used > MOST_DISK) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    const before = stream.node.usedBytes;
    const written = write(stream, ...rest);
    used += stream.node.usedBytes - before;
    return written;
  };
}
