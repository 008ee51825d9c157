// Starts Python and pygame-ce from the site's own files, and then the game's `main`.
import { PageError } from "./errors.js";
import { fetchBytes, site } from "./files.js";
import { decompress, unzip } from "./unzip.js";

const SCRIPT = "runtime/pyodide.js";
const WASM = "runtime/pyodide.wasm";
const LIBRARY = "runtime/library.bin";
const PYGAME = "runtime/pygame.zip";
const GAMES = "game.apk";
const FILES = [SCRIPT, WASM, LIBRARY, PYGAME, GAMES];

// Never requested: `answerPyodide` replies for this address.
const PYODIDE_HOME = "https://runtime.invalid/";
const START_MILLISECONDS = 90_000;
const START_GAME = `
import sys
sys.path.insert(0, "/app/assets")
from main import main
started()
await main()
`;

// The smallest modules that use vector instructions and exceptions, as the runtime does.
const FUNCTION_HEAD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
const FEATURE_PROBES = [
  [10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11],
  [10, 8, 1, 6, 0, 6, 64, 25, 11, 11],
];

/** @type {any} Pyodide's own globals, which its script defines. */
const globals = globalThis;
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
  const download = downloader(onProgress);
  const script = download(SCRIPT, (bytes) => new TextDecoder().decode(bytes));
  const wasm = download(WASM, checkedWasm);
  const library = download(LIBRARY, (bytes) => (bytes[0] === 0x1f ? decompress(bytes, "gzip") : bytes));
  const pygame = download(PYGAME, unzip);
  const games = download(GAMES, unzip);

  const start = async () => {
    pyodide = await startPython(await script, wasm, library);
    pyodide.canvas.setCanvas2D(canvas);
    pyodide.registerJsModule("page", bridge);
    writeFiles(pyodide._api.sitePackages, await pygame);
    writeFiles("/app", await games);
    await startGame(bridge);
  };
  let timer = 0;
  // Pyodide reports some failures only by never finishing.
  const watchdog = async () => {
    await Promise.all([script, wasm, library, pygame, games]);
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

/** The size of the runtime's memory, or 0 before it has started. */
export function heapBytes() {
  return /** @type {number} */ (pyodide?._module.HEAPU8.length ?? 0);
}

function canRunWebAssembly() {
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
   * @returns {Promise<Opened>}
   */
  return async (name, open) => {
    const expected = site.files[name].bytes;
    const bytes = await fetchBytes(name, (count) => {
      received.set(name, Math.min(count, expected));
      onProgress?.([...received.values()].reduce((sum, part) => sum + part) / total);
    });
    try {
      if (bytes.length !== expected) throw new Error(`It has ${bytes.length} bytes instead of ${expected}.`);
      return await open(bytes);
    } catch (error) {
      throw new PageError("page.file_damaged", { name }, `${name}: ${error}`);
    }
  };
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function checkedWasm(bytes) {
  if (new TextDecoder().decode(bytes.subarray(0, 4)) !== "\0asm") throw new Error("This is not WebAssembly.");
  return bytes;
}

/**
 * @param {string} script
 * @param {Promise<BodyInit>} wasm
 * @param {Promise<BodyInit>} library
 */
async function startPython(script, wasm, library) {
  const element = document.createElement("script");
  element.textContent = script;
  document.head.append(element);
  element.remove();
  const restoreFetch = answerPyodide({ "pyodide.asm.wasm": wasm, "python_stdlib.zip": library });
  try {
    return await globals.loadPyodide({
      indexURL: PYODIDE_HOME,
      lockFileContents: globals.pyodideLock,
      packageBaseUrl: PYODIDE_HOME,
      // Without an element of its own, SDL swallows the keys of the whole window.
      env: { SDL_EMSCRIPTEN_KEYBOARD_ELEMENT: "#canvas", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
    });
  } finally {
    restoreFetch();
  }
}

/**
 * Pyodide can only fetch its files. Handing it ours gives true progress, hashed names, and the
 * right type from servers that do not know WebAssembly's.
 * @param {Record<string, Promise<BodyInit>>} files
 */
function answerPyodide(files) {
  const realFetch = window.fetch;
  window.fetch = async (address, options) => {
    if (!String(address).startsWith(PYODIDE_HOME)) return realFetch(address, options);
    const body = await files[String(address).slice(PYODIDE_HOME.length)];
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  };
  return () => {
    window.fetch = realFetch;
  };
}

/**
 * @param {string} folder
 * @param {{path: string, bytes: Uint8Array}[]} files
 */
function writeFiles(folder, files) {
  for (const { path, bytes } of files) {
    const target = `${folder}/${path}`;
    pyodide.FS.mkdirTree(target.slice(0, target.lastIndexOf("/")));
    pyodide.FS.writeFile(target, bytes, { canOwn: true });
  }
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
