/**
 * Starts Python with pygame and the engine imported. The first visit does that work and keeps an image of the
 * result; later ones only copy the image back. This rests on private calls of the pinned Pyodide, so
 * runtime.js starts in the ordinary way if anything here fails. It is a script apart, to keep the menu light.
 */
import { ImageStore } from "./image-store.js";
import { startPython, writeFiles } from "./pyodide.js";

/**
 * @import { Archives } from "./pyodide.js"
 *
 * @typedef {object} Parts
 * @property {Promise<unknown>} script Settles when Pyodide's script has run.
 * @property {Promise<WebAssembly.Module>} wasm
 * @property {() => Promise<Archives>} archives
 * @property {Record<string, string>} env
 * @property {string} folder where the games go
 * @property {string} release
 */

/** Writing the image waits, so that the first frame does not. */
const KEEP_AFTER_MILLISECONDS = 300;

/** @type {any} */
const globals = globalThis;

/** @param {Parts} parts @returns {Promise<any>} Pyodide */
async function startWarm(parts) {
  const store = new ImageStore(parts.release);
  const image = await store.read();
  if (image) {
    return startLinked(parts, image, { _loadSnapshot: image.memory }).catch((error) => {
      store.forget();
      throw error;
    });
  }
  const archives = await parts.archives();
  const pyodide = await startLinked(parts, archives, { _makeSnapshot: true });
  // Nothing here may touch the page, for an image cannot hold JavaScript's objects.
  pyodide.runPython(
    `import sys; sys.path.insert(0, "${parts.folder}"); import game.engine.play; del sys.path[0]`,
  );
  const memory = pyodide.makeMemorySnapshot();
  setTimeout(() => store.write({ ...archives, memory }), KEEP_AFTER_MILLISECONDS);
  return pyodide;
}

/**
 * pygame's binary is linked before Python runs, so that it lies at the same addresses in every visit.
 * @param {Parts} parts @param {Archives} archives @param {object} options Pyodide's
 */
async function startLinked({ script, wasm, env, folder }, { library, pygame, games }, options) {
  await script;
  const create = globals._createPyodideModule;
  globals._createPyodideModule = async (/** @type {any} */ settings) => {
    const isRestoring = settings.noInitialRun;
    const module = await create(Object.assign(settings, { noInitialRun: true }));
    const { sitePackages } = module.API;
    writeFiles(module, sitePackages, pygame);
    writeFiles(module, folder, games);
    const binary = `${sitePackages}/${pygame.find(({ path }) => path.endsWith(".so"))?.path}`;
    await module.loadDynamicLibrary(binary, { loadAsync: true, nodelete: true }, {});
    if (!isRestoring) module.callMain();
    return module;
  };
  try {
    const pyodide = await startPython(wasm, library, env, options);
    pyodide._api.config._loadSnapshot = null; // Or Pyodide would hold on to the image.
    return pyodide;
  } finally {
    globals._createPyodideModule = create;
  }
}

/** @typedef {typeof startWarm} StartWarm */
globals.igrotekaStartWarm = startWarm;
