/** Keeps what the player does to a plain program until it asks for events, and then tells SDL as a page would. */
import { canvas, flushPicture, host, ignorePictures } from "./display.js";
import { listen } from "./port.js";
import { offer } from "./python.js";

const MOST_WAITING = 2000;
const HEARD_BY_HOST = /^(key|mouseup|focus|blur)/;

/** A key and its character are one message, or the program could ask for events between them.
 * @typedef {{type: string, code?: string, typed?: string}} Input */

/** @type {Input[]} */
const waiting = [];

listen("input", (event) => {
  if (event.type === "mousemove" && waiting.at(-1)?.type === event.type) waiting.pop();
  if (waiting.push(event) > MOST_WAITING) waiting.shift();
});

/** @param {Input} input */
function dispatch({ type, typed, ...fields }) {
  const touches = type.startsWith("touch") && {
    touches: [fields],
    changedTouches: [fields],
    targetTouches: [],
  };
  (HEARD_BY_HOST.test(type) ? host : canvas).dispatchEvent(Object.assign(new Event(type), touches || fields));
  if (typed) host.dispatchEvent(Object.assign(new Event("keypress"), { charCode: typed.codePointAt(0) }));
}

/** pygame remembers one character for each key, so this stops short of a key that is let go and types again.
 * @returns {boolean} whether the window's close button was pressed */
function deliverInput() {
  const released = new Set();
  const again = waiting.findIndex(({ type, code, typed }) => {
    if (type === "keyup") released.add(code);
    return typed && released.has(code);
  });
  const events = waiting.splice(0, again < 0 ? waiting.length : again);
  events.forEach(dispatch);
  return events.some(({ type }) => type === "close");
}

const hasInput = () => waiting.length > 0;

/** @param {number} width @param {number} height */
function setDesktop(width, height) {
  Object.assign(globalThis, { screen: { width, height } });
  Object.assign(host, { innerWidth: width, innerHeight: height });
  // A worker has no game pads, and without this `pygame.joystick.init()` would fail.
  Object.assign(navigator, { getGamepads: () => [] });
}

offer({ deliverInput, hasInput, flushPicture, ignorePictures, setDesktop });
