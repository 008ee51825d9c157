/** Tabs of one browser, each with its own copy of the modules that keep a student's work. */
import "./pretend-browser.js";
import "fake-indexeddb/auto";
import { setMaxListeners } from "node:events";
import { beforeEach } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";

const MODULES = ["archive", "link-code", "merge", "news", "reading", "shelf", "taking"];
const [{ text: SCRIPT }] = buildSync({
  tsconfigRaw: {},
  stdin: {
    contents: `${MODULES.map((name) => `export * from "./${name}.js";`).join("")}
      export { keepApart } from "../../store/prefix.js";
      export { addTexts } from "../../common/texts.js";
      export { site } from "../../common/files.js";`,
    resolveDir: fileURLToPath(new URL("../../web/js/workshop/work", import.meta.url)),
  },
  bundle: true,
  write: false,
  globalName: "modules",
  define: { indexedDB: "tab.indexedDB", localStorage: "tab.localStorage" },
}).outputFiles;

export const RULES = Array.from({ length: 30 }, (_, at) => `line_${at} = ${at}\n`).join("");
export const GAME = {
  "rules.py": RULES,
  "main.py": "from game.engine import run\n",
  "ai/search.py": "depth = 1\n",
};
export const filesOf = (texts) => new Map(Object.entries(texts));
export const textsOf = (project) => Object.fromEntries(project.files);

setMaxListeners(0, document);
let channels = [];
beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  channels = [];
});

/** @param game the files of the release's one game, which is called `tetris` */
export function newTab(game = GAME) {
  const connections = [];
  const tab = {
    isDeaf: false,
    localStorage,
    indexedDB: {
      open(...what) {
        const request = indexedDB.open(...what);
        request.addEventListener("success", () => connections.push(request.result));
        return request;
      },
    },
  };
  class Channel {
    constructor() {
      channels.push(this);
    }
    postMessage() {
      for (const other of channels) if (other !== this) setImmediate(() => other.hear());
    }
    hear() {
      if (!tab.isDeaf) this.onmessage();
    }
  }
  const fetch = async () => Response.json({ games: { tetris: game } });
  const run = new Function("tab", "BroadcastChannel", "fetch", `${SCRIPT}; return modules`);
  const modules = run(tab, Channel, fetch);
  modules.site.files["workshop/sources.json"] = { url: "sources.json" };
  modules.addTexts("workshop", { "work.backup": "{name} (earlier)", "tetris.title": "Tetris" });
  const told = [];
  modules.news.addEventListener("notice", ({ detail }) => told.push(detail));
  const cutOff = (error) => {
    for (const connection of connections) connection.close();
    tab.indexedDB = {
      open() {
        throw error;
      },
    };
  };
  return Object.assign(tab, modules, {
    told,
    troubleNow: () => modules.trouble,
    edit: (id = "edit:tetris") => modules.openProject(id, { game: "tetris", originals: filesOf(game) }),
    block: () => cutOff(new DOMException("blocked", "SecurityError")),
    /** Nothing that it has begun is finished. */
    crash() {
      Object.assign(tab, { isDeaf: true, localStorage: null });
      tab.block();
    },
  });
}

/** @returns the next `change` of a project */
export const nextChange = (project) =>
  new Promise((resolve) =>
    project.addEventListener("change", ({ detail }) => resolve(detail), { once: true }),
  );

export const database = () =>
  openDB("igroteka:/games/:work", 1, {
    upgrade(made) {
      for (const store of ["desks", "projects", "files"]) made.createObjectStore(store);
      made.createObjectStore("aside", { autoIncrement: true });
    },
  });
