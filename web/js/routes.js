/** The address after the `#`. */

/**
 * @typedef {object} Route
 * @property {string[]} path none for the menu, `[id]` for a game, `[id, "code"]` for its course page
 * @property {Record<string, string>} link the query, less what the page keeps for itself
 * @property {string | null} lang
 * @property {boolean} embed
 */

export const isFramed = window.parent !== window;

/** @returns {Route} */
export function currentRoute() {
  const [path, ...rest] = location.hash.slice(1).split("?");
  const { lang, embed, ...link } = Object.fromEntries(new URLSearchParams(rest.join("?")));
  return { path: path.split("/").filter(Boolean), link, lang: lang ?? null, embed: embed === "1" };
}

/** @param {Partial<Route>} changes @returns {string} a hash that keeps the present language and frame unless told */
export function hashOf(changes) {
  const { path, link, lang, embed } = { ...currentRoute(), link: {}, ...changes };
  const query = new URLSearchParams({
    ...link,
    ...(lang && { lang }),
    ...(embed && { embed: "1" }),
  }).toString();
  return `#/${path.join("/")}${query && `?${query.replaceAll("%3A", ":").replaceAll("%2C", ",")}`}`;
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
  if (hash !== location.hash) history.replaceState(null, "", addressOf(hash));
}
