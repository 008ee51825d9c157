/**
 * Tells a screen reader's click on a cell from a real pointer's. The cells must take hits, or exploring by touch
 * would not find them. A real press goes on through them to the board, which alone acts on it.
 */
import { byId } from "../../common/dom.js";
import { focusBoard } from "../../game/focus.js";

const board = byId("board");

/** A screen reader's press has no button really down, so it cannot be captured. @param {PointerEvent} event */
function isReal(event) {
  const { left, right, top, bottom } = board.getBoundingClientRect();
  const { clientX: x, clientY: y, pointerId, pointerType, isTrusted } = event;
  if (!isTrusted) return false;
  if (pointerType === "touch" || pointerType === "pen") return true;
  if (x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1) return false;
  try {
    board.setPointerCapture(pointerId);
  } catch {
    return false;
  }
  return board.hasPointerCapture(pointerId);
}

/** @param {HTMLElement} grids @param {(cell: EventTarget | null) => void} press */
export function watchPresses(grids, press) {
  let isPointerInUse = false;
  grids.addEventListener("pointerdown", (event) => {
    isPointerInUse = isReal(event);
    if (!isPointerInUse) event.stopPropagation();
  });
  // The press may have begun before the cells were there, or on something that has gone since.
  const onRelease = (/** @type {PointerEvent} */ { target, pointerType }) => {
    if (pointerType === "touch" || !grids.contains(/** @type {Node} */ (target))) isPointerInUse = true;
  };
  addEventListener("pointerup", onRelease, true);
  const onKey = () => {
    isPointerInUse = false;
  };
  addEventListener("keydown", onKey, true);
  grids.addEventListener("mousedown", (event) => {
    if (!isPointerInUse) return;
    // Or the cell would take the focus.
    event.preventDefault();
    focusBoard();
  });
  grids.addEventListener("click", (event) => {
    if (event.detail === 0 || !event.isTrusted || !isPointerInUse) press(event.target);
  });
}
