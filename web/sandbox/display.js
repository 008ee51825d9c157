/** The little of a page that SDL's browser driver asks for. Each picture that it shows goes to the real page. */
import { listen, send } from "./port.js";

/** A program that draws faster than the page can show skips pictures, rather than queueing them. */
const MOST_UNSHOWN = 2;
/** Milliseconds. A program that never waits hears no `shown`, and its pictures still go at this pace. */
const LONGEST_GAP = 40;

/** SDL hears the mouse here. */
export const canvas = Object.assign(new EventTarget(), {
  id: "canvas",
  width: 1,
  height: 1,
  style: {},
  // Emscripten listens for the wheel only where it finds this.
  onwheel: null,
  getBoundingClientRect: () => ({ left: 0, top: 0, width: canvas.width, height: canvas.height }),
});
/** SDL hears keys here, and a mouse button that is let go. */
export const host = Object.assign(new EventTarget(), {
  querySelector: () => canvas,
  body: {},
  documentElement: {},
});

/** @type {ImageData | null} SDL draws into the same one each time */
let held = null;
let unshown = 0;
let sentAt = 0;
let isIgnoring = false;

/** @param {boolean} shouldIgnore */
export function ignorePictures(shouldIgnore) {
  flushPicture();
  isIgnoring = shouldIgnore;
}

/** Send the newest picture, if it has been held back. */
export function flushPicture() {
  if (!held) return;
  send("frame", { width: held.width, height: held.height }, held.data.slice());
  held = null;
  unshown += 1;
  sentAt = performance.now();
}

/** @param {ImageData} picture */
function show(picture) {
  if (isIgnoring) return;
  held = picture;
  if (unshown < MOST_UNSHOWN || performance.now() - sentAt > LONGEST_GAP) flushPicture();
}

/** Only once Pyodide has seen that this is a worker. @param {any} module Emscripten's */
export function standInForThePage(module) {
  Object.assign(globalThis, { document: host, window: host, screen: { width: 1920, height: 1080 } });
  module.specialHTMLTargets.splice(1, 2, host, host);
  module.canvas = canvas;
  module.createContext = () => ({
    createImageData: (/** @type {number} */ width, /** @type {number} */ height) =>
      new ImageData(width, height),
    putImageData: show,
  });
}

listen("shown", () => {
  unshown -= 1;
  if (unshown < MOST_UNSHOWN) flushPicture();
});
