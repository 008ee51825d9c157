/** Keeps what the player does to a plain program until it asks for events, and then tells SDL as a page would. */
import { canvas, flushPicture, host, ignorePictures } from "./display.js";
import { listen } from "./port.js";
import { offer } from "./python.js";

const MOST_WAITING = 2000;
const HEARD_BY_HOST = /^(key|mouseup|focus|blur)/;

/** @type {{type: string}[]} */
const waiting = [];

listen("input", (event) => {
  if (event.type === "mousemove" && waiting.at(-1)?.type === event.type) waiting.pop();
  if (waiting.push(event) > MOST_WAITING) waiting.shift();
});

/** @returns {boolean} whether the window's close button was pressed */
function deliverInput() {
  const events = waiting.splice(0);
  for (const { type, ...fields } of events) {
    const touches = type.startsWith("touch") && {
      touches: [fields],
      changedTouches: [fields],
      targetTouches: [],
    };
    (HEARD_BY_HOST.test(type) ? host : canvas).dispatchEvent(
      Object.assign(new Event(type), touches || fields),
    );
  }
  return events.some(({ type }) => type === "close");
}

/** @param {number} width @param {number} height */
function setDesktop(width, height) {
  Object.assign(globalThis, { screen: { width, height } });
  Object.assign(host, { innerWidth: width, innerHeight: height });
  // A worker has no game pads, and without this `pygame.joystick.init()` would fail.
  Object.assign(navigator, { getGamepads: () => [] });
}

offer({ deliverInput, flushPicture, ignorePictures, setDesktop });
