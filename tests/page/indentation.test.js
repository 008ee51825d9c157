import assert from "node:assert/strict";
import { test } from "node:test";
import { insertNewlineAndIndent } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { pythonIndentation } from "../../web/js/workshop/editor/indentation.js";

/** The margin of the line that Enter begins at the `|`. */
function marginAfterEnter(marked) {
  let state = EditorState.create({
    doc: marked.replace("|", ""),
    extensions: [pythonLanguage, pythonIndentation],
  });
  // A new state is parsed only as far as a few milliseconds allow.
  ensureSyntaxTree(state, state.doc.length, Infinity);
  state = state.update({ selection: { anchor: marked.indexOf("|") } }).state;
  insertNewlineAndIndent({
    state,
    dispatch(transaction) {
      state = transaction.state;
    },
  });
  return state.doc.lineAt(state.selection.main.head).text;
}

for (const [name, marked, margin] of [
  ["a first block gets four spaces", "if a:|", "    "],
  ["tabs go on", "if a:\n\tb|", "\t"],
  ["two spaces go deeper by two", "if a:\n  if b:|", "    "],
  ["a new block is like the file's first", "import a\ndef b():\n\tc\n\nif d:|", "\t"],
  ["a pasted block keeps its own", "def a():\n    b\ndef c():\n  d|\n", "  "],
  ["a docstring is no block", '"""Use:\n  a\n"""\nif b:|', "    "],
  ["a comment is no statement", "if a:\n # b\n    c|", "    "],
  ["a block on its header's line tells nothing", "if a: b\nif c:\n  d\nif e:|", "  "],
  ["a header may take several lines", "def a(b,\n      c):\n  d|", "  "],
  ["a margin of both kinds is not followed", "if a:\n \tb\nif c:|", "    "],
])
  test(name, () => assert.equal(marginAfterEnter(marked), margin));
