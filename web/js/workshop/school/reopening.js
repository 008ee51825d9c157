/** Brings a student's own hand-ins back into their exercises, as on another computer. */
import { PageError } from "../../common/errors.js";
import { notify } from "../../common/notices.js";
import { say, t } from "../../common/texts.js";
import { carryOver } from "../work/merge.js";
import { replaceAll } from "../work/taking.js";
import { explaining } from "../work/telling.js";
import { findExercise } from "./exercises.js";
import { readHandIn } from "./hand-in.js";
import { shortName } from "./labels.js";
import { openWork } from "./progress.js";
import { keyOf } from "./set.js";

/**
 * @import { HandedWork, HandIn } from "./hand-in.js"
 * @import { Student } from "./student.js"
 */

/** More files than this are a folder of something else. */
const MOST_FILES = 200;
const MOST_NAMED = 5;
const SURELY_HAND_INS = ["hand_in.damaged", "hand_in.newer"];

/**
 * @param {File[]} files @param {Student} student @param {() => void} [onUndone]
 * @returns {Promise<{file: File, refusal: PageError}[]>} those that do not seem to be hand-ins
 */
export async function reopenHandIns(files, student, onUndone) {
  if (files.length > MOST_FILES)
    return files.map((file) => ({ file, refusal: new PageError("school.too_many", { files: MOST_FILES }) }));
  const handIns = [];
  const others = [];
  for (const file of files) {
    try {
      handIns.push(await readHandIn(file, file.name));
    } catch (error) {
      const refusal = PageError.from(error);
      if (SURELY_HAND_INS.includes(refusal.key)) notify(say(refusal));
      else others.push({ file, refusal });
    }
  }
  if (handIns.length) await reopen(handIns, student, onUndone);
  return others;
}

/** @param {HandIn[]} handIns @returns {HandedWork[]} the latest of each exercise */
function latestWorks(handIns) {
  const works = new Map();
  for (const work of handIns.sort((one, other) => one.madeAt - other.madeAt).flatMap(({ works }) => works))
    works.set(keyOf(work), { ...work, sawSolution: work.sawSolution || works.get(keyOf(work))?.sawSolution });
  return [...works.values()];
}

/** @param {string[]} names */
const listed = (names) => names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? "…" : "");

/** @param {HandIn[]} handIns @param {Student} student @param {() => void} [onUndone] */
async function reopen(handIns, student, onUndone) {
  const authors = [...new Set(handIns.map(({ name }) => name).filter(Boolean))];
  if (authors.length > 1) return notify(t("school.several_authors", { names: listed(authors) }));
  const results = [];
  const unknown = [];
  for (const work of latestWorks(handIns)) {
    if (await findExercise(work.game, work.number)) results.push(await explaining(() => bringIn(work)));
    else unknown.push(keyOf(work));
  }
  const brought = results.flatMap((result) => result ?? []);
  if (unknown.length) notify(t("school.not_here", { names: listed(unknown) }));
  if (!brought.length) return undefined;
  if (!student.name && authors.length) student.rename(authors[0]);
  const backups = brought.flatMap(({ backup }) => backup ?? []);
  const words = [
    t("school.reopened", { names: listed(brought.map(({ name }) => name)) }),
    authors.length > 0 && authors[0] !== student.name && t("school.other_author", { name: authors[0] }),
    backups.length > 0 && t("work.backed_up", { name: listed(backups) }),
  ];
  const act = () => {
    for (const { undo } of brought) undo?.();
    onUndone?.();
  };
  return notify(words.filter(Boolean).join(" "), { name: "undo-open", label: t("page.undo"), act });
}

/** @param {HandedWork} work */
async function bringIn(work) {
  const project = await openWork(work);
  try {
    const { files, conflicts } = carryOver(work.changes, project.originals);
    if (work.sawSolution) project.setFacts({ sawSolution: true });
    const { undo, backup } = await replaceAll(project, files);
    if (conflicts.length) notify(t("work.release_met", { names: conflicts.join(", ") }));
    return { name: shortName(work), undo, backup };
  } finally {
    project.close();
  }
}
