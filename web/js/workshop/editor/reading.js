/** What every view of code has, whether or not it can be changed: colours, line numbers, wrapping and words. */

import { pythonLanguage } from "@codemirror/lang-python";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { countColumn, EditorState } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { t } from "../../common/texts.js";
import { marginOf, plainIndentation, pythonIndentation } from "./indentation.js";

/** In characters. A phone has no room to set a wrapped line further in. */
const DEEPEST_HANG = 16;

const tomlLanguage = StreamLanguage.define(toml);

const colours = tagHighlighter([
  { tag: tags.comment, class: "code-comment" },
  { tag: [tags.keyword, tags.meta], class: "code-keyword" },
  { tag: [tags.string, tags.escape], class: "code-string" },
  { tag: [tags.number, tags.bool, tags.null, tags.atom], class: "code-constant" },
  {
    tag: [tags.definition(tags.className), tags.function(tags.definition(tags.variableName))],
    class: "code-defined",
  },
]);
const tomlKeys = tagHighlighter([{ tag: tags.propertyName, class: "code-keyword" }]);

/** A wrapped line goes on further in than it began, so that it is not mistaken for the end of a block. */
const hangingIndent = EditorView.decorations.of((view) => {
  const { doc, tabSize } = view.state;
  const lines = view.viewportLineBlocks.map(({ from }) => doc.lineAt(from));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const wanted = Math.min(countColumn(marginOf(text), tabSize) + 2, DEEPEST_HANG);
      // Tab stops are counted from the hang.
      const hang = text.includes("\t") ? Math.ceil(wanted / tabSize) * tabSize : wanted;
      return Decoration.line({ attributes: { style: `--hang: ${hang}ch` } }).range(from);
    }),
  );
});

/** CodeMirror's own phrases, in the student's language. */
function phrases() {
  const blank = { n: "$" };
  return {
    Find: t("editor.find"),
    Replace: t("editor.replace_with"),
    next: t("editor.next"),
    previous: t("editor.previous"),
    all: t("editor.select_all"),
    "match case": t("editor.match_case"),
    regexp: t("editor.regexp"),
    "by word": t("editor.by_word"),
    replace: t("editor.replace"),
    "replace all": t("editor.replace_all"),
    close: t("page.close"),
    "current match": t("editor.current_match"),
    "on line": t("editor.on_line"),
    "replaced $ matches": t("editor.replaced", blank),
    "replaced match on line $": t("editor.replaced_on_line", blank),
    "Go to line": t("editor.go_to_line"),
    go: t("editor.go"),
    Completions: t("editor.completions"),
    "Control character": t("editor.control_character"),
    "Selection deleted": t("editor.selection_deleted"),
    "$ unchanged lines": t("editor.unchanged_lines", blank),
    "$ more lines": t("editor.more_lines", blank),
  };
}

/** @param {string} path */
export const isPython = (path) => /\.py$/i.test(path);
/** @param {string} path */
export const isToml = (path) => /\.toml$/i.test(path);

/** @param {string} path @param {string} label what a screen reader calls it */
export function reading(path, label) {
  return [
    isPython(path) ? pythonLanguage : isToml(path) ? [tomlLanguage, syntaxHighlighting(tomlKeys)] : [],
    syntaxHighlighting(colours),
    isPython(path) ? pythonIndentation : plainIndentation,
    lineNumbers(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
    hangingIndent,
    EditorState.phrases.of(phrases()),
    EditorView.editorAttributes.of({ class: "code" }),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}
