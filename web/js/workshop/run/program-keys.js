/** A plain program's keyboard. Tab and the browser's own shortcuts pass. */

/** @typedef {(event: {type: string} & Record<string, unknown>) => void} Tell */

/** With no modifier, these are still the browser's. */
const BROWSER_KEYS = /^(Tab|F[5-9]|F1\d|Browser.*|Audio.*|Media.*)$/;
/** What `keyCode` is while an input method or a dead key is at work. */
const NO_KEY_CODE = [0, 229];

/** SDL takes `event.key` from the old `keyCode`, which is the Latin letter's in every layout.
 * @param {KeyboardEvent} event */
function describe({ key, code, keyCode, location }) {
  const byPlace = code.match(/^(?:Key|Digit)(.)$/)?.[1].charCodeAt(0) ?? 0;
  return { key, code, location, keyCode: NO_KEY_CODE.includes(keyCode) ? byPlace : keyCode };
}

/** @param {HTMLElement} element @param {Tell} tell @param {AbortSignal} signal */
export function watchKeys(element, tell, signal) {
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const hasControl = event.ctrlKey || event.metaKey;
    if (hasControl && event.key === "Enter") return;
    // Windows reports AltGr, which types a character, as Ctrl with Alt.
    const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
    const isCharacter = [...event.key].length === 1;
    const typed = isCharacter && !isCommand ? event.key : "";
    tell({ type: "keydown", ...describe(event), typed });
    if (!hasControl && !event.altKey && !BROWSER_KEYS.test(event.key)) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  function onKeyUp(event) {
    tell({ type: "keyup", ...describe(event) });
    // A Mac says nothing of the keys that are let go while Cmd is down. At a blur SDL lets go of them all.
    if (event.key === "Meta") for (const type of ["blur", "focus"]) tell({ type });
  }

  element.addEventListener("keydown", onKeyDown, { signal });
  element.addEventListener("keyup", onKeyUp, { signal });
  element.addEventListener("focusin", () => tell({ type: "focus" }), { signal });
  element.addEventListener("focusout", () => tell({ type: "blur" }), { signal });
}
