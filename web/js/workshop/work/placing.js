/** Decides where opened files go: into the project that is shown, or into a new one. */
import { PageError } from "../../common/errors.js";
import { gameOfBot } from "./bots.js";
import { isPython, nameOf, stemOf } from "./paths.js";

/**
 * @import { Content, Files } from "./contents.js"
 * @import { Opened } from "./reading.js"
 * @typedef {{game: string | null, files: Files}} Shown
 */

const ENTRY = "main.py";

/** @param {string} path @param {Files} files @returns {string[]} the project's files that it could be meant for */
function namesakesOf(path, files) {
  // A browser calls a second download `rules (1).py`, and Windows minds no difference of case.
  const plain = (/** @type {string} */ each) => `/${each.toLowerCase().replace(/ ?\(\d+\)(?=\.py$)/, "")}`;
  return [...files.keys()].filter((each) => plain(each).endsWith(plain(path)));
}

/** @param {Content | undefined} content */
const linesOf = (content) => new Set(typeof content === "string" ? content.match(/\S.*/g) : []);

/**
 * A file that is picked alone comes with no folder, so `ai/__init__.py` is told from `__init__.py` by its lines.
 * @param {Content} content @param {string[]} paths @param {Files} files
 * @returns {string | undefined} the one of these that has most of its lines, and over half of them
 */
function originOf(content, paths, files) {
  const lines = [...linesOf(content)];
  const counts = paths.map((path) => {
    const theirs = linesOf(files.get(path));
    return lines.filter((line) => theirs.has(line)).length;
  });
  const most = Math.max(...counts);
  const closest = paths.filter((_, at) => counts[at] === most);
  return closest.length === 1 && most > lines.length / 2 ? closest[0] : undefined;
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

/** @param {string} path @param {Content} content @param {Files} files the project's @param {Files} brought with it */
function placeOf(path, content, files, brought) {
  const namesakes = namesakesOf(path, files);
  if (namesakes.length < 2) return namesakes[0] ?? path;
  const vacant = namesakes.filter((each) => each === path || !brought.has(each));
  const place = originOf(content, vacant, files) ?? (files.has(path) && path);
  if (!place) throw new PageError("work.ambiguous", { name: path, names: namesakes.join(", ") });
  return place;
}

/** @param {Opened} opened @param {Files} files the project's @returns {Files} by the paths that they take in it */
export function placedAmong(opened, files) {
  const folder = isPackageOf(opened, files) ? opened.folder : "";
  /** @type {Files} */
  const placed = new Map();
  for (const [inner, content] of opened.files) {
    const path = folder + inner;
    const place = placeOf(path, content, files, opened.files);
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
