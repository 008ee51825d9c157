/** Asks for a file's name. */

import { button, el } from "../../common/dom.js";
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
  const submit = () => {
    const wanted = tidyPath(input.value);
    if (path && (wanted === path || input.value === path)) return closeDialog();
    const refusal = refuse(wanted);
    complaint.textContent = say(refusal);
    input.setAttribute("aria-invalid", String(Boolean(refusal)));
    if (refusal) return input.focus();
    closeDialog();
    onNamed(wanted);
  };
  // Not a form: a frame that the site is embedded in may forbid those.
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    submit();
  });
  const field = el("label", { class: "stack tight" }, t("studio.file_name"), input);
  const buttons = el("div", { class: "row" }, button("name-file", null, verb, submit, "primary"), otherwise);
  openDialog(title, el("div", { class: "stack tight" }, field, complaint, buttons));
  input.focus({ preventScroll: true });
  input.setSelectionRange(0, path.lastIndexOf("."));
}
