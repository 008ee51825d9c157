/** Exercises in lists: a row for each, on cards for the first course's units and for the games. */
import { el, icon } from "../../common/dom.js";
import { fileUrl } from "../../common/files.js";
import { language, t } from "../../common/texts.js";
import { isDark } from "../../store/settings.js";
import { conceptName, wordingOf } from "./exercises.js";
import { roughTime, shortName } from "./labels.js";
import { keyOf } from "./set.js";

/**
 * @import { Exercise, Unit } from "./exercises.js"
 * @import { Progress } from "./progress.js"
 * @import { Trail } from "./trail.js"
 * @typedef {(exercise: Exercise) => Progress} ProgressOf
 */

const MARKS = {
  new: () => icon("circle"),
  begun: () => icon("circle-dot"),
  partly: () => icon("contrast"),
  done: () => icon("circle-check"),
};

/** @param {string} game */
export function pictureOf(game) {
  const src = fileUrl(`cards/${game}-${isDark() ? "dark" : "light"}.webp`);
  return el("img", { src, alt: "", width: 480, height: 360 });
}

/** @param {Progress} progress */
function standing({ stage, passed, total, isStale, sawSolution }) {
  const words = [
    t(`school.stage.${stage}`, { passed, total }),
    isStale && t("school.changed_since"),
    sawSolution && t("school.solution_seen"),
  ];
  const look = stage === "new" && !sawSolution ? "unseen" : "";
  return el("small", { class: `standing ${look}` }, words.filter(Boolean).join(" · "));
}

/**
 * @param {Exercise[]} exercises @param {Trail} trail @param {ProgressOf} progressOf
 * @param {{areOfOneGame?: boolean}} [manner]
 */
export function rows(exercises, trail, progressOf, { areOfOneGame = false } = {}) {
  const row = (/** @type {Exercise} */ exercise) => {
    const progress = progressOf(exercise);
    const { title } = wordingOf(exercise);
    const concepts = exercise.concepts.map(conceptName).join(", ");
    const about = areOfOneGame ? [concepts] : [shortName(exercise), trail.isSet && concepts];
    return el(
      "a",
      { href: trail.hashOf(exercise), "data-exercise": keyOf(exercise), "data-stage": progress.stage },
      MARKS[progress.stage](),
      trail.isSet && pictureOf(exercise.game),
      el(
        "span",
        {},
        el("b", {}, areOfOneGame ? `${exercise.number}. ${title}` : title),
        el("small", {}, about.filter(Boolean).join(" · ")),
        standing(progress),
      ),
      el("small", { class: "time" }, roughTime(exercise.minutes)),
    );
  };
  return el("ol", { class: "exercise-rows" }, ...exercises.map((exercise) => el("li", {}, row(exercise))));
}

/** @param {Unit[]} units @param {Trail} trail @param {ProgressOf} progressOf */
export function unitCards(units, trail, progressOf) {
  return units.map((unit, at) => {
    const { title, about } = unit.wordings[language];
    const exercises = trail.exercises.filter((exercise) => unit.exercises.includes(keyOf(exercise)));
    return el(
      "section",
      { class: "exercise-card" },
      el("h3", {}, el("span", { class: "unit-number" }, String(at + 1)), " ", title),
      el("p", {}, about),
      rows(exercises, trail, progressOf),
    );
  });
}

/** @param {Exercise[]} exercises @param {Trail} trail @param {ProgressOf} progressOf */
export function gameCards(exercises, trail, progressOf) {
  return [...new Set(exercises.map(({ game }) => game))].map((game) => {
    const ladder = exercises.filter((exercise) => exercise.game === game);
    return el(
      "section",
      { class: "exercise-card" },
      el("h3", {}, pictureOf(game), t(`${game}.title`)),
      rows(ladder, trail, progressOf, { areOfOneGame: true }),
    );
  });
}
