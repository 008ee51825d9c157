/** The port to the Python that runs in this page's own thread, and so answers before `send` returns. */
import { byId, emit } from "../common/dom.js";
import { PageError } from "../common/errors.js";
import { showPatch } from "./patches.js";
import { heap, startRuntime } from "./runtime.js";

/** @type {((text: string, pixels?: Uint8Array) => void) | null} */
let python = null;
/** @type {[string, Uint8Array | undefined][]} */
const waiting = [];
let isInPython = false;

export const loading = { progress: 0 };
/** Showing every chunk that arrives would hold up the start. */
const PROGRESS_STEP = 0.02;

// The page may reply while Python is still in the middle of something; the reply waits its turn.
function whenPythonIsFree() {
  if (isInPython) return;
  isInPython = true;
  try {
    for (let next = waiting.shift(); next; next = waiting.shift()) python?.(...next);
  } finally {
    isInPython = false;
  }
}

/** @param {() => void} act */
function whilePythonWaits(act) {
  const wasInPython = isInPython;
  isInPython = true;
  try {
    act();
  } finally {
    isInPython = wasInPython;
    if (waiting.length) queueMicrotask(whenPythonIsFree);
  }
}

/** @param {number} progress */
function onProgress(progress) {
  if (progress < 1 && progress < loading.progress + PROGRESS_STEP) return;
  loading.progress = progress;
  emit("progress");
}

/** @type {import("./line.js").Port} */
export const mainThread = {
  send(message, pixels) {
    waiting.push([JSON.stringify(message), pixels]);
    whenPythonIsFree();
  },

  start: (hear, onStopped) =>
    new Promise((resolve, reject) => {
      const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
      const bridge = {
        /** @param {string} text */
        post: (text) => whilePythonWaits(() => hear(JSON.parse(text))),
        /** @param {(time: number) => void} callback */
        requestFrame: (callback) => requestAnimationFrame(callback),
        /** @param {number} address @param {number[]} patch */
        showPatch: (address, ...patch) => showPatch(canvas, heap(), address, patch),
        /** @param {NonNullable<typeof python>} receive */
        connect(receive) {
          python = receive;
          resolve();
        },
        /** @param {string} details */
        crashed(details) {
          const error = new PageError("page.start_failed", {}, details);
          reject(error);
          if (!python) return;
          python = null;
          onStopped(error);
        },
      };
      startRuntime({ canvas, bridge, onProgress }).catch(reject);
    }),
};
