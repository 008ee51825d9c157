/** One student's work on one exercise: its results, beside a Studio on a copy that is stored nowhere. */
import { el, fill, icon } from "../../common/dom.js";
import { PageError } from "../../common/errors.js";
import { hashOf } from "../../common/routes.js";
import { say, t } from "../../common/texts.js";
import { checkWork } from "../school/checker.js";
import { wordingOf } from "../school/exercises.js";
import { failureCard } from "../school/failure-card.js";
import { shortName, withNames } from "../school/labels.js";
import { keyOf } from "../school/set.js";
import { Studio } from "../studio/studio.js";
import { Project } from "../work/project.js";
import { workOf } from "./examining.js";
import { dateOf } from "./files-dialog.js";
import { notesOnEntry } from "./notes.js";

/**
 * @import { Verdict } from "../school/verdict.js"
 * @import { Marking } from "./marking.js"
 * @import { Entry, Student } from "./roster.js"
 */

/** @param {string} [look] */
export function backToTable(look = "") {
  const attributes = { class: `button ${look}`, "data-name": "table", href: hashOf({}) };
  return el("a", attributes, icon("table"), el("span", { class: "label" }, t("class.back")));
}

/**
 * @param {{student: Student, entry: Entry}} cell @param {Marking} marking
 * @param {import("../../app/workshop.js").Setting} setting
 */
export async function showCell({ student, entry }, marking, { holder, gameScreen }) {
  const { exercise, paper } = entry;
  const { originals, files } = await workOf(entry);
  const title = `${student.name} · ${shortName(exercise)}`;
  const name = `${student.name} - ${keyOf(exercise)}`;
  const project = Project.inMemory({ name, game: exercise.game, originals, files });
  const results = el("div", { class: "stack", "data-name": "results" });
  const side = el(
    "div",
    { class: "stack class-work" },
    el("h2", {}, wordingOf(exercise).title),
    el("p", {}, el("small", {}, el("bdi", { translate: "no" }, paper.path), el("br"), dateOf(paper))),
    entry.sawSolution && el("p", { class: "class-saw" }, icon("eye"), t("class.saw_solution")),
    ...notesOnEntry(entry, marking).map((note) => el("p", {}, note)),
    results,
    el("p", {}, el("small", {}, t("class.a_copy"))),
  );
  const studio = new Studio({ gameScreen, project, side, actions: [backToTable()] });
  studio.element.classList.add("for-marking");
  holder.append(studio.element);
  studio.showChanges();
  studio.showPane("task");

  const closing = new AbortController();
  const { signal } = closing;
  /** @type {Verdict[] | undefined} the table keeps no details, so the checks are run again for them */
  let explained;
  /** @type {PageError | undefined} */
  let trouble;

  function showResults() {
    const mark = marking.markOf(entry);
    const kinds =
      mark && !mark.error ? mark.failures : explained?.map(({ failure }) => failure?.kind ?? null);
    const lines = kinds?.map((kind, at) => {
      const failure = kind && explained?.[at].failure;
      return el(
        "li",
        { "data-passed": String(!kind) },
        kind ? icon("x") : icon("check"),
        el("span", { class: "unseen" }, t(kind ? "class.check_failed" : "class.check_passed")),
        el("span", {}, ...withNames(wordingOf(exercise).checks[exercise.checks[at]])),
        failure && failureCard(failure, (file, line) => studio.goTo(file, line)),
      );
    });
    const passed = kinds?.filter((kind) => !kind).length;
    const total = exercise.checks.length;
    fill(
      results,
      kinds && el("h3", {}, t("class.passed", { passed, total })),
      lines && el("ul", {}, ...lines),
      trouble && el("p", { role: "alert" }, say(trouble)),
      !explained && !trouble && passed !== total && el("progress", { "aria-label": t("class.progress") }),
    );
  }

  async function explain() {
    try {
      [explained] = await checkWork([{ exercise, files }], { signal });
    } catch (error) {
      trouble = PageError.from(error);
    }
    if (!signal.aborted) showResults();
  }

  showResults();
  if (marking.markOf(entry)?.passed !== exercise.checks.length) explain();
  return {
    title,
    snapshot: () => ({ studio: studio.snapshot() }),
    close() {
      closing.abort();
      studio.close();
    },
  };
}
