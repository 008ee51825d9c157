/** Python refuses a block with two indentations, so a new line takes the one that the code already has. */

import { indentUnit, syntaxTree } from "@codemirror/language";

/** @import { EditorState, Text } from "@codemirror/state" */
/** @import { SyntaxNode } from "@lezer/common" */

const SPACES = " ".repeat(4);

/** @param {string} line @returns {string} the white space that begins it */
export const marginOf = (line) => line.match(/^[ \t]*/)?.[0] ?? "";

/** @param {SyntaxNode} node @param {Text} doc @returns {string | undefined} how far in a block stands from its header */
function stepOf(node, doc) {
  const first = node.name === "Body" && node.getChild("Statement");
  if (!first || !node.parent) return undefined;
  const [inner, outer] = [first, node.parent].map(({ from }) => marginOf(doc.lineAt(from).text));
  const step = inner.slice(outer.length);
  return /^( +|\t+)$/.test(step) ? step : undefined;
}

/** That of the block round the cursor, or else of the file's first. @param {EditorState} state */
function stepAtCursor(state) {
  const tree = syntaxTree(state);
  const outwards = tree.cursorAt(state.selection.main.head, -1);
  let step;
  do step = stepOf(outwards.node, state.doc);
  while (!step && outwards.parent());
  // This runs at every key. An expression holds no block, and a table of data may be all of a long file.
  const onwards = tree.cursor();
  while (!step && onwards.next(!onwards.type.is("Expression"))) step = stepOf(onwards.node, state.doc);
  return step ?? SPACES;
}

export const pythonIndentation = indentUnit.compute(["doc", "selection"], stepAtCursor);
export const plainIndentation = indentUnit.of(SPACES);
