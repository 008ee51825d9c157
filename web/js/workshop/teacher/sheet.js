/** The marks as plain rows: for a spreadsheet, and for a script. */
import { language, t } from "../../common/texts.js";
import { keyOf } from "../school/set.js";
import { causeOf, notesOn, sortedRejects } from "./notes.js";
import { byName } from "./roster.js";
import { nameForFile, senderOf } from "./senders.js";

/**
 * @import { Marking } from "./marking.js"
 * @import { Entry } from "./roster.js"
 */

/** @param {import("../school/exercises.js").Exercise[]} exercises */
export const mostFor = (exercises) => exercises.reduce((sum, { checks }) => sum + checks.length, 0);

/** @param {Entry | undefined} entry @param {Marking} marking @returns {number | null} null if it has no mark */
export function passedIn(entry, marking) {
  const mark = entry && marking.markOf(entry);
  return mark && !mark.error ? mark.passed : null;
}

/** One for each exercise that has been handed in and checked. @param {Marking} marking */
export function snapshotRows(marking) {
  const { columns } = marking;
  return byName(marking.students, language).flatMap(({ name, entries }) =>
    columns.flatMap((exercise) => {
      const passed = passedIn(entries.get(keyOf(exercise)), marking);
      const { game, number, checks } = exercise;
      return passed === null ? [] : [{ name, game, exercise: number, passed, total: checks.length }];
    }),
  );
}

/** The course system's names for them, which no student can choose. @param {{path: string}[]} files */
function sendersOf(files) {
  const senders = files.map(({ path }) => senderOf(path)).filter(({ isVouchedFor }) => isVouchedFor);
  return [...new Set(senders.map(({ name }) => name))].join(", ");
}

/** A row for each student, and then one for each file that gave no marks. @param {Marking} marking */
export function sheetRows(marking) {
  const { columns } = marking;
  const head = [
    t("class.student"),
    ...columns.map((each) => t("class.column", { exercise: keyOf(each), most: each.checks.length })),
    ...["total", "most", "solutions_opened", "sent_by", "notes"].map((key) => t(`class.${key}`)),
  ];
  const students = byName(marking.students, language).map((student) => {
    const entries = columns.map((exercise) => student.entries.get(keyOf(exercise)));
    const isMarked = marking.isMarked(student);
    const count = student.papers.length;
    const notes = [
      !isMarked && t("class.note.unchecked"),
      count > 1 && t("class.note.merged", { count }),
      ...notesOn(student, marking),
    ];
    return [
      student.name,
      ...entries.map((entry) => passedIn(entry, marking)),
      isMarked ? marking.totalOf(student) : null,
      mostFor(columns),
      entries.flatMap((entry) => (entry?.sawSolution ? [keyOf(entry.exercise)] : [])).join(" "),
      sendersOf(student.papers),
      notes.filter(Boolean).join(" "),
    ];
  });
  const rejects = sortedRejects(marking).faulty.map((reject) => {
    const sender = sendersOf([reject]);
    const blanks = head.slice(3).map(() => null);
    return [sender || nameForFile(reject.path), ...blanks, sender, causeOf(reject)];
  });
  return [head, ...students, ...rejects];
}
