/** What a teacher should know about a row or a file before trusting the marks. */
import { t } from "../../common/texts.js";
import { keyOf } from "../school/set.js";
import { senderOf } from "./senders.js";

/**
 * @import { Marking } from "./marking.js"
 * @import { Paper, Reject } from "./pile.js"
 * @import { Entry, Student } from "./roster.js"
 */

const MOST_NAMED = 5;
/** Failures that tell nothing of how near the work came. */
export const STOPPAGES = /** @type {const} */ (["endless", "memory", "unanswered"]);

/** @param {string[]} names */
function listed(names) {
  return [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ["…"] : [])].join(", ");
}

/** @param {Paper[]} papers */
const pathsOf = (papers) => listed(papers.map(({ path }) => path));

/** @param {Reject} reject */
export const causeOf = ({ path, error }) => t(error.key, { ...error.values, name: path });

/** The rejects, parted from the other files that came along in a zip or a folder. @param {Marking} marking */
export function sortedRejects({ rejects, papers }) {
  const heardFrom = new Set(papers.map(({ path }) => senderOf(path).place));
  const isBystander = (/** @type {Reject} */ { path, error }) => {
    const { place, isVouchedFor } = senderOf(path);
    if (error.key !== "hand_in.not_one" || /\.txt$/i.test(path)) return false;
    return isVouchedFor ? heardFrom.has(place) : place !== "";
  };
  const all = [...rejects.values()];
  return { faulty: all.filter((each) => !isBystander(each)), others: all.filter(isBystander) };
}

/** @param {Entry} entry @param {Marking} marking */
export function notesOnEntry(entry, marking) {
  const { paper, replaced } = entry;
  const mark = marking.markOf(entry);
  const values = { exercise: keyOf(entry.exercise), file: paper.path };
  const stoppages = STOPPAGES.filter((kind) => mark?.failures.includes(kind));
  return [
    ...(replaced.length ? [t("class.note.replaced", { ...values, older: pathsOf(replaced) })] : []),
    ...(mark?.error ? [causeOf({ path: paper.path, error: mark.error })] : []),
    ...(mark?.isUntouched ? [t("class.note.untouched", values)] : []),
    ...(mark?.namesChecker ? [t("class.note.checker", values)] : []),
    ...(mark?.hasConflict ? [t("class.note.conflict", values)] : []),
    ...stoppages.map((kind) => t(`class.note.${kind}`, values)),
  ];
}

/** @param {Student} student @param {Marking} marking */
export function notesOn({ papers, entries, isNameless, hasNamesake }, marking) {
  const lacking = papers.flatMap(({ path, works }) => {
    const keys = works.map(keyOf).filter((key) => !entries.has(key));
    return keys.length ? [t("class.note.lacking", { file: path, exercises: listed(keys) })] : [];
  });
  return [
    ...(isNameless ? [t("class.note.nameless", { files: pathsOf(papers.filter(({ name }) => !name)) })] : []),
    ...(hasNamesake ? [t("class.note.namesake", { files: pathsOf(papers) })] : []),
    ...lacking,
    ...new Set([...entries.values()].flatMap((entry) => notesOnEntry(entry, marking))),
  ];
}
