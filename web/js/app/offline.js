/** Keeps the site for play with no network, says when it has, and takes new releases between games. */

import { button, byId, el, fill, icon } from "../common/dom.js";
import { currentRoute } from "../common/routes.js";
import { hasText, t } from "../common/texts.js";
import { isReadingPicture } from "../pictures/pictures.js";
import { isWorkshopPath } from "./workshop.js";

const QUIET_MILLISECONDS = 1500;
const SIGNS_OF_LIFE = ["pointerdown", "keydown", "click", "wheel", "drop", "paste"];

const line = el("p", { id: "offline", role: "status" });
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & {prompt(): void}) | undefined} */
let installOffer;
let hasBeenTouched = false;
/** A new release has taken over, and this page is still the old one. */
let isOutdated = false;
let updateTimer = 0;
/** @type {{start(): Promise<void>, phase(): string}} */
let games;

function showState() {
  if (!registration || !hasText("page.title")) return;
  const { active, waiting, installing } = registration;
  const isKept = active?.state === "activated";
  const state = isKept ? "ready" : active || waiting || installing ? "preparing" : "failed";
  const install = () => {
    installOffer?.prompt();
    installOffer = undefined;
    showState();
  };
  line.dataset.state = state;
  fill(
    line,
    isKept && icon("cloud-check"),
    t(`page.offline_${state}`),
    active && waiting && `. ${t("page.update_waiting")}`,
    installOffer && button("install", icon("download"), t("page.install"), install, "quiet"),
  );
  byId("footer").prepend(line);
}

/** Whether a reload would cost the player nothing: on the menu, or before the first press elsewhere. */
function isIdle() {
  if (byId("dialog").hasAttribute("open") || byId("notices").children.length || isReadingPicture())
    return false;
  const { screen } = document.body.dataset;
  // The server no longer has an old release's workshop, so only the new one gets past that problem.
  if (screen === "menu" || (screen === "problem" && isWorkshopPath(currentRoute().path))) return true;
  const isUnderWay = ["playing", "over"].includes(games.phase());
  return screen !== "lesson" && !hasBeenTouched && !isUnderWay;
}

function updateIfIdle() {
  if (!isIdle()) return;
  if (isOutdated) location.reload();
  else if (registration?.active) registration.waiting?.postMessage("take over");
}

/**
 * Not at once: a request that reaches the old worker as it hands over keeps it in charge in Chromium.
 * And again and again, because nothing tells a page that the other tabs have closed.
 */
function updateSoon() {
  clearTimeout(updateTimer);
  if (!registration?.waiting && !isOutdated) return;
  updateTimer = setTimeout(() => {
    if ([...document.images].every((picture) => picture.complete)) updateIfIdle();
    updateSoon();
  }, QUIET_MILLISECONDS);
}

/** The old release's files are gone, so the next screen must come from the new one. @param {Event} event */
function reloadIfOutdated(event) {
  if (!isOutdated) return;
  event.stopImmediatePropagation();
  location.reload();
}

function refresh() {
  showState();
  updateSoon();
}

/** @param {string} type one of the page's own events */
function once(type) {
  return new Promise((resolve) => document.addEventListener(`igroteka:${type}`, resolve, { once: true }));
}

/** @param {ServiceWorkerContainer} workers @param {string} script */
async function register(workers, script) {
  let hadController = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    // The player may have begun something since the release was asked for.
    isOutdated = hadController;
    hadController = true;
    if (isOutdated) updateIfIdle();
    updateSoon();
  });
  const workshopFetched = once("workshop-fetched");
  // A first visit fetches what it came for first; a course page alone never fetches the game at all.
  if (!hadController) await Promise.race([once("progress").then(games.start), workshopFetched]);
  const registered = await workers.register(script, { updateViaCache: "none" });
  registration = registered;
  const follow = () => {
    for (const each of [registered.installing, registered.waiting, registered.active])
      each?.addEventListener("statechange", refresh);
    refresh();
  };
  registered.addEventListener("updatefound", follow);
  follow();
  Promise.all([workshopFetched, workers.ready]).then(() => {
    for (const each of [registered.active, registered.waiting]) each?.postMessage("keep the workshop");
  });
  if (hadController && navigator.onLine) await registered.update();
}

/** @param {string} script the service worker's address @param {typeof games} theGames */
export async function workOffline(script, theGames) {
  games = theGames;
  const onTouch = () => {
    hasBeenTouched = true;
    updateSoon();
  };
  for (const type of SIGNS_OF_LIFE) addEventListener(type, onTouch, { capture: true, passive: true });
  addEventListener("hashchange", reloadIfOutdated, true);
  document.addEventListener("igroteka:menu", refresh);
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installOffer = /** @type {any} */ (event);
    showState();
  });
  try {
    await register(navigator.serviceWorker, script);
  } catch {
    // A sandboxed frame, plain http or no network: the site still plays, and claims nothing that it lacks.
  }
}
