/** All the exercises, game by game, narrowed by concept and difficulty. The address keeps the choice. */
import { el, fill, setText } from "../../common/dom.js";
import { currentRoute, hashOf, rewrite } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { conceptName } from "./exercises.js";
import { LEVELS, levelOf } from "./labels.js";
import { gameCards } from "./listing.js";
import { Trail } from "./trail.js";

export class Catalogue {
  #cards = el("div", { class: "exercise-cards" });
  #count = el("p", { role: "status" });
  #course;
  #progressOf;
  #concept;
  #level;

  /** @param {import("./exercises.js").Course} course @param {import("./listing.js").ProgressOf} progressOf */
  constructor(course, progressOf) {
    this.#course = course;
    this.#progressOf = progressOf;
    const taught = course.concepts.filter((one) =>
      course.exercises.some(({ concepts }) => concepts.includes(one)),
    );
    this.#concept = this.#filter("concept", taught, conceptName);
    this.#level = this.#filter("level", Object.keys(LEVELS), (level) => t(`school.level.${level}`));
    const fields = [this.#concept, this.#level].map((select) =>
      el("label", {}, el("span", {}, t(`school.filter.${select.name}`)), select),
    );
    this.heading = el("h2", { tabindex: -1 }, t("school.all"));
    const filters = el("div", { class: "filters" }, ...fields, this.#count);
    this.element = el("section", { class: "catalogue" }, this.heading, filters, this.#cards);
  }

  get isNarrowed() {
    return Boolean(this.#concept.value || this.#level.value);
  }

  show() {
    const [concept, level] = [this.#concept.value, this.#level.value];
    const chosen = this.#course.exercises.filter(
      (exercise) =>
        (!concept || exercise.concepts.includes(concept)) && (!level || levelOf(exercise) === level),
    );
    setText(this.#count, t(chosen.length ? "school.count" : "school.none_match", { n: chosen.length }));
    fill(this.#cards, ...gameCards(chosen, Trail.ofGames(this.#course), this.#progressOf));
  }

  /** @param {string} name @param {string[]} values @param {(value: string) => string} wordsFor */
  #filter(name, values, wordsFor) {
    const chosen = currentRoute().link[name];
    const options = values.map((value) =>
      el("option", { value, selected: value === chosen }, wordsFor(value)),
    );
    const any = el("option", { value: "" }, t(`school.any.${name}`));
    return el("select", { name, onchange: () => this.#onChosen() }, any, ...options);
  }

  #onChosen() {
    const chosen = [this.#concept, this.#level].filter(({ value }) => value);
    rewrite(hashOf({ link: Object.fromEntries(chosen.map(({ name, value }) => [name, value])) }));
    this.show();
  }
}
