/** `#/<id>/exercise/<n>`: the Studio with a task, its checks and a way to hand it in. */
import { button, el, fill, icon } from "../../common/dom.js";
import { PageError } from "../../common/errors.js";
import { notify } from "../../common/notices.js";
import { remember } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { reportButton } from "../report/report.js";
import { forgetPlace, openPlace } from "../studio/address.js";
import { Studio } from "../studio/studio.js";
import { keptChanges } from "../work/merge.js";
import { CheckList } from "./check-list.js";
import { Checking } from "./checking.js";
import { course, findExercise } from "./exercises.js";
import { openWork } from "./progress.js";
import { reopenHandIns } from "./reopening.js";
import { Solution } from "./solution.js";
import { Student } from "./student.js";
import { hints, navigation, startingLine, statement, wayOn } from "./task.js";
import { Trail } from "./trail.js";

/**
 * @import { GameScreen } from "../../game/screen.js"
 * @import { Project } from "../work/project.js"
 * @import { Exercise } from "./exercises.js"
 */

/** @param {import("../../app/workshop.js").Setting} setting */
export async function showExercise({ route, holder, gameScreen }) {
  const [game, , number] = route.path;
  const exercise = await findExercise(game, Number(number));
  if (!exercise)
    throw new PageError("page.unknown_route", { route: `#/${route.path.join("/")}`.slice(0, 80) });
  const trail = Trail.inAddress(await course());
  forgetPlace();
  const project = await openWork(exercise);
  const [solution, student] = await Promise.all([Solution.open(exercise, project), Student.present()]);
  const screen = new ExerciseScreen({ exercise, trail, project, solution, student, gameScreen });
  await screen.open(holder, route.link.at);
  return screen;
}

class ExerciseScreen {
  #task = el("div", { class: "task" });
  #solutionNote = el("div", { class: "solution-note" });
  #isClosed = false;
  #exercise;
  #project;
  #solution;
  #student;
  #checking;
  #checkList;
  #studio;

  /** @param {{exercise: Exercise, trail: Trail | null, project: Project, solution: Solution, student: Student,
   *   gameScreen: GameScreen}} parts */
  constructor({ exercise, trail, project, solution, student, gameScreen }) {
    this.title = t("school.title_of", { title: t(`${exercise.game}.title`), n: exercise.number });
    this.#exercise = exercise;
    this.#project = project;
    this.#solution = solution;
    this.#student = student;
    this.#checking = new Checking(exercise, project);
    this.#studio = new Studio({
      gameScreen,
      project,
      side: this.#task,
      actions: this.#actions(),
      tools: [reportButton(() => project, student.rename.bind(student))],
      sift: async (files) => (await reopenHandIns(files, student)).map(({ file }) => file),
    });
    const goTo = this.#studio.goTo.bind(this.#studio);
    this.#checkList = new CheckList(exercise, this.#checking, goTo, trail && wayOn(exercise, trail));
    const desks = student.deskButtons();
    fill(
      this.#task,
      trail && navigation(exercise, trail),
      this.#solutionNote,
      statement(exercise, () => this.#goToStart(true)),
      hints(exercise, project),
      this.#checkList.element,
      desks.length > 0 && el("section", { class: "desks" }, el("h3", {}, t("school.shared")), ...desks),
    );
    this.#showSolutionNote();
    this.#studio.element.classList.add("for-exercise");
    this.#studio.addEventListener("halt", () => this.#checking.halt());
    this.#checking.addEventListener("change", () => this.#followChecks());
    project.addEventListener("change", () => {
      this.#checkList.showSummary();
      this.#showSolutionNote();
    });
  }

  /** @param {HTMLElement} holder @param {string} [place] */
  async open(holder, place) {
    const studio = this.#studio;
    holder.append(studio.element);
    this.#goToStart(false);
    await openPlace(studio, place);
    studio.showPane(place ? "code" : "task");
    studio.addEventListener("view", () => remember({ studioFile: studio.path }));
  }

  snapshot() {
    return { studio: { ...this.#studio.snapshot(), checks: this.#checking.snapshot() } };
  }

  close() {
    this.#isClosed = true;
    this.#checking.halt();
    this.#studio.close();
    this.#solution.close();
    this.#student.close();
  }

  #actions() {
    const solution = button(
      "solution",
      icon("key-round"),
      t("school.solution"),
      () => this.#solve(),
      "quiet",
    );
    solution.title = t("school.solution_about");
    return [
      el(
        "div",
        { class: "exercise-actions" },
        button("check", icon("list-checks"), t("school.check"), () => this.#check()),
        this.#student.field,
        button("hand-in", icon("send"), t("school.hand_in"), () => this.#handIn()),
        this.#exercise.solution && solution,
      ),
    ];
  }

  /** @param {boolean} takesFocus */
  #goToStart(takesFocus) {
    this.#studio.goTo(this.#exercise.file, startingLine(this.#exercise, this.#project), { takesFocus });
  }

  #check() {
    this.#checking.start(this.#studio.settled());
    this.#studio.showPane("task");
    this.#scrollToChecks();
  }

  #followChecks() {
    const { phase } = this.#checking;
    this.#studio.element.dataset.checks = phase;
    this.#checkList.show();
    if (phase === "ended") this.#scrollToChecks();
  }

  /** `scrollIntoView` would move the page round a frame too. */
  #scrollToChecks() {
    this.#task.parentElement?.scrollTo({ top: this.#checkList.element.offsetTop - 8 });
  }

  async #handIn() {
    await this.#studio.settled();
    const { game, number } = this.#exercise;
    const { originals, files, facts } = this.#project;
    const changes = keptChanges(originals, files);
    this.#student.handIn([{ game, number, changes, sawSolution: facts.sawSolution === true }]);
  }

  async #solve() {
    await this.#studio.settled();
    if (this.#isClosed) return;
    const keeping = this.#solution.putIn();
    this.#goToStart(false);
    this.#studio.showChanges();
    this.#showSolutionNote();
    this.#task.parentElement?.scrollTo({ top: 0 });
    const undo = { name: "undo-solution", label: t("page.undo"), act: () => this.#unsolve() };
    notify(t("school.solution_is_in"), undo);
    tellOfBackup(await keeping);
  }

  async #unsolve() {
    const keeping = this.#solution.takeOut();
    if (!this.#isClosed) this.#goToStart(true);
    tellOfBackup(await keeping);
  }

  #showSolutionNote() {
    const note = this.#solutionNote;
    const { hasCodeAside } = this.#solution;
    note.hidden = this.#project.facts.sawSolution !== true;
    if (note.dataset.aside === String(hasCodeAside)) return;
    note.dataset.aside = String(hasCodeAside);
    const back = button("my-code", icon("undo-2"), t("school.my_code"), () => this.#unsolve());
    fill(note, el("p", {}, t("school.solution_was_seen")), hasCodeAside && back);
  }
}

/** @param {string | undefined} name */
function tellOfBackup(name) {
  if (name) notify(t("work.backed_up", { name }));
}
