/** The door to the workshop. All behind it is fetched only when one of its routes is opened. */
import { byId, el } from "../common/dom.js";
import { PageError } from "../common/errors.js";
import { fetchBytes, hasWorkshop, runScript } from "../common/files.js";
import { findGame } from "../common/games.js";
import { currentRoute } from "../common/routes.js";

/**
 * @typedef {object} Setting
 * @property {import("../common/links.js").Route} route
 * @property {HTMLElement} holder
 * @property {import("../game/screen.js").GameScreen} gameScreen
 *
 * @typedef {{title: string, snapshot(): object, close(): void}} Shown
 * @typedef {{show(setting: Setting): Promise<Shown>, leave(): void}} Workshop
 */

const SCRIPT = "workshop/main.js";

/** @type {Workshop | undefined} */
let workshop;
/** @type {Shown | null} */
let shown = null;
/** @type {Promise<unknown>} one screen is made at a time, because they share the game screen */
let lastShowing = Promise.resolve();
let shownPath = "";
let closings = 0;

/** @param {string[]} path */
export function isWorkshopPath([first, ...rest]) {
  const pattern = findGame(first) ? /^\w+\/(edit|exercise\/\d+)$/ : /^(studio|exercises|class|arena|by\/.+)$/;
  return pattern.test([first, ...rest].join("/"));
}

/** @param {Omit<Setting, "holder">} setting @returns {Promise<string | undefined>} its title, unless it was left */
export function showWorkshop(setting) {
  if (!hasWorkshop) throw new PageError("page.no_workshop");
  const closingsBefore = closings;
  const holder = byId("workshop");
  const show = async () => {
    holder.replaceChildren(el("progress", { "aria-labelledby": "title" }));
    if (!workshop) await runScript(await fetchBytes(SCRIPT));
    if (!workshop) throw new PageError("page.file_damaged", { name: SCRIPT });
    if (closings !== closingsBefore) return undefined;
    const waiting = holder.firstChild;
    const made = await workshop.show({ ...setting, holder });
    waiting?.remove();
    shownPath = setting.route.path.join();
    if (closings === closingsBefore) shown = made;
    else made.close();
    return shown?.title;
  };
  const showing = lastShowing.then(show, show);
  lastShowing = showing;
  return showing;
}

/** @param {boolean} isStaying for another of its screens */
export function closeWorkshop(isStaying) {
  closings += 1;
  shown?.close();
  shown = null;
  byId("workshop").replaceChildren();
  if (!isStaying) workshop?.leave();
}

/** What the contract's snapshot gains on a workshop's screen. */
export function workshopSnapshot() {
  // The address changes a moment before the page hears of it.
  const isCurrent = shownPath === currentRoute().path.join();
  return (isCurrent && shown?.snapshot()) || { phase: "loading" };
}

document.addEventListener("igroteka:workshop", (event) => {
  workshop = /** @type {CustomEvent<Workshop>} */ (event).detail;
});
