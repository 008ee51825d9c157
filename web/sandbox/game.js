/** The module `page` that the engine's browser host expects, with the real page at the far end of the port. */
import { listen, post, send } from "./port.js";

/** @type {(text: string, pixels?: Uint8Array) => void} */
let python = () => {};
/** @type {((time: number) => void) | null} */
let onFrame = null;

export const page = {
  /** @param {string} text */
  post: (text) => post("game", text),
  /** @param {NonNullable<typeof onFrame>} callback */
  requestFrame(callback) {
    onFrame = callback;
  },
  /** Unused here, where SDL shows whole pictures. */
  showPatch: null,
  /** @param {typeof python} receive */
  connect(receive) {
    python = receive;
  },
};

listen("game", (message, pixels) => python(JSON.stringify(message), pixels));
// A hidden frame gets no animation frames of its own, so the page passes on each of its.
listen("beat", ({ time }) => {
  const due = onFrame;
  onFrame = null;
  due?.(time);
  send("beaten");
});
