/** Edits one file at a time, and keeps each file's cursor, scrolling and undo history. */

import { autocompletion, closeBrackets } from "@codemirror/autocomplete";
import { history, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { diff } from "@codemirror/merge";
import { closeSearchPanel, openSearchPanel, search, searchPanelOpen } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, highlightActiveLineGutter } from "@codemirror/view";
import { el } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { completionSources } from "./completion.js";
import { DIFF_EFFORT } from "./differences.js";
import { keys } from "./keys.js";
import { isPython, isToml, reading } from "./reading.js";
import { SyntaxNote, syntaxMarks } from "./syntax.js";

/** @import { StateEffect } from "@codemirror/state" */
/** @import { ViewUpdate } from "@codemirror/view" */

const fromOutside = Annotation.define();

export class Editor {
  /** @type {Map<string, {state: EditorState, scroll: StateEffect<unknown>}>} the files that are not showing */
  #putAway = new Map();
  #path = "";
  #view = new EditorView();
  #note = new SyntaxNote((line) => {
    this.goTo(line);
    this.focus();
  });
  #owner;

  /**
   * @param {object} owner
   * @param {() => import("./names.js").Library} owner.library where completion finds names
   * @param {(path: string, text: string) => void} owner.onTyped
   */
  constructor(owner) {
    this.#owner = owner;
    const wayOut = el("p", { id: "editor-way-out" }, t("editor.way_out"));
    const foot = el("div", { class: "editor-foot" }, this.#note.element, wayOut);
    this.element = el("div", { class: "editor" }, this.#view.dom, foot);
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get canUndo() {
    return undoDepth(this.#view.state) > 0;
  }

  get canRedo() {
    return redoDepth(this.#view.state) > 0;
  }

  /** Also how a change from outside arrives. @param {string} path @param {string} text */
  show(path, text, { isReadOnly = false } = {}) {
    const view = this.#view;
    if (path !== this.#path) {
      this.#putAway.set(this.#path, { state: view.state, scroll: view.scrollSnapshot() });
      const kept = this.#putAway.get(path);
      this.#path = path;
      view.setState(kept?.state ?? this.#newState(path, text, isReadOnly));
      view.dispatch({ effects: kept?.scroll ?? EditorView.scrollIntoView(0, { y: "end" }) });
    }
    this.#catchUp(text);
  }

  /** @param {number} number from 1; past the end is the last line */
  goTo(number) {
    const { doc } = this.#view.state;
    const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
    const anchor = line.from + line.text.search(/\S|$/);
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  focus() {
    this.#view.focus();
  }

  undo() {
    undo(this.#view);
  }

  redo() {
    redo(this.#view);
  }

  toggleSearch() {
    (searchPanelOpen(this.#view.state) ? closeSearchPanel : openSearchPanel)(this.#view);
    // CodeMirror keeps a phone from correcting the code, but not these.
    for (const field of this.element.querySelectorAll(".cm-textfield"))
      for (const name of ["autocapitalize", "autocorrect"]) field.setAttribute(name, "off");
  }

  close() {
    this.#view.destroy();
  }

  /** Only what differs is replaced, so the cursor stays where it was. @param {string} text */
  #catchUp(text) {
    const { state } = this.#view;
    const [shown, wanted] = [state.doc.toString(), state.toText(text).toString()];
    if (shown === wanted) return;
    const changes = diff(shown, wanted, DIFF_EFFORT).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: wanted.slice(fromB, toB),
    }));
    this.#view.dispatch({ changes, annotations: [fromOutside.of(true), isolateHistory.of("full")] });
  }

  /** @param {string} path @param {string} doc @param {boolean} isReadOnly */
  #newState(path, doc, isReadOnly) {
    const writing = [
      history(),
      indentOnInput(),
      closeBrackets(),
      isPython(path)
        ? autocompletion({
            override: completionSources(path, this.#owner.library),
            icons: false,
            filterStrict: true,
          })
        : [],
      isPython(path) || isToml(path) ? syntaxMarks(path) : [],
      EditorView.contentAttributes.of({ "aria-describedby": "editor-way-out" }),
    ];
    const extensions = [
      reading(path, t("editor.label", { path })),
      keys,
      search({ top: true }),
      drawSelection(),
      bracketMatching(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      EditorView.updateListener.of((update) => this.#onUpdate(update)),
      isReadOnly
        ? [EditorState.readOnly.of(true), EditorView.contentAttributes.of({ inputmode: "none" })]
        : writing,
    ];
    return EditorState.create({ doc, extensions });
  }

  /** @param {ViewUpdate} update */
  #onUpdate({ view, state, transactions }) {
    this.#note.show(view);
    if (transactions.some((each) => each.docChanged && !each.annotation(fromOutside)))
      this.#owner.onTyped(this.#path, state.doc.toString());
  }
}
