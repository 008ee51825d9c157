/** Students by exercises. Each row fills in as its marks come. */
import { el, fill, icon } from "../../common/dom.js";
import { hashOf } from "../../common/routes.js";
import { language, t } from "../../common/texts.js";
import { wordingOf } from "../school/exercises.js";
import { shortName } from "../school/labels.js";
import { keyOf } from "../school/set.js";
import { openFiles } from "./files-dialog.js";
import { STOPPAGES } from "./notes.js";
import { byName } from "./roster.js";
import { mostFor, passedIn } from "./sheet.js";

/**
 * @import { Exercise } from "../school/exercises.js"
 * @import { Marking } from "./marking.js"
 * @import { Entry, Student } from "./roster.js"
 */

/** What the address calls a cell. @param {Entry} entry @param {Marking} marking */
export const placeOf = ({ paper, exercise }, marking) =>
  `${marking.papers.indexOf(paper)}:${keyOf(exercise)}`;

/** @param {string} place @param {Marking} marking */
export function cellAt(place, marking) {
  const [paper, key] = place.split(":");
  const student = marking.students.find(({ papers }) => papers.includes(marking.papers[Number(paper)]));
  const entry = student?.entries.get(key);
  return entry && student && { student, entry };
}

/** @param {number} part @param {number} whole */
const outOf = (part, whole) => [el("b", {}, String(part)), el("small", {}, `/${whole}`)];

export class MarkTable {
  element = el("div", { class: "class-table", role: "region", tabindex: 0, "aria-label": t("class.marks") });
  #marking;
  /** @type {Exercise[]} */
  #columns = [];
  /** @type {Map<Student, HTMLElement>} */
  #rows = new Map();
  #foot = el("tr");

  /** @param {Marking} marking */
  constructor(marking) {
    this.#marking = marking;
    this.rebuild();
  }

  rebuild() {
    const students = byName(this.#marking.students, language);
    this.#columns = this.#marking.columns;
    this.#rows = new Map(students.map((student) => [student, el("tr", {}, this.#nameCell(student))]));
    for (const student of students) this.#fillRow(student);
    this.#fillFoot();
    const head = el(
      "tr",
      {},
      el("th", { scope: "col" }, t("class.student")),
      el("th", { scope: "col" }, t("class.total")),
      ...this.#columns.map((exercise) =>
        el("th", { scope: "col" }, shortName(exercise), el("small", {}, wordingOf(exercise).title)),
      ),
    );
    const parts = [
      el("thead", {}, head),
      el("tbody", {}, ...this.#rows.values()),
      el("tfoot", {}, this.#foot),
    ];
    fill(this.element, el("table", {}, ...parts));
    this.element.hidden = !students.length;
  }

  /** @param {Student} student */
  update(student) {
    const focused = this.#rows.get(student)?.querySelector("a:focus")?.getAttribute("data-at");
    this.#fillRow(student);
    this.#fillFoot();
    if (focused) this.focus(focused);
  }

  /** @param {string} place */
  focus(place) {
    const cell = this.element.querySelector(`[data-at="${CSS.escape(place)}"]`);
    /** @type {HTMLElement | null} */ (cell)?.focus({ preventScroll: true });
  }

  /** @param {Student} student */
  #nameCell(student) {
    const { name, papers, isNameless, hasNamesake } = student;
    const tags = [
      papers.length > 1 && t("class.tag.files", { count: papers.length }),
      isNameless && t("class.tag.nameless"),
      hasNamesake && t("class.tag.namesake"),
    ].filter(Boolean);
    const opener = el(
      "button",
      { type: "button", "data-name": "student", onclick: () => openFiles(student, this.#marking) },
      el("bdi", { translate: "no" }, name),
      tags.length > 0 && el("small", {}, tags.join(" · ")),
    );
    return el("th", { scope: "row" }, opener);
  }

  /** @param {Student} student */
  #fillRow(student) {
    const row = this.#rows.get(student);
    if (!row) return;
    const total = this.#marking.isMarked(student)
      ? outOf(this.#marking.totalOf(student), mostFor(this.#columns))
      : ["…"];
    const cells = this.#columns.map((exercise) => this.#cell(student, student.entries.get(keyOf(exercise))));
    while (row.children.length > 1) row.lastChild?.remove();
    row.append(el("td", { class: "class-total" }, ...total), ...cells);
  }

  /** @param {Student} student @param {Entry | undefined} entry */
  #cell({ name }, entry) {
    if (!entry) return el("td", { title: t("class.not_handed_in") }, "–");
    const mark = this.#marking.markOf(entry);
    const [passed, total] = [passedIn(entry, this.#marking), entry.exercise.checks.length];
    const hasStopped = Boolean(mark?.error) || STOPPAGES.some((kind) => mark?.failures.includes(kind));
    const words = [
      `${name}, ${keyOf(entry.exercise)}`,
      passed === null ? t("class.not_checked") : t("class.passed", { passed, total }),
      entry.sawSolution && t("class.saw_solution"),
      hasStopped && t("class.stopped"),
    ];
    const at = placeOf(entry, this.#marking);
    const link = el(
      "a",
      {
        href: hashOf({ link: { at } }),
        "data-name": "cell",
        "data-at": at,
        "data-passed": passed === null ? null : passed === total ? "all" : passed ? "some" : "none",
        title: words.filter(Boolean).join(". "),
      },
      el("span", {}, ...(passed === null ? ["…"] : outOf(passed, total))),
      entry.sawSolution && icon("eye"),
      hasStopped && icon("triangle-alert"),
    );
    return el("td", {}, link);
  }

  #fillFoot() {
    const { students } = this.#marking;
    const solvers = (/** @type {Exercise} */ exercise) =>
      students.filter(
        ({ entries }) => passedIn(entries.get(keyOf(exercise)), this.#marking) === exercise.checks.length,
      );
    fill(
      this.#foot,
      el("th", { scope: "row" }, t("class.solved_by")),
      el("td"),
      ...this.#columns.map((exercise) => el("td", {}, ...outOf(solvers(exercise).length, students.length))),
    );
  }
}
