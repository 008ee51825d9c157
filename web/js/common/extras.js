/** The door to what neither the menu nor a game's first frame needs. It is fetched once, behind them. */
import { PageError } from "./errors.js";
import { fetchBytes, runScript } from "./files.js";

/** @typedef {typeof import("../extras/main.js").offered} Extras */

const SCRIPT = "extras.js";

/** @type {Extras | undefined} */
let arrived;
/** @type {Promise<Extras> | null} */
let arriving = null;

async function fetchExtras() {
  await runScript(await fetchBytes(SCRIPT));
  if (!arrived) throw new PageError("page.file_damaged", { name: SCRIPT });
  return arrived;
}

/** A failed download is tried again at the next call. */
export function extras() {
  arriving ??= fetchExtras().catch((error) => {
    arriving = null;
    throw error;
  });
  return arriving;
}

document.addEventListener("igroteka:extras", (event) => {
  arrived = /** @type {CustomEvent<Extras>} */ (event).detail;
});
