/** The names of a project's files. */
import { PageError } from "../../common/errors.js";

const LONGEST_PATH = 240;

/** What systems, editors and Python leave in a folder. */
const LITTER =
  /(^|\/)(__MACOSX|__pycache__|\.?venv|site-packages|\.git|\.idea|\.vscode|\.(mypy|ruff|pytest)_cache)\/|(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)$/i;

/** @param {string} written */
export const isLitter = (written) => LITTER.test(written.replaceAll("\\", "/"));

/**
 * Folders go too, and a virtual environment of any name.
 * @template Entry @param {Entry[]} entries @param {(entry: Entry) => string} pathOf as it is written
 */
export function withoutLitter(entries, pathOf) {
  const paths = entries.map((entry) => pathOf(entry).replaceAll("\\", "/"));
  const environments = new Set(paths.filter((path) => nameOf(path) === "pyvenv.cfg").map(folderOf));
  const isInEnvironment = (/** @type {string} */ path) =>
    [...path.slice(0, LONGEST_PATH).matchAll(/\//g)].some(({ index }) =>
      environments.has(path.slice(0, index + 1)),
    );
  const isWanted = (/** @type {string} */ path) =>
    !path.endsWith("/") && !isLitter(path) && !isInEnvironment(path);
  return entries.filter((_, at) => isWanted(paths[at]));
}

/** @param {string} written as any system writes it @returns {string} a path inside the project; any other is refused */
export function tidyPath(written) {
  const parts = written.normalize("NFC").split(/[\\/]/);
  const path = parts.filter((part) => part && part !== ".").join("/");
  const leadsOut = parts.includes("..") || /^([\\/]|[a-z]:)/i.test(written);
  if (leadsOut || !path || path.length > LONGEST_PATH || /\p{Cc}/u.test(path))
    throw new PageError("work.bad_path", { name: written.slice(0, LONGEST_PATH), most: LONGEST_PATH });
  return path;
}

/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {string} path */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {string} path */
export const stemOf = (path) => nameOf(path).replace(/(?!^)\.[^.]*$/, "");

/** @param {string} path */
export const isPython = (path) => path.endsWith(".py");

/**
 * A free path beside another: `rules_other_tab.py`, or else `rules_other_tab_2.py`.
 * @param {string} path @param {string} ending such as `_other_tab.py` @param {{has(path: string): boolean}} taken
 */
export function pathBeside(path, ending, taken) {
  for (let number = 1; ; number++) {
    const numbered = number === 1 ? ending : ending.replace(/(\.[^.]*)?$/, `_${number}$1`);
    const free = folderOf(path) + stemOf(path) + numbered;
    if (!taken.has(free)) return free;
  }
}

/** @param {string} name as a student typed it @returns {string} one that every system takes */
export function fileNameFor(name) {
  return (
    name
      .replace(/[\\/:*?"<>|\p{Cc}]+/gu, "_")
      .replace(/^[.\s]+|[.\s]+$/g, "")
      .slice(0, 100) || "_"
  );
}
