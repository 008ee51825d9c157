/**
 * The service worker. Each release has a cache of its own, and a worker serves only from its own,
 * so a page never sees two releases mixed. The build puts `RELEASE` in front of this script.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = new URL(worker.registration.scope);
/** Other sites on the same origin have caches too; only those that begin so are ours. */
const OURS = `igroteka:${HOME.pathname}:`;
const CACHE = OURS + RELEASE.name;
/** The page keeps an image of Python's memory here, and replaces it by itself. */
const IMAGE = `${OURS}image`;
const PAGE = "index.html";
/** What lies here is kept only for somebody who has opened the workshop. */
const WORKSHOP = "files/workshop/";
/** A class's programs may be many and large, so each of these is kept only once it has been opened itself. */
const PROGRAMS = `${WORKSHOP}by/`;

/** @param {string} path */
async function obtain(path) {
  // A name under files/ holds a hash of its contents, so an older release's copy is the same file.
  const kept = path.startsWith("files/") && (await caches.match(path));
  if (kept) return kept;
  if (path !== PAGE) {
    const request = new Request(path, { integrity: RELEASE.files[path] });
    return fetch(request).catch(() => fetch(request, { cache: "reload" }));
  }
  // Some hosts add to a page, so its stamp is checked rather than its hash.
  const page = await (await fetch(path, { cache: "reload" })).text();
  if (!page.includes(RELEASE.stamp)) throw new Error("The server's page is of another release.");
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {string[]} paths */
async function keep(paths) {
  const cache = await caches.open(CACHE);
  const fetchInTurn = async () => {
    for (let path = paths.pop(); path; path = paths.pop()) await cache.put(path, await obtain(path));
  };
  await Promise.all([fetchInTurn(), fetchInTurn(), fetchInTurn(), fetchInTurn()]);
}

/** Whether any release on this device has a file whose path begins so. @param {string} start */
async function isUsed(start) {
  for (const name of (await caches.keys()).filter((each) => each.startsWith(OURS))) {
    const requests = await (await caches.open(name)).keys();
    if (requests.some(({ url }) => url.startsWith(HOME.href + start))) return true;
  }
  return false;
}

/** If any file fails, so does the installation; the old release stays, and the next try goes on from here. */
async function install() {
  const withWorkshop = await isUsed(WORKSHOP);
  const wanted = [];
  for (const path of Object.keys(RELEASE.files)) {
    const [lessItsHash] = path.split(".");
    if (path.startsWith(PROGRAMS) ? await isUsed(lessItsHash) : withWorkshop || !path.startsWith(WORKSHOP))
      wanted.push(path);
  }
  await keep(wanted);
}

/** @param {(path: string) => boolean} isWanted */
async function keepMore(isWanted) {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => pathOf(url)));
  await keep(Object.keys(RELEASE.files).filter((path) => isWanted(path) && !kept.has(path)));
}

const keepWorkshop = () => keepMore((path) => path.startsWith(WORKSHOP) && !path.startsWith(PROGRAMS));

async function activate() {
  // A still newer release may be arriving; its cache is left for it to tidy round.
  const stale = worker.registration.installing
    ? []
    : (await caches.keys()).filter((name) => name.startsWith(OURS) && ![CACHE, IMAGE].includes(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address @returns {string | null} the release's file that it names */
function pathOf(address) {
  const { origin, pathname } = new URL(address);
  const path = pathname.slice(HOME.pathname.length) || PAGE;
  const isOurs =
    origin === HOME.origin && pathname.startsWith(HOME.pathname) && Object.hasOwn(RELEASE.files, path);
  return isOurs ? path : null;
}

/**
 * A page with no game under way asks for the new release. Any other open page still needs the old one.
 * @param {Client} asker
 */
async function takeOverIfAlone(asker) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (!windows.some((each) => each.id !== asker.id && pathOf(each.url) === PAGE)) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const asker = /** @type {Client} */ (event.source);
  if (event.data.keep) event.waitUntil(keepMore((path) => path === event.data.keep));
  else event.waitUntil(event.data === "keep the workshop" ? keepWorkshop() : takeOverIfAlone(asker));
});
worker.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (path)
    event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});
