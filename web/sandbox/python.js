/** What Python finds in its module `worker`, and the running Pyodide for the rest of this script. */
import { post } from "./port.js";

/** @type {Record<string, unknown>} */
const offered = { post };

/** @type {any} */
export let pyodide = null;

/** @param {Record<string, unknown>} helpers become `worker.<name>` in Python */
export function offer(helpers) {
  Object.assign(offered, helpers);
}

/** @param {any} started */
export function adopt(started) {
  pyodide = started;
  pyodide.registerJsModule("worker", offered);
}
