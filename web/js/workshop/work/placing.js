/** Decides where opened files go: into the project that is shown, or into a new one. */
import { PageError } from "../../common/errors.js";
import { gameOfBot } from "./bots.js";
import { isPython, nameOf, stemOf } from "./paths.js";

/**
 * @import { Files } from "./contents.js"
 * @import { Opened } from "./reading.js"
 * @typedef {{game: string | null, files: Files}} Shown
 */

const ENTRY = "main.py";

/** @param {string} path @param {Files} files @returns {string[]} the project's files that it could be meant for */
function namesakesOf(path, files) {
  if (files.has(path)) return [path];
  // A browser calls a second download `rules (1).py`, and Windows minds no difference of case.
  const plain = (/** @type {string} */ each) => `/${each.toLowerCase().replace(/ ?\(\d+\)(?=\.py$)/, "")}`;
  return [...files.keys()].filter((each) => plain(each).endsWith(plain(path)));
}

/** Whether a folder is a package of the project, and so keeps its name. @param {Opened} opened @param {Files} files */
function isPackageOf({ folder, files: inside }, files) {
  if (!folder || inside.has(ENTRY)) return false;
  const isKnown = [...files.keys()].some((path) => path.startsWith(folder));
  return isKnown || inside.has("__init__.py") || importedBy(files).has(folder.slice(0, -1));
}

/** @param {Files} files @returns {Set<string>} every word of their import lines */
function importedBy(files) {
  const code = [...files].filter(([path]) => isPython(path));
  const lines = code.flatMap(([, text]) => String(text).match(/^[ \t]*(import|from) .*/gm) ?? []);
  return new Set(lines.join(" ").split(/[\s,.;]+/));
}

/** @param {Opened} opened @param {Files} files the project's @returns {Files} by the paths that they take in it */
export function placedAmong(opened, files) {
  const folder = isPackageOf(opened, files) ? opened.folder : "";
  /** @type {Files} */
  const placed = new Map();
  for (const [inner, content] of opened.files) {
    const path = folder + inner;
    const namesakes = namesakesOf(path, files);
    if (namesakes.length > 1)
      throw new PageError("work.ambiguous", { name: path, names: namesakes.join(", ") });
    const place = namesakes[0] ?? path;
    if (placed.has(place)) throw new PageError("work.name_twice", { name: place });
    placed.set(place, content);
  }
  return placed;
}

/** @param {Files} files @returns {string | undefined} `main.py`, or else the one script that no other imports */
function entryOf(files) {
  if (files.has(ENTRY)) return ENTRY;
  const scripts = [...files.keys()].filter((path) => isPython(path) && path === nameOf(path));
  const words = importedBy(files);
  const entries = scripts.length === 1 ? scripts : scripts.filter((path) => !words.has(stemOf(path)));
  return entries.length === 1 ? entries[0] : undefined;
}

/** Whether these are files of the project that is shown. @param {Opened} opened @param {Shown} shown */
export function belongTo(opened, shown) {
  const { files, isWhole } = opened;
  if (isPackageOf(opened, shown.files)) return true;
  // A game has a `main.py` too, but only its own imports the engine.
  if (shown.game && !gameOfBot(shown) && files.has(ENTRY))
    return /^\s*(from|import) game\./m.test(String(files.get(ENTRY)));
  const entry = entryOf(files);
  return !isWhole && (!entry || namesakesOf(entry, shown.files).length > 0);
}

/** @param {Opened} opened @returns {{name: string, game: null, files: Files}} with its entry as `main.py` */
export function asProgram({ name, files }) {
  const entry = entryOf(files);
  if (!entry) throw new PageError("work.no_main");
  const renamed = new Map([...files].map(([path, content]) => [path === entry ? ENTRY : path, content]));
  return { name: name || stemOf(entry), game: null, files: renamed };
}
