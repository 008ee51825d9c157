/** Short messages that do not stop the game. */
import { button, byId, el, icon } from "./dom.js";
import { t } from "./texts.js";

const SHOWN_FOR = 9000;
const LOOKED_AT_EVERY = 500;
const CALLED_OUT_FOR = 1300;
const READABLE_SHARE = 0.75;
const MOST_SHOWN = 3;
/** One press may bring several announcements, and none may go before it has been heard. */
const MOST_ANNOUNCED = 24;

/**
 * @param {string} message
 * @param {{name: string, label: string, act: () => void}} [offer] something to do about it
 * @returns {HTMLElement} the notice, for a caller that wants it gone sooner
 */
export function notify(message, offer) {
  const list = byId("notices");
  for (const shown of [...list.children]) if (shown.firstChild?.textContent === message) shown.remove();
  if (list.children.length >= MOST_SHOWN) list.firstChild?.remove();
  const take = () => {
    notice.remove();
    offer?.act();
  };
  const notice = el(
    "div",
    { class: "notice" },
    el("span", {}, message),
    offer && button(offer.name, null, offer.label, take),
    button("dismiss", icon("x"), t("page.close"), () => notice.remove(), "quiet bare"),
  );
  list.append(notice);
  removeOnceSeen(notice);
  return notice;
}

/**
 * Its time runs only while it can be read: not in a frame that is scrolled away, a hidden tab or behind a dialog.
 * @param {HTMLElement} notice
 */
function removeOnceSeen(notice) {
  let isInView = false;
  let left = SHOWN_FOR;
  const onSight = (/** @type {IntersectionObserverEntry[]} */ sightings) => {
    isInView = sightings[sightings.length - 1].intersectionRatio >= READABLE_SHARE;
  };
  const watcher = new IntersectionObserver(onSight, { threshold: READABLE_SHARE });
  watcher.observe(notice);
  const timer = setInterval(() => {
    if (isInView && !document.hidden && !byId("dialog").hasAttribute("open")) left -= LOOKED_AT_EVERY;
    if (left <= 0 && !notice.contains(document.activeElement)) notice.remove();
    if (notice.isConnected) return;
    clearInterval(timer);
    watcher.disconnect();
  }, LOOKED_AT_EVERY);
}

/** Say something to screen readers alone. @param {string} message */
export function announce(message) {
  const announcer = byId("announcer");
  announcer.append(el("p", {}, message));
  if (announcer.children.length > MOST_ANNOUNCED) announcer.firstChild?.remove();
}

/** What was said stays on the page, where a screen reader would take it for news of the next game. */
export function forgetAnnouncements() {
  byId("announcer").replaceChildren();
}

/** Blink a word over the board. @param {string} word @param {number} x @param {number} y shares of the canvas */
export function callOut(word, x, y) {
  const callout = el("div", { class: "callout", "aria-hidden": "true" }, word);
  callout.style.cssText = `left: clamp(3rem, ${x * 100}%, 100% - 3rem); top: max(2em, ${y * 100}%)`;
  byId("board").append(callout);
  setTimeout(() => callout.remove(), CALLED_OUT_FOR);
}
