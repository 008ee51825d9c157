// Starts Python and pygame-ce from the site's own files, and then the game's `main`.
import { PageError } from "../common/errors.js";
import { fetchBytes, hasFile, loadScript, runScript, site } from "../common/files.js";
import { installPackage, startPython, writeFiles } from "./pyodide.js";
import { innerZip, unzip } from "./unzip.js";

/**
 * @import { Archives } from "./pyodide.js"
 * @import { Parts, StartWarm } from "./warm-start.js"
 */

const SCRIPT = "runtime/pyodide.js";
const WASM = "runtime/pyodide.wasm";
const LIBRARY = "runtime/library.zip";
const PYGAME = "runtime/pygame.zip";
const GAMES = "game.apk";
const WARM_START = "runtime/warm-start.js";
const FILES = [SCRIPT, WASM, LIBRARY, PYGAME, GAMES];

const FOLDER = "/app/assets";
// Without an element of its own, SDL swallows the keys of the whole window.
const ENVIRONMENT = { SDL_EMSCRIPTEN_KEYBOARD_ELEMENT: "#canvas" };
const START_MILLISECONDS = 90_000;
const START_GAME = `
import gc, sys
sys.path.insert(0, "${FOLDER}")
from main import main
gc.freeze()  # What is loaded by now stays for good, so collections need not pause a frame to visit it.
gc.enable()
started()
await main()
`;

// The smallest modules that use vector instructions and exceptions, as the runtime does.
const FUNCTION_HEAD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
const FEATURE_PROBES = [
  [10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11],
  [10, 8, 1, 6, 0, 6, 64, 25, 11, 11],
];

/** @type {any} */
let pyodide = null;

/**
 * Resolves once `game.main.main()` runs. If Python dies after that, `bridge.crashed` is told.
 * @param {object} parts
 * @param {HTMLCanvasElement} parts.canvas
 * @param {{crashed(details: string): void}} parts.bridge Becomes the Python module `page`.
 * @param {(fraction: number) => void} [parts.onProgress]
 */
export async function startRuntime({ canvas, bridge, onProgress }) {
  if (!canRunWebAssembly()) throw new PageError("page.no_wasm", {}, navigator.userAgent);
  // Games never block, so Pyodide needs no second stacks, on which Chromium's heap profiler crashes the tab.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  const parts = fetchParts(onProgress);
  const start = async () => {
    pyodide = await startWarm(parts).catch(() => startCold(parts));
    pyodide.canvas.setCanvas2D(canvas);
    pyodide.registerJsModule("page", bridge);
    await startGame(bridge);
  };
  let timer = 0;
  // Pyodide reports some failures only by never finishing.
  const watchdog = async () => {
    await Promise.all([parts.script, parts.wasm, isKept() || parts.archives()]);
    await new Promise((resolve) => {
      timer = setTimeout(resolve, START_MILLISECONDS);
    });
    throw new Error(`Python did not start in ${START_MILLISECONDS / 1000} seconds.`);
  };
  try {
    await Promise.race([start(), watchdog()]);
  } catch (error) {
    throw error instanceof PageError ? error : new PageError("page.start_failed", {}, detailsOf(error));
  } finally {
    clearTimeout(timer);
  }
}

/** Whether the service worker answers for the site's files, which it has checked. */
function isKept() {
  try {
    return Boolean(site.worker && navigator.serviceWorker.controller);
  } catch {
    return false; // A sandboxed frame, or plain http.
  }
}

/** @param {(fraction: number) => void} [onProgress] @returns {Parts} */
function fetchParts(onProgress) {
  const isHere = isKept();
  const download = downloader(isHere ? undefined : onProgress);
  if (isHere) onProgress?.(1);
  // Given a kept file's address, the browser opens it with no copies, and with the code that it compiled before.
  const script = async () =>
    (isHere && (await loadScript(site.files[SCRIPT].url))) || download(SCRIPT, runPyodideScript);
  const wasm = isHere
    ? WebAssembly.compileStreaming(fetch(site.files[WASM].url)).catch(() => compileWhileDownloading(download))
    : compileWhileDownloading(download);
  /** @type {Promise<Archives> | undefined} */
  let unpacked;
  const archives = () =>
    (unpacked ??= Promise.all([
      download(LIBRARY, innerZip),
      download(PYGAME, unzip),
      download(GAMES, async (bytes) => unzip(await innerZip(bytes))),
    ]).then(([library, pygame, games]) => ({ library, pygame, games })));
  return { script: script(), wasm, archives, env: ENVIRONMENT, folder: FOLDER, release: site.release };
}

/** Only a site that may be kept on the device keeps an image of Python there too. @param {Parts} parts */
async function startWarm(parts) {
  if (!(site.worker && caches && hasFile(WARM_START))) throw new Error("There can be no image.");
  await loadScript(site.files[WARM_START].url);
  return /** @type {StartWarm} */ (/** @type {any} */ (globalThis).igrotekaStartWarm)(parts);
}

/** @param {Parts} parts */
async function startCold({ script, wasm, archives, env }) {
  const [{ library, pygame, games }] = await Promise.all([archives(), script]);
  const python = await startPython(wasm, library, env);
  await installPackage(python, pygame);
  writeFiles(python, FOLDER, games);
  return python;
}

/** The runtime's memory, which is empty before it has started. @returns {ArrayBuffer} */
export function heap() {
  return pyodide?._module.HEAPU8.buffer ?? new ArrayBuffer(0);
}

export function canRunWebAssembly() {
  try {
    new DecompressionStream("deflate-raw");
    return FEATURE_PROBES.every((code) => WebAssembly.validate(Uint8Array.from([...FUNCTION_HEAD, ...code])));
  } catch {
    return false;
  }
}

/**
 * Makes the function that fetches, checks and opens one file, with the progress of all five.
 * @param {(fraction: number) => void} [onProgress]
 */
function downloader(onProgress) {
  const total = FILES.reduce((sum, name) => sum + site.files[name].bytes, 0);
  /** @type {Map<string, number>} */
  const received = new Map();
  /**
   * @template Opened
   * @param {string} name
   * @param {(bytes: Uint8Array<ArrayBuffer>) => Opened | Promise<Opened>} open
   * @param {(response: Response) => void} [onResponse]
   * @returns {Promise<Opened>}
   */
  return async (name, open, onResponse) => {
    const expected = site.files[name].bytes;
    const onBytes = (/** @type {number} */ count) => {
      received.set(name, Math.min(count, expected));
      onProgress?.([...received.values()].reduce((sum, part) => sum + part) / total);
    };
    const bytes = await fetchBytes(name, onBytes, onResponse);
    try {
      if (bytes.length !== expected) throw new Error(`It has ${bytes.length} bytes instead of ${expected}.`);
      return await open(bytes);
    } catch (error) {
      throw new PageError("page.file_damaged", { name }, `${name}: ${error}`);
    }
  };
}

/**
 * Streaming also lets the browser keep the compiled code for the next visit. It works only where the
 * server knows WebAssembly's type; elsewhere the bytes are compiled once they are all here.
 * @param {ReturnType<typeof downloader>} download
 */
function compileWhileDownloading(download) {
  /** @type {Promise<WebAssembly.Module | null> | undefined} */
  let streamed;
  return download(
    WASM,
    async (bytes) => (await streamed) ?? WebAssembly.compile(bytes),
    (response) => {
      streamed = WebAssembly.compileStreaming(response).catch(() => null);
    },
  );
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function runPyodideScript(bytes) {
  await runScript(bytes);
  if (!("pyodideLock" in globalThis)) throw new Error("The script did not run to its end.");
}

/** @param {{crashed(details: string): void}} bridge */
function startGame(bridge) {
  return new Promise((resolve, reject) => {
    /** @type {(error: unknown) => void} */
    let fail = reject;
    const started = () => {
      fail = (error) => bridge.crashed(detailsOf(error));
      resolve(undefined);
    };
    const died = (/** @type {unknown} */ error) => {
      fail(error);
      fail = () => {};
    };
    pyodide._api.on_fatal = died;
    pyodide
      .runPythonAsync(START_GAME, { globals: pyodide.toPy({ started }) })
      .then(() => died(new Error("The game's main loop ended.")), died);
  });
}

/** @param {unknown} error */
function detailsOf(error) {
  if (!(error instanceof Error)) return String(error);
  // A Python error's message is its traceback; the JavaScript stack under it says nothing.
  return error.message.includes("Traceback") ? error.message : `${error}\n${error.stack ?? ""}`;
}
