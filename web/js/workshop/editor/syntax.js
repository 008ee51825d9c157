/** Marks a syntax error as the student types. Real Python finds it, so the mark agrees with Run. */

import { currentCompletions } from "@codemirror/autocomplete";
import { forEachDiagnostic, linter } from "@codemirror/lint";
import * as v from "valibot";
import { el, fill, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { adviceParts, ERROR_REPORT, headline } from "../output/report.js";
import { askSpare } from "../sandbox/spare.js";

/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { Text } from "@codemirror/state" */
/** @import { EditorView } from "@codemirror/view" */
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
  const advice = adviceParts(report);
  const parts = advice.length ? advice : [headline(report)];
  const renderMessage = () =>
    el("span", {}, ...parts.map((part, at) => (at % 2 ? el("code", {}, part) : part)));
  return { from, to, severity: "error", message: parts.join(""), renderMessage };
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

  /** @param {EditorView} view */
  show(view) {
    /** @type {[Diagnostic, number][]} */
    const marks = [];
    forEachDiagnostic(view.state, (mark, from) => marks.push([mark, view.state.doc.lineAt(from).number]));
    // A name that is still being chosen is no mistake.
    if (currentCompletions(view.state).length) marks.length = 0;
    // Drawn only when it differs, or a screen reader would say it again at each keystroke.
    const key = marks.map(([mark, line]) => line + mark.message).join();
    if (key === this.#shown) return;
    this.#shown = key;
    const notes = marks.map(([mark, line]) =>
      el(
        "button",
        { type: "button", "data-name": "syntax-error", onclick: () => this.#goTo(line) },
        icon("circle-alert"),
        el("span", {}, t("editor.at_line", { line }), mark.renderMessage?.(view)),
      ),
    );
    fill(this.element, ...notes);
  }
}
