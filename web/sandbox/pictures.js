/** The browser's picture decoders, for a plain program. */
import { offer } from "./python.js";

const MOST_PIXELS = 32_000_000;

/** A canvas multiplies colours by their alpha and so rounds them; a video frame keeps them. @param {ImageBitmap} bitmap */
async function exactPixels(bitmap) {
  const frame = new VideoFrame(bitmap, { timestamp: 0 });
  try {
    if (!/^(RGB|BGR)A$/.test(frame.format ?? "")) throw new TypeError(`No alpha in ${frame.format}`);
    const pixels = new Uint8Array(bitmap.width * bitmap.height * 4);
    await frame.copyTo(pixels);
    return { pixels, order: frame.format };
  } finally {
    frame.close();
  }
}

/** @param {ImageBitmap} bitmap */
function canvasPixels(bitmap) {
  const { width, height } = bitmap;
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );
  context.drawImage(bitmap, 0, 0);
  return { pixels: context.getImageData(0, 0, width, height).data, order: "RGBA" };
}

/** @param {Uint8Array<ArrayBuffer>} content @returns {Promise<object | undefined>} nothing if it is no picture */
async function decodePicture(content) {
  const asStored = /** @type {const} */ ({ premultiplyAlpha: "none", colorSpaceConversion: "none" });
  const bitmap = await createImageBitmap(new Blob([content]), asStored).catch(() => undefined);
  if (!bitmap) return undefined;
  const { width, height } = bitmap;
  try {
    if (width * height > MOST_PIXELS) return { width, height, pixels: undefined };
    return { width, height, ...(await exactPixels(bitmap).catch(() => canvasPixels(bitmap))) };
  } finally {
    bitmap.close();
  }
}

offer({ decodePicture });
