/** Keeps the site for play with no network, says when it has, and takes new releases between games. */
import { button, byId, el, fill, icon } from "./dom.js";
import { startEngine } from "./engine.js";
import { snapshot } from "./game-screen.js";
import { hasText, t } from "./texts.js";

const QUIET_MILLISECONDS = 1500;

const line = el("p", { id: "offline", role: "status" });
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & {prompt(): void}) | undefined} */
let installOffer;
let hasBeenTouched = false;
let updateTimer = 0;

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

/** Only where a reload costs the player nothing: on the menu, or before the first press. */
function updateIfIdle() {
  const isOnMenu = !byId("menu").hidden && !byId("dialog").hasAttribute("open");
  const isUntouched = !hasBeenTouched && snapshot().phase !== "playing";
  if (registration?.active && (isOnMenu || isUntouched)) registration.waiting?.postMessage("take over");
}

/**
 * Not at once: a request that reaches the old worker as it hands over keeps it in charge in Chromium.
 * And again and again, because nothing tells a page that the other tabs have closed.
 */
function updateSoon() {
  clearTimeout(updateTimer);
  if (!registration?.waiting) return;
  updateTimer = setTimeout(() => {
    if ([...document.images].every((picture) => picture.complete)) updateIfIdle();
    updateSoon();
  }, QUIET_MILLISECONDS);
}

function refresh() {
  showState();
  updateSoon();
}

/** @param {ServiceWorkerContainer} workers @param {string} script */
async function register(workers, script) {
  let hadController = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (hadController) location.reload();
    hadController = true;
  });
  // A first visit fetches the game first; a course page alone never fetches it at all.
  if (!hadController) {
    await new Promise((resolve) => document.addEventListener("igroteka:progress", resolve, { once: true }));
    await startEngine();
  }
  const registered = await workers.register(script, { updateViaCache: "none" });
  registration = registered;
  const follow = () => {
    for (const each of [registered.installing, registered.waiting, registered.active])
      each?.addEventListener("statechange", refresh);
    refresh();
  };
  registered.addEventListener("updatefound", follow);
  follow();
  if (hadController && navigator.onLine) await registered.update();
}

/** @param {string} script the service worker's address */
export async function workOffline(script) {
  const onTouch = () => {
    hasBeenTouched = true;
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, onTouch, true);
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
