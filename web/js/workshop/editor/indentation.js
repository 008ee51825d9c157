/** Python refuses a block with two indentations, so a new line takes the one that the code already has. */

import { indentUnit, syntaxTree } from "@codemirror/language";

/** @import { EditorState, Text } from "@codemirror/state" */
/** @import { SyntaxNode } from "@lezer/common" */

/** In columns: our own step, and the width of a tab. */
export const INDENT = 4;
const SPACES = " ".repeat(INDENT);

/** @param {Text} doc @param {number} place @returns {string} the white space that begins its line */
export const marginAt = (doc, place) => doc.lineAt(place).text.match(/^[ \t]*/)?.[0] ?? "";

/** @param {SyntaxNode} node @param {Text} doc @returns {string | undefined} how far in a block stands from its header */
function stepOf(node, doc) {
  const first = node.name === "Body" && node.getChild("Statement");
  if (!first || !node.parent) return undefined;
  const step = marginAt(doc, first.from).slice(marginAt(doc, node.parent.from).length);
  return /^( +|\t+)$/.test(step) ? step : undefined;
}

/** That of the block round the cursor, or else of the file's first. @param {EditorState} state */
function stepAtCursor(state) {
  const tree = syntaxTree(state);
  const outwards = tree.cursorAt(state.selection.main.head, -1);
  let step;
  do step = stepOf(outwards.node, state.doc);
  while (!step && outwards.parent());
  for (const onwards = tree.cursor(); !step && onwards.next(); ) step = stepOf(onwards.node, state.doc);
  return step ?? SPACES;
}

export const pythonIndentation = indentUnit.compute(["doc", "selection"], stepAtCursor);
export const plainIndentation = indentUnit.of(SPACES);
