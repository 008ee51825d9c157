/** A box that waits for one key. As an application, it gets the keys that a screen reader would keep. */
import { el, icon } from "../../common/dom.js";

/**
 * @param {string} label
 * @param {(press: KeyboardEvent) => void} onKey
 * @param {(by: "Escape" | "Tab" | "blur") => void} onLeft
 */
export function keyCatcher(label, onKey, onLeft) {
  /** @type {KeyboardEvent | null} */
  let last = null;

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    // Shift+Tab too: no box may hold the focus against it.
    if (event.key === "Tab") return onLeft("Tab");
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === "Escape") onLeft("Escape");
    else last = event;
  }

  // On release, a chord is whole, and the key can no longer press the button that has the focus next.
  function onkeyup() {
    const press = last;
    last = null;
    if (press) onKey(press);
  }

  const attributes = { class: "key-catcher", tabindex: 0, role: "application", "aria-label": label };
  return el("div", { ...attributes, onkeydown, onkeyup, onblur: () => onLeft("blur") }, icon("keyboard"));
}
