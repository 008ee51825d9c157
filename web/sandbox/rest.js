/** A pause in which the worker hears the page. */
import { offer } from "./python.js";

/** A timer cannot be relied on for less than this, in milliseconds. */
const SHORTEST_TIMER = 1;
const { port1, port2 } = new MessageChannel();
/** @type {((value?: unknown) => void)[]} */
const resting = [];
port1.onmessage = () => resting.shift()?.();

/** It always ends by a message, because browsers stretch a timer that is set from another. @param {number} seconds */
function rest(seconds) {
  return new Promise((resolve) => {
    const wake = () => {
      resting.push(resolve);
      port2.postMessage(null);
    };
    if (seconds * 1000 < SHORTEST_TIMER) wake();
    else setTimeout(wake, Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1));
  });
}

offer({ rest });
