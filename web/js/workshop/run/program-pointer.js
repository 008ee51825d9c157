/** A plain program's mouse and fingers, in its window's pixels. SDL makes a mouse of the first finger. */

/** Each button's bit in `event.buttons`. */
const BUTTON_BITS = [1, 4, 2];
const TOUCHES = {
  pointerdown: "touchstart",
  pointermove: "touchmove",
  pointerup: "touchend",
  pointercancel: "touchend",
};
const NOTCH_PIXELS = 100;
const NOTCH_LINES = 3;

/**
 * @param {HTMLElement} element the picture fills it
 * @param {HTMLCanvasElement} canvas
 * @param {import("./program-keys.js").Tell} tell
 * @param {AbortSignal} signal
 */
export function watchPointer(element, canvas, tell, signal) {
  let held = 0;

  /** @param {MouseEvent} event */
  function placeOf(event) {
    const box = element.getBoundingClientRect();
    const within = (/** @type {number} */ share, /** @type {number} */ side) =>
      Math.max(0, Math.min(Math.floor(share * side), side - 1));
    return {
      clientX: within((event.clientX - box.left) / box.width, canvas.width),
      clientY: within((event.clientY - box.top) / box.height, canvas.height),
    };
  }

  /** While one button is down, the others come and go as moves. @param {PointerEvent} event */
  function onMouse(event) {
    const place = placeOf(event);
    tell({ type: "mousemove", ...place });
    // A drag that began elsewhere is no press.
    if (!held && event.type !== "pointerdown") return;
    BUTTON_BITS.forEach((bit, button) => {
      if ((held ^ event.buttons) & bit)
        tell({ type: held & bit ? "mouseup" : "mousedown", button, ...place });
    });
    held = event.buttons;
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    // Somebody scrolling past should not get caught.
    if (event.ctrlKey || !element.contains(document.activeElement)) return;
    event.preventDefault();
    const notch = event.deltaMode ? NOTCH_LINES : NOTCH_PIXELS;
    // SDL counts notches across, and pixels down.
    tell({
      type: "wheel",
      deltaMode: 0,
      deltaX: event.deltaX / notch,
      deltaY: (event.deltaY / notch) * NOTCH_PIXELS,
    });
  }

  for (const [type, touch] of Object.entries(TOUCHES)) {
    const onPointer = (/** @type {PointerEvent} */ event) => {
      if (event.pointerType !== "touch") onMouse(event);
      else tell({ type: touch, identifier: event.pointerId, ...placeOf(event) });
    };
    element.addEventListener(/** @type {"pointerdown"} */ (type), onPointer, { signal });
  }
  for (const crossing of /** @type {const} */ (["enter", "leave"])) {
    const onCross = (/** @type {PointerEvent} */ event) => {
      if (event.pointerType !== "touch") tell({ type: `mouse${crossing}`, ...placeOf(event) });
    };
    element.addEventListener(`pointer${crossing}`, onCross, { signal });
  }
  element.addEventListener("wheel", onWheel, { signal, passive: false });
}
