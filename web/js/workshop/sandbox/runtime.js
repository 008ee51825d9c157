/** The files that a sandbox starts Python from. It has no network, so the page fetches them, once. */
import { canRunWebAssembly } from "../../bridge/runtime.js";
import { innerZip, unzip } from "../../bridge/unzip.js";
import { emit } from "../../common/dom.js";
import { PageError } from "../../common/errors.js";
import { fetchBytes, site } from "../../common/files.js";

const FILES = [
  "runtime/pyodide.js",
  "runtime/pyodide.wasm",
  "workshop/library.zip",
  "runtime/pygame.zip",
  "workshop/python.zip",
];

export const download = { progress: 0 };
/** @type {ReturnType<typeof fetchRuntime> | undefined} */
let fetched;

async function fetchRuntime() {
  if (!canRunWebAssembly()) throw new PageError("page.no_wasm", {}, navigator.userAgent);
  const total = FILES.reduce((sum, name) => sum + site.files[name].bytes, 0);
  const received = FILES.map(() => 0);
  const fetchOne = (/** @type {string} */ name, /** @type {number} */ index) =>
    fetchBytes(name, (count) => {
      received[index] = count;
      download.progress = received.reduce((sum, part) => sum + part) / total;
      emit("sandbox-progress");
    });
  const [script, wasm, library, pygame, ours] = await Promise.all(FILES.map(fetchOne));
  emit("workshop-fetched");
  return {
    script,
    wasm,
    library: await innerZip(library),
    pygame: await unzip(pygame),
    ours: await unzip(await innerZip(ours)),
  };
}

export function runtimeFiles() {
  fetched ??= fetchRuntime().catch((error) => {
    fetched = undefined;
    throw error;
  });
  return fetched;
}
