/** What a package of exercises does before the page starts: keeps this student's work apart, and opens the set. */
import { site } from "../common/files.js";
import { currentRoute, hashOf, rewrite } from "../common/routes.js";
import { keepApartFor } from "./student.js";

/** `checks` counts each exercise's, in the set's order.
 * @type {{checks: Record<string, number>, pass_mark: number, lang: string | null}} */
export const homework = site.scorm;
const set = Object.keys(homework.checks).join();

/** @returns {string | null} the exercise of the set that the address names */
export function openExercise() {
  const [game, screen, number] = currentRoute().path;
  const key = `${game}-${number}`;
  return screen === "exercise" && Object.hasOwn(homework.checks, key) ? key : null;
}

/** The package holds nothing but its exercises. */
function keepToTheSet() {
  const { path, link, embed } = currentRoute();
  if (embed && (openExercise() || (path.join() === "exercises" && link.set === set))) return;
  rewrite(hashOf({ path: ["exercises"], link: { set }, lang: homework.lang, embed: true }));
}

keepApartFor("exercises", set);
keepToTheSet();
addEventListener("hashchange", keepToTheSet);
