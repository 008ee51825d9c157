/** The files behind one row, where the teacher says whether those of one name are one student's. */
import { button, el, icon } from "../../common/dom.js";
import { language, t } from "../../common/texts.js";
import { closeDialog, openDialog } from "../../dialogs/dialog.js";

/**
 * @import { Paper } from "./pile.js"
 * @import { Ruling, Student } from "./roster.js"
 */

/** @param {Paper} paper */
export const dateOf = ({ madeAt }) =>
  new Date(madeAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {Student} student @param {import("./marking.js").Marking} marking */
export function openFiles({ name, group, papers, entries, hasNamesake }, marking) {
  const line = (/** @type {Paper} */ paper) => {
    const counted = [...entries].filter(([, entry]) => entry.paper === paper).map(([key]) => key);
    const use = counted.length ? t("class.counts_for", { exercises: counted.join(", ") }) : t("class.unused");
    return el(
      "li",
      {},
      el("bdi", { translate: "no" }, paper.path),
      el("small", {}, `${dateOf(paper)}. ${use}`),
    );
  };
  const rule = (/** @type {Ruling} */ ruling) => () => {
    closeDialog();
    marking.rule(group, ruling);
  };
  openDialog(
    name,
    el(
      "div",
      { class: "stack" },
      el("ul", { class: "class-files" }, ...papers.map(line).reverse()),
      papers.length > 1 && button("split", icon("split"), t("class.split"), rule("apart")),
      hasNamesake && button("join", icon("merge"), t("class.join"), rule("together")),
    ),
  );
}
