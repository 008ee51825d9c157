// Reads the builder's own zip files with the browser's decompressor, which is far quicker than Python's.

const ENTRY_SIGNATURE = 0x04034b50;
const HEADER_BYTES = 30;

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflate(bytes) {
  const packed = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (new Response(bytes).body);
  return new Uint8Array(
    await new Response(packed.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer(),
  );
}

/**
 * @param {Uint8Array<ArrayBuffer>} zip
 * @returns {Promise<{path: string, bytes: Uint8Array<ArrayBuffer>}[]>}
 */
export async function unzip(zip) {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const entries = [];
  for (let offset = 0; view.getUint32(offset, true) === ENTRY_SIGNATURE; ) {
    const isStored = view.getUint16(offset + 8, true) === 0;
    const pathEnd = offset + HEADER_BYTES + view.getUint16(offset + 26, true);
    const start = pathEnd + view.getUint16(offset + 28, true);
    const path = new TextDecoder().decode(zip.subarray(offset + HEADER_BYTES, pathEnd));
    offset = start + view.getUint32(offset + 18, true);
    entries.push({ path, isStored, packed: zip.subarray(start, offset) });
  }
  if (entries.length === 0) throw new Error("This is not a zip file.");
  return Promise.all(
    entries.map(async ({ path, isStored, packed }) => ({
      path,
      bytes: isStored ? packed : await inflate(packed),
    })),
  );
}

/** The builder packs many small files as one piece: a zip inside a zip. @param {Uint8Array<ArrayBuffer>} zip */
export async function innerZip(zip) {
  const [inner] = await unzip(zip);
  return inner.bytes;
}
