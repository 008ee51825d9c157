/** Marks a syntax error as the student types. Real Python finds it, so the mark agrees with Run. */

import { forEachDiagnostic, linter } from "@codemirror/lint";
import * as v from "valibot";
import { el, fill, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { adviceParts, ERROR_REPORT, headline } from "../output/report.js";
import { askSpare } from "../sandbox/spare.js";

/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { EditorState, Text } from "@codemirror/state" */
/** @import { ErrorReport } from "../output/report.js" */

/** In characters. The spare is also the next run's Python, so it must not be kept busy. */
const LONGEST_CHECKED = 200_000;
const AFTER_TYPING = 700;

/** @param {ErrorReport} report @param {Text} doc @returns {Diagnostic} */
function diagnostic(report, doc) {
  const line = doc.line(Math.max(1, Math.min(report.line ?? doc.lines, doc.lines)));
  const [start, end] = report.columns ?? [line.text.search(/\S|$/), line.length];
  // What is missing from the end of a line is marked on its last character.
  const from = line.from + Math.max(0, Math.min(start, line.length - 1));
  const to = Math.min(Math.max(line.from + end, from + 1), line.to);
  return { from, to, severity: "error", message: adviceParts(report).join("") || headline(report) };
}

/** @param {string} path */
export function syntaxMarks(path) {
  return linter(
    async ({ state: { doc } }) => {
      if (doc.length > LONGEST_CHECKED) return [];
      const report = await askSpare("syntax", { path, text: doc.toString() }, v.nullable(ERROR_REPORT));
      return report ? [diagnostic(report, doc)] : [];
    },
    { delay: AFTER_TYPING },
  );
}

/** The mark's words, under the code: a finger cannot hover, and the line may be out of sight. */
export class SyntaxNote {
  element = el("div", { class: "syntax-note", role: "status" });
  #shown = "";
  #goTo;

  /** @param {(line: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /** @param {EditorState} state */
  show(state) {
    let [line, words] = [0, ""];
    forEachDiagnostic(state, ({ message }, from) => {
      line = state.doc.lineAt(from).number;
      words = t("editor.at_line", { line, message });
    });
    if (words === this.#shown) return;
    this.#shown = words;
    const attributes = { type: "button", "data-name": "syntax-error", onclick: () => this.#goTo(line) };
    fill(this.element, words && el("button", attributes, icon("circle-alert"), el("span", {}, words)));
  }
}
