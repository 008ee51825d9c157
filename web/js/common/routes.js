/** The address after the `#`. */
import { findGame } from "./games.js";
import { readRoute } from "./links.js";

/** @import { Route } from "./links.js" */

export const isFramed = window.parent !== window;

/** @param {string} id @param {string} name whether the value is somebody's own text, to be taken as it stands */
export function isFreeText(id, name) {
  const option = findGame(id)?.options.find((each) => each.name === name);
  return (
    ["position", "moves", "at", "code", "set"].includes(name) || (option?.kind === "name" && !option.hidden)
  );
}

/** @returns {Route} */
export function currentRoute() {
  return readRoute(location.hash, isFreeText);
}

/** Keep facts with this step of the browser's history. @param {object} facts */
export function remember(facts) {
  history.replaceState({ ...history.state, ...facts }, "");
}

/** @returns {number | null} when this step of the history was first shown, unless that is now */
export function markVisit() {
  const firstSeenAt = history.state?.firstSeenAt ?? null;
  if (firstSeenAt === null) remember({ firstSeenAt: Date.now() });
  return firstSeenAt;
}

/** @param {Partial<Route>} changes @returns {string} a hash that keeps the present language and frame unless told */
export function hashOf(changes) {
  const { path, link, lang, embed } = { ...currentRoute(), link: {}, ...changes };
  const query = new URLSearchParams({
    ...link,
    ...(lang && { lang }),
    ...(embed && { embed: "1" }),
  }).toString();
  return `#/${path.map(encodeURIComponent).join("/")}${query && `?${query.replaceAll("%3A", ":").replaceAll("%2C", ",")}`}`;
}

/** @param {string} hash @returns {string} the whole address */
export function addressOf(hash) {
  return location.href.split("#")[0] + hash;
}

/** Go somewhere. A frame leaves no steps in its host's history. @param {string} hash */
export function go(hash) {
  if (hash === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else if (isFramed) location.replace(addressOf(hash));
  else location.hash = hash;
}

/** Change the address without going anywhere. @param {string} hash */
export function rewrite(hash) {
  if (hash !== location.hash) history.replaceState(history.state, "", addressOf(hash));
}
