/** The exercises, as `sitebuilder/workshop/exercises.py` has written them for this release. */
import { fetchJson } from "../../common/files.js";
import { language, t } from "../../common/texts.js";

/**
 * @typedef {object} Wording
 * @property {string} title
 * @property {string[]} task paragraphs, with names in backticks; one that begins with three is a block of code
 * @property {string[]} hints
 * @property {Record<string, string>} checks a sentence for each name
 *
 * @typedef {object} Exercise
 * @property {string} game
 * @property {number} number from 1
 * @property {string} file opened first
 * @property {number} line in the untouched file, from 1
 * @property {number} minutes
 * @property {string[]} concepts
 * @property {Record<string, Wording>} wordings by language
 * @property {string[]} checks their names, in order
 * @property {string} source of the checks
 * @property {Record<string, string> | null} solution each file that it changes or adds, whole; null if left out
 *
 * @typedef {object} Unit
 * @property {string[]} exercises such as `tetris-1`
 * @property {Record<string, {title: string, about: string}>} wordings by language
 *
 * @typedef {object} Course
 * @property {Unit[]} units of the suggested first course
 * @property {string[]} concepts in the order in which a first course meets them
 * @property {Exercise[]} exercises in the menu's order, and then by number
 */

/** @type {Promise<Course> | undefined} */
let fetched;

export function course() {
  fetched ??= fetchJson("workshop/exercises.json").catch((error) => {
    fetched = undefined;
    throw error;
  });
  return fetched;
}

/** @param {string} game @param {number} number */
export async function findExercise(game, number) {
  const { exercises } = await course();
  return exercises.find((exercise) => exercise.game === game && exercise.number === number);
}

/** In the page's language. @param {Exercise} exercise */
export function wordingOf(exercise) {
  return exercise.wordings[language];
}

/** @param {string} concept */
export function conceptName(concept) {
  return t(`concepts.${concept}`);
}
