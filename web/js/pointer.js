/** Passes the mouse and every finger on the board to Python, in canvas pixels. */
import { byId } from "./dom.js";
import { tell } from "./engine.js";
import { isFramed } from "./routes.js";
import { table } from "./table.js";

const board = byId("board");
const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));

/** @param {string} phase @param {MouseEvent & Partial<PointerEvent>} event @param {number} [wheel] */
function report(phase, event, wheel = 0) {
  const box = board.getBoundingClientRect();
  tell("pointer", {
    phase,
    finger: event.pointerId ?? 0,
    x: ((event.clientX - box.left) * canvas.width) / box.width,
    y: ((event.clientY - box.top) * canvas.height) / box.height,
    touch: event.pointerType === "touch" || event.pointerType === "pen",
    button: Math.max(0, event.button),
    wheel,
    time: event.timeStamp / 1000,
  });
}

export function watchPointer() {
  board.addEventListener("pointerdown", (event) => {
    board.focus({ preventScroll: true });
    board.setPointerCapture(event.pointerId);
    report("down", event);
  });
  for (const phase of /** @type {const} */ (["move", "up", "cancel", "leave"])) {
    board.addEventListener(`pointer${phase}`, (event) => report(phase, event));
  }
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would start the browser's own scrolling.
  board.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  const onWheel = (/** @type {WheelEvent} */ event) => {
    // Somebody scrolling through a course page should not get caught in a game.
    if (!table.status?.zooms || (isFramed && !document.hasFocus())) return;
    event.preventDefault();
    const notches = event.deltaMode ? event.deltaY / 3 : event.deltaY / (event.ctrlKey ? 20 : 100);
    report("wheel", event, Math.max(-3, Math.min(3, notches)));
  };
  board.addEventListener("wheel", onWheel, { passive: false });
}
