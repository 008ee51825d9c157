// Starts Pyodide from files that are already here, in the page or in the sandbox's worker.

/**
 * @typedef {{path: string, bytes: Uint8Array}} File
 * @typedef {{library: Uint8Array<ArrayBuffer>, pygame: File[], games: File[]}} Archives A player's, unpacked.
 */

// Never requested: `startPython` answers for this address.
const HOME = "https://runtime.invalid/";

/** @type {any} Pyodide's own globals, which its script defines. */
const globals = globalThis;

/**
 * Pyodide can only fetch its own files. Handing it ours gives true progress, hashed names, no need
 * for a server that knows WebAssembly's type, and errors that Pyodide itself would swallow.
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {BodyInit} library
 * @param {Record<string, string>} env
 * @param {object} [more] further options for Pyodide
 * @returns {Promise<any>}
 */
export async function startPython(wasm, library, env, more) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (address, options) => {
    if (!String(address).startsWith(HOME)) return fetch(address, options);
    return new Response(String(address).endsWith(".zip") ? library : null);
  };
  const options = {
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: globals.pyodideLock,
    env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", ...env },
    ...more,
  };
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (_response, imports) => {
        const instantiated = wasm.then(async (module) => ({
          module,
          instance: await WebAssembly.instantiate(module, imports),
        }));
        instantiated.catch(reject);
        return instantiated;
      };
      globals.loadPyodide(options).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** @param {any} pyodide @param {string} folder @param {File[]} files */
export function writeFiles(pyodide, folder, files) {
  const made = new Set();
  for (const { path, bytes } of files) {
    const target = `${folder}/${path}`;
    const parent = target.slice(0, target.lastIndexOf("/"));
    if (!made.has(parent)) pyodide.FS.mkdirTree(parent);
    made.add(parent);
    pyodide.FS.writeFile(target, bytes, { canOwn: true });
  }
}

/** @param {any} pyodide @param {File[]} files */
export async function installPackage(pyodide, files) {
  const folder = pyodide._api.sitePackages;
  writeFiles(pyodide, folder, files);
  // Python's import would compile these synchronously, which Chrome refuses above 4 KB (8 MB since 115).
  for (const { path } of files) {
    if (path.endsWith(".so")) await pyodide._api.loadDynlib(`${folder}/${path}`);
  }
}
