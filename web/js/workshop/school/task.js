/** The parts of an exercise's task, beside the code. */
import { button, el, icon, setText } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { conceptName, wordingOf } from "./exercises.js";
import { levelOf, paragraph, roughTime } from "./labels.js";

/**
 * @import { Project } from "../work/project.js"
 * @import { Exercise } from "./exercises.js"
 * @import { Trail } from "./trail.js"
 */

/** @param {Trail} trail */
const listName = (trail) => t(trail.isSet ? "school.set" : "school.all");

/** @param {Exercise} exercise @param {Trail} trail */
export function navigation(exercise, trail) {
  /** @param {string} name @param {SVGElement} picture @param {Exercise | undefined} other */
  const step = (name, picture, other) => {
    if (!other) return null;
    const title = t(`school.${name}`, { title: wordingOf(other).title });
    const attributes = { class: "button quiet bare", "data-name": `${name}-exercise`, title };
    return el(
      "a",
      { ...attributes, href: trail.hashOf(other) },
      picture,
      el("span", { class: "label" }, title),
    );
  };
  const list = { class: "button quiet", "data-name": "exercises", href: trail.listHash };
  return el(
    "nav",
    { "aria-label": t("school.title") },
    el("a", list, icon("list-checks"), listName(trail)),
    step("previous", icon("chevron-left"), trail.beside(exercise, -1)),
    step("next", icon("chevron-right"), trail.beside(exercise, 1)),
  );
}

/** Where to go once it is solved. @param {Exercise} exercise @param {Trail} trail */
export function wayOn(exercise, trail) {
  const next = trail.beside(exercise, 1);
  return el(
    "a",
    { class: "button primary", "data-name": "go-on", href: next ? trail.hashOf(next) : trail.listHash },
    next ? t("school.next", { title: wordingOf(next).title }) : listName(trail),
    icon("arrow-right"),
  );
}

/** @param {Exercise} exercise @param {() => void} onShowPlace */
export function statement(exercise, onShowPlace) {
  const { title, task } = wordingOf(exercise);
  const effort = `${t(`school.level.${levelOf(exercise)}`)} · ${roughTime(exercise.minutes)}`;
  const concepts = exercise.concepts.map((concept) => el("li", {}, conceptName(concept)));
  return el(
    "section",
    {},
    el("h2", {}, title),
    el("ul", { class: "tags" }, el("li", { class: "effort" }, icon("clock"), effort), ...concepts),
    ...task.map(paragraph),
    button("show-place", icon("code"), t("school.show_place", { file: exercise.file }), onShowPlace, "quiet"),
  );
}

/** One more with each press. Those that were read stay open. @param {Exercise} exercise @param {Project} project */
export function hints(exercise, project) {
  const all = wordingOf(exercise).hints;
  const list = el("ol", { "aria-live": "polite" });
  const reveal = (/** @type {number} */ count) => {
    for (const hint of all.slice(list.children.length, count))
      list.append(el("li", { tabindex: -1 }, paragraph(hint)));
    more.hidden = count >= all.length;
    more.removeAttribute("title");
    setText(more.children[1], t("school.hint", { n: count + 1, total: all.length }));
  };
  const more = button("next-hint", icon("lightbulb"), "", () => {
    const count = list.children.length + 1;
    project.setFacts({ hints: count });
    reveal(count);
    if (more.hidden) /** @type {HTMLElement} */ (list.lastChild).focus({ preventScroll: true });
  });
  reveal(project.facts.hints ?? 0);
  return el("section", { class: "hints" }, list, more);
}

/** The line to begin at, wherever the student's edits have moved it. @param {Exercise} exercise @param {Project} project */
export function startingLine({ file, line }, project) {
  const [before, now] = [project.originals, project.files].map((files) =>
    String(files.get(file)).split("\n"),
  );
  const places = now.flatMap((text, at) => (text === before[line - 1] ? [at + 1] : []));
  return places.sort((one, other) => Math.abs(one - line) - Math.abs(other - line))[0] ?? line;
}
