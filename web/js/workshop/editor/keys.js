/** The editor's keys. */

import {
  acceptCompletion,
  closeBracketsKeymap,
  closeCompletion,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { ensureSyntaxTree, indentUnit, syntaxTree } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { countColumn, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";

/** @import { Command } from "@codemirror/view" */

/** CodeMirror's own two seconds are too few for somebody who presses keys slowly. Any other key ends the wait. */
const TAB_LEAVES_FOR = 600_000;
const MILLISECONDS_TO_PARSE = 300;

/** @type {Command} */
function letTabLeave(view) {
  view.setTabFocusMode(TAB_LEAVES_FOR);
  return false;
}

/** Enter after a name that is already whole begins a new line. @type {Command} */
function dropNeedlessCompletion(view) {
  const { state } = view;
  const word = state.wordAt(state.selection.main.head);
  if (word && selectedCompletion(state)?.label === state.sliceDoc(word.from, word.to)) closeCompletion(view);
  return false;
}

/** On a slow device the parser may lag behind the typing, and a new line's margin depends on it. @type {Command} */
function parseUpToCursor(view) {
  const { state } = view;
  const { head } = state.selection.main;
  if (syntaxTree(state).length < head && ensureSyntaxTree(state, head, MILLISECONDS_TO_PARSE))
    view.dispatch({ selection: state.selection });
  return false;
}

/** A tab, or spaces up to the next stop. Selected lines move as a whole. @type {Command} */
function insertIndent(view) {
  const { state } = view;
  if (state.readOnly) return false;
  const { empty, head } = state.selection.main;
  if (!empty) return indentMore(view);
  const column = countColumn(state.sliceDoc(state.doc.lineAt(head).from, head), state.tabSize);
  const step = state.facet(indentUnit);
  const indent = step.includes("\t") ? step : step.slice(column % step.length);
  view.dispatch(state.replaceSelection(indent), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/** Must come before the completion's own keys. */
export const keys = [
  Prec.highest(
    keymap.of([
      { key: "Escape", run: letTabLeave },
      { key: "Enter", run: dropNeedlessCompletion },
      { key: "Tab", run: acceptCompletion },
    ]),
  ),
  keymap.of([
    { key: "Enter", run: parseUpToCursor },
    { key: "Tab", run: insertIndent, shift: indentLess },
    ...closeBracketsKeymap,
    ...searchKeymap,
    ...historyKeymap,
    ...defaultKeymap,
  ]),
];
