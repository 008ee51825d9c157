/** A bot's name is its file's stem. Namesakes are told apart by their folders, or else by number. */
import { fileNameFor, folderOf, stemOf } from "../work/paths.js";

/**
 * @import { Found } from "./bot-files.js"
 * @typedef {{name: string, source: string, folder: string}} Named
 */

const LONGEST_FOLDER = 30;
/** What Moodle adds to a student's name. */
const SUBMISSION = /_\d+_assignsubmission_.*/;

/**
 * A file that comes again from the same folder, or from none, takes the name of its earlier self.
 * @param {Found[]} found
 * @param {Map<string, string>} present the folder that each bot of the line-up came from, by its name
 * @param {boolean} replaces if not, no name in the line-up is given again
 * @returns {Named[]}
 */
export function named(found, present, replaces) {
  const given = new Set();
  return found.map(({ path, source }) => {
    const [stem, folder] = [fileNameFor(stemOf(path)), folderOf(path)];
    const isFree = (/** @type {string} */ name) =>
      !given.has(name) &&
      (!present.has(name) || (replaces && (!folder || [folder, ""].includes(present.get(name) ?? ""))));
    const others = found
      .filter((each) => stemOf(each.path) === stemOf(path))
      .map((each) => folderOf(each.path));
    const mark = markOf(folder, [...others, present.get(stem) ?? folder]);
    const marked = mark ? `${stem} (${mark})` : stem;
    let name = others.length === 1 && isFree(stem) ? stem : marked;
    for (let number = 2; !isFree(name); number++) name = `${marked} ${number}`;
    given.add(name);
    return { name, source, folder };
  });
}

/** Where room is short, `bot (Anna Kim)` among its namesakes is `Anna Kim`. @param {string} name @param {string[]} all */
export function briefName(name, all) {
  const partsOf = (/** @type {string} */ each) => each.match(/^(.+?) \((.+)\)$/)?.slice(1) ?? [each, each];
  const [stem, mark] = partsOf(name);
  const others = all.filter((each) => each !== name).map(partsOf);
  const hasNamesake = others.some(([other]) => other === stem);
  return hasNamesake && others.every(([, other]) => other !== mark) ? mark : name;
}

/** The outermost part of a folder's path that not all the others share. @param {string} folder @param {string[]} others */
function markOf(folder, others) {
  const part = folder.split("/").find((each, at) => others.some((other) => other.split("/")[at] !== each));
  return part ? fileNameFor(part.replace(SUBMISSION, "").slice(0, LONGEST_FOLDER)) : "";
}
