/** The sandbox's worker: starts Python from the files that the page sends, and then does one job. */
import "./input.js";
import "./pictures.js";
import "./rest.js";
import { installPackage, startPython, writeFiles } from "../js/bridge/pyodide.js";
import "./alarm.js";
import { flushPicture, standInForThePage } from "./display.js";
import { page } from "./game.js";
import "./graphviz.js";
import { limitDisk, limitMemory } from "./limits.js";
import { connect, listen, reportDeath, send } from "./port.js";
import { adopt, pyodide } from "./python.js";

const ENVIRONMENT = {
  PYTHONPATH: "/app",
  PYTHONDONTWRITEBYTECODE: "1",
  IGROTEKA_FONT: "/app/assets/canvas.ttf",
  SDL_VIDEODRIVER: "emscripten",
};
const LEAN_ENVIRONMENT = { ...ENVIRONMENT, PYTHONHASHSEED: "0" };

/** @type {any} the module game.workshop.browser.entry */
let entry;

listen("boot", async ({ isLean }, { script, wasm, library, pygame, ours }) => {
  limitMemory();
  importScripts(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  adopt(await startPython(WebAssembly.compile(wasm), library, isLean ? LEAN_ENVIRONMENT : ENVIRONMENT));
  pyodide._api.on_fatal = reportDeath;
  pyodide.registerJsModule("page", page);
  standInForThePage(pyodide._module);
  await installPackage(pyodide, pygame);
  writeFiles(pyodide, "/app", ours);
  limitDisk(pyodide);
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  entry = pyodide.pyimport("game.workshop.browser.entry");
  entry.warm_up(isLean);
  send("ready");
});

listen("equip", async (_, pygame) => {
  await installPackage(pyodide, pygame);
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  send("equipped");
});

listen("start", async ({ job, facts }, files) => {
  writeFiles(pyodide, "", files);
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  await pyodide.runPythonAsync("await start(job, facts)", {
    globals: pyodide.toPy({ start: entry.start, job, facts: JSON.stringify(facts) }),
  });
  flushPicture();
  send("ended");
});

listen("question", ({ name, facts }) => {
  send("answer", { answer: JSON.parse(entry.answer(name, JSON.stringify(facts))) });
});

self.onmessage = ({ ports: [port] }) =>
  connect(port, (type, text, bytes) => entry.receive(type, text, bytes));
