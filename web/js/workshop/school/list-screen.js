/** `#/exercises`: a first course and all the exercises, or a teacher's set, with this student's progress. */
import { button, el, fill, icon } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { hashOf } from "../../common/routes.js";
import { say, t } from "../../common/texts.js";
import { keepingBanner, openInput } from "../work/controls.js";
import { Catalogue } from "./catalogue.js";
import { course, wordingOf } from "./exercises.js";
import { roughTime } from "./labels.js";
import { pictureOf, rows, unitCards } from "./listing.js";
import { keptWork, progressOf } from "./progress.js";
import { reopenHandIns } from "./reopening.js";
import { Student } from "./student.js";
import { Trail } from "./trail.js";

/** @import { Course, Exercise } from "./exercises.js" */

/** Where the list was left, for a student who comes back from an exercise. */
let lastPlace = { hash: "", top: 0 };

/** @param {import("../../app/workshop.js").Setting} setting */
export async function showExercises({ route, holder }) {
  const all = await course();
  const trail = "set" in route.link ? Trail.ofSet(all, route.link.set) : Trail.ofFirstCourse(all);
  const screen = new ListScreen(all, trail, await Student.present(), route.embed);
  await screen.open(holder);
  return screen;
}

class ListScreen {
  #element = el("div", { class: "school" });
  #standing = el("div", { class: "school-standing" });
  #suggested = el("div");
  /** @type {Map<Exercise, import("./progress.js").Progress>} */
  #progress = new Map();
  #progressOf = (/** @type {Exercise} */ exercise) => this.#progress.get(exercise) ?? progressOf();
  #closing = new AbortController();
  /** @type {Promise<unknown>} hand-ins that are still being opened */
  #opening = Promise.resolve();
  #course;
  #trail;
  #student;
  #exercises;
  #catalogue;

  /** @param {Course} all @param {Trail} trail @param {Student} student @param {boolean} isEmbedded */
  constructor(all, trail, student, isEmbedded) {
    const { isSet } = trail;
    this.title = t(isSet ? "school.set" : "school.title");
    this.#course = all;
    this.#trail = trail;
    this.#student = student;
    this.#exercises = isSet ? trail.exercises : all.exercises;
    this.#catalogue = isSet ? null : new Catalogue(all, this.#progressOf);
    this.#element.classList.toggle("of-set", isSet);
    const arena = el("a", { "data-name": "arena", href: hashOf({ path: ["arena"] }) }, t("arena.way_in"));
    fill(
      this.#element,
      keepingBanner(),
      el(
        "div",
        { class: "school-head" },
        this.#welcome(!isSet && !isEmbedded),
        !isSet && this.#studentCard(),
      ),
      this.#suggested,
      this.#catalogue?.element ?? this.#studentCard(),
      !isSet && !isEmbedded && el("p", { class: "school-foot" }, arena),
    );
    student.addEventListener("elsewhere", () => this.#refresh());
    document.addEventListener("igroteka:settings", () => this.#draw(), { signal: this.#closing.signal });
  }

  /** @param {HTMLElement} holder */
  async open(holder) {
    await this.#refresh();
    if (!this.#progress.size) this.#draw();
    holder.replaceChildren(this.#element);
    if (lastPlace.hash === location.hash) this.#element.scrollTop = lastPlace.top;
    else if (this.#catalogue?.isNarrowed) this.#scrollToCatalogue();
    this.#element.addEventListener("click", () => {
      lastPlace = { hash: location.hash, top: this.#element.scrollTop };
    });
  }

  snapshot() {
    return {};
  }

  close() {
    this.#closing.abort();
    this.#student.close();
    this.#element.remove();
  }

  /** @param {boolean} leadsToClass */
  #welcome(leadsToClass) {
    const n = this.#exercises.length;
    const time = roughTime(this.#exercises.reduce((sum, { minutes }) => sum + minutes, 0));
    const kind = this.#trail.isSet ? "set_welcome" : "welcome";
    const words = [
      el("h2", {}, t(`school.${kind}`, { n })),
      el("p", {}, t(`school.${kind}_about`, { time })),
    ];
    const link = { class: "for-teachers", "data-name": "class", href: hashOf({ path: ["class"] }) };
    const forTeachers = leadsToClass && el("a", link, t("school.teachers"));
    return el("div", { class: "school-welcome" }, ...words, this.#standing, forTeachers);
  }

  #studentCard() {
    const open = openInput((files) => {
      this.#opening = this.#opening.then(() => this.#reopen(files));
    });
    open.title = t("school.open_about");
    open.children[1].textContent = t("school.open");
    open.classList.add("quiet");
    const handIn = button("hand-in", icon("send"), t("school.hand_in_all"), () => this.#handIn());
    return el(
      "div",
      { class: "student-card", role: "group", "aria-label": t("school.your_work") },
      el("div", { class: "row" }, this.#student.field, handIn),
      el("div", { class: "student-tools" }, open, ...this.#student.deskButtons()),
    );
  }

  async #refresh() {
    const kept = await keptWork(this.#exercises);
    const before = JSON.stringify([...this.#progress.values()]);
    this.#progress = new Map([...kept].map(([exercise, work]) => [exercise, progressOf(work)]));
    if (JSON.stringify([...this.#progress.values()]) !== before) this.#draw();
  }

  #draw() {
    const [trail, { units }] = [this.#trail, this.#course];
    this.#drawStanding();
    this.#catalogue?.show();
    if (trail.isSet) {
      fill(
        this.#suggested,
        el("div", { class: "exercise-card" }, rows(trail.exercises, trail, this.#progressOf)),
      );
    } else if (units.length) {
      const cards = el("div", { class: "exercise-cards" }, ...unitCards(units, trail, this.#progressOf));
      fill(this.#suggested, el("section", {}, el("h2", {}, t("school.first_course")), cards));
    }
  }

  #drawStanding() {
    const isDone = (/** @type {Exercise} */ exercise) => this.#progressOf(exercise).stage === "done";
    const [done, total] = [this.#exercises.filter(isDone).length, this.#exercises.length];
    const next = this.#trail.exercises.find((exercise) => !isDone(exercise));
    const hasBegun = this.#exercises.some((exercise) => this.#progressOf(exercise).stage !== "new");
    const goOn =
      next &&
      el(
        "a",
        { class: "button primary", "data-name": "go-on", href: this.#trail.hashOf(next) },
        pictureOf(next.game),
        t(hasBegun ? "school.go_on" : "school.begin", { title: wordingOf(next).title }),
        icon("arrow-right"),
      );
    const browse = button("browse", icon("arrow-down"), t("school.all"), () => this.#browse(), "quiet");
    const words = t(done === total ? "school.all_done" : "school.done_of", { done, total });
    fill(
      this.#standing,
      el("div", { class: "row" }, goOn, this.#catalogue && browse),
      hasBegun && el("label", {}, el("progress", { max: total, value: done }), words),
    );
  }

  #browse() {
    this.#scrollToCatalogue();
    this.#catalogue?.heading.focus({ preventScroll: true });
  }

  #scrollToCatalogue() {
    this.#element.scrollTop = this.#catalogue?.element.offsetTop ?? 0;
  }

  /** @param {File[]} files */
  async #reopen(files) {
    const [other] = await reopenHandIns(files, this.#student, () => this.#refresh());
    if (other) notify(say(other.refusal));
    await this.#refresh();
  }

  async #handIn() {
    await this.#opening;
    const works = [...(await keptWork(this.#exercises))].flatMap(([{ game, number }, work]) => {
      const { stage, sawSolution } = progressOf(work);
      return work && (stage !== "new" || sawSolution)
        ? [{ game, number, changes: work.changes, sawSolution }]
        : [];
    });
    if (works.length) this.#student.handIn(works);
    else notify(t("school.nothing_to_hand_in"));
  }
}
