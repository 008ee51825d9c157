// SDL copies its whole window to the canvas at every update. This copies one patch, straight from Python's memory.

const OPAQUE = 0xff000000;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ArrayBuffer} memory
 * @param {number} address where SDL keeps the window's pixels, four bytes each
 * @param {number[]} patch its left, top, width and height
 */
export function showPatch(canvas, memory, address, [left, top, width, height]) {
  const across = canvas.width;
  const pixels = new Int32Array(memory, address, across * canvas.height);
  // SDL has no use for each fourth byte, which the browser takes for opacity.
  for (let row = top; row < top + height; row++) {
    const start = row * across + left;
    for (let at = start, end = start + width; at < end; at++) pixels[at] |= OPAQUE;
  }
  const picture = new ImageData(new Uint8ClampedArray(memory, address, pixels.byteLength), across);
  canvas.getContext("2d")?.putImageData(picture, 0, 0, left, top, width, height);
}
