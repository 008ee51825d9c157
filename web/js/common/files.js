// The site's files by logical name, the same whether a server has them or the page itself does.
import { fromBase85 } from "./base85.js";
import { PageError } from "./errors.js";

/**
 * @typedef {object} SiteFile
 * @property {string} url
 * @property {number} bytes Its size, known at build time because servers report compressed lengths.
 * @property {string} [packed] The file itself, gzipped, in base 85. The single file gives this and no address.
 */

/** @type {{release: string, files: Record<string, SiteFile>, games: any[], download: string | null, [fact: string]: any}} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

const STALL_MILLISECONDS = 45_000;

/** @type {Map<string, string>} */
const objectUrls = new Map();

/** @param {string} name */
export function hasFile(name) {
  return Object.hasOwn(site.files, name);
}

export const hasWorkshop = hasFile("workshop/main.js");

/**
 * An address for a picture or a link.
 * @param {string} name
 */
export function fileUrl(name) {
  const { url } = entry(name);
  if (!url.startsWith("data:") || url.startsWith("data:image/")) return url;
  // Browsers refuse to follow a link to a data: address.
  const [type, encoded] = url.slice("data:".length).split(";base64,");
  const address =
    objectUrls.get(name) ??
    URL.createObjectURL(new Blob([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))], { type }));
  objectUrls.set(name, address);
  return address;
}

/**
 * @param {string} name
 * @param {(received: number) => void} [onBytes] Told how many bytes have arrived so far.
 * @param {(response: Response) => void} [onResponse] Given a copy of the response before its body arrives.
 */
export async function fetchBytes(name, onBytes, onResponse) {
  const { url, packed } = entry(name);
  const watchdog = new AbortController();
  const giveUp = () => watchdog.abort(new Error("The download stalled."));
  let timer = setTimeout(giveUp, STALL_MILLISECONDS);
  try {
    const response = packed
      ? new Response(fromBase85(packed))
      : await fetch(url, { signal: watchdog.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    if (!packed) onResponse?.(response.clone());
    const body = packed ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
    const reader = body.getReader();
    const chunks = [];
    let received = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      received += read.value.length;
      onBytes?.(received);
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_MILLISECONDS);
    }
    return joined(chunks, received);
  } catch (error) {
    throw new PageError("page.file_missing", { name }, `${url.slice(0, 200)}: ${error}`);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} name */
export async function fetchText(name) {
  return new TextDecoder().decode(await fetchBytes(name));
}

/**
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function fetchJson(name) {
  const text = await fetchText(name);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new PageError("page.file_damaged", { name }, String(error));
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes one of the site's own scripts */
export async function runScript(bytes) {
  const blob = new Blob([bytes], { type: "text/javascript" });
  const src = URL.createObjectURL(blob);
  // From an address it compiles in the background. A frame that may not read one gets the text.
  const loaded = await loadScript(src);
  URL.revokeObjectURL(src);
  if (!loaded) addScript({ text: await blob.text() });
}

/** @param {string} src @returns {Promise<boolean>} whether it came */
export function loadScript(src) {
  return new Promise((resolve) => {
    addScript({ src, onload: () => resolve(true), onerror: () => resolve(false) });
  });
}

/** @param {Partial<HTMLScriptElement>} properties */
function addScript(properties) {
  document.head.append(Object.assign(document.createElement("script"), properties));
}

/** @param {string} name */
function entry(name) {
  if (!hasFile(name)) throw new PageError("page.file_missing", { name }, `${name} is not part of this site.`);
  return site.files[name];
}

/**
 * @param {Uint8Array[]} chunks
 * @param {number} length
 */
function joined(chunks, length) {
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
