/** Asks for a file's name. */

import { el } from "../../common/dom.js";
import { say, t } from "../../common/texts.js";
import { closeDialog, openDialog } from "../../dialogs/dialog.js";
import { tidyPath } from "./file-names.js";

/**
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.verb
 * @param {string} [question.path] the name that it has now
 * @param {(path: string) => unknown} question.refuse a text that says why not, or null
 * @param {(path: string) => void} question.onNamed
 * @param {HTMLElement} [question.otherwise] another thing to do with the file
 */
export function askForName({ title, verb, path = "", refuse, onNamed, otherwise }) {
  const input = el("input", {
    name: "file-name",
    value: path,
    placeholder: "enemy.py",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    "aria-describedby": "complaint",
  });
  const complaint = el("p", { id: "complaint", role: "alert" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const wanted = tidyPath(input.value);
    if (path && (wanted === path || input.value === path)) return closeDialog();
    const refusal = refuse(wanted);
    complaint.textContent = say(refusal);
    input.setAttribute("aria-invalid", String(Boolean(refusal)));
    if (refusal) return input.focus();
    closeDialog();
    onNamed(wanted);
  };
  const submit = el("button", { class: "button primary", "data-name": "name-file" }, verb);
  const field = el("label", { class: "stack tight" }, t("studio.file_name"), input);
  openDialog(
    title,
    el(
      "form",
      { class: "stack tight", onsubmit },
      field,
      complaint,
      el("div", { class: "row" }, submit, otherwise),
    ),
  );
  input.focus({ preventScroll: true });
  input.setSelectionRange(0, path.lastIndexOf("."));
}
