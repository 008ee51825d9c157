/** The code's side of the Studio: one project's files, and the one that is open or the changes in them all. */

import { button, el, icon, setText } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { Differences } from "../editor/differences.js";
import { Editor } from "../editor/editor.js";
import { FileActions } from "./file-actions.js";
import { FileList, firstFile } from "./file-list.js";
import { Preview } from "./preview.js";

/** @import { Project } from "../work/project.js" */

/** Events: "typed"; and "view", when another file is opened or the changes are shown or hidden. */
export class Desk extends EventTarget {
  path = "";
  isComparing = false;
  /** @type {Map<string, string>} */
  #engine = new Map();
  #preview = new Preview();
  #differences = new Differences();
  #closing = new AbortController();
  #name = el("span", { translate: "no" });
  #readOnly = el("small", {}, icon("lock"), t("studio.read_only"));
  #title = el("h2", { tabindex: -1 }, this.#name, this.#readOnly);
  #project;
  #actions;
  #editor;
  #list;
  #chooser;
  #buttons;

  /** @param {Project} project */
  constructor(project) {
    super();
    this.#project = project;
    this.#actions = new FileActions(project, this.#engine, (path) => this.goTo(path));
    this.#editor = new Editor({
      library: () => ({ files: project.files, game: project.game, engine: this.#engine }),
      onTyped: (path, text) => {
        project.write(path, text);
        this.dispatchEvent(new Event("typed"));
      },
    });
    this.#list = new FileList(
      (path) => this.goTo(path),
      () => this.#actions.add(),
    );
    this.#chooser = button(
      "files",
      icon("chevron-down"),
      t("studio.files"),
      () => this.#toggleList(),
      "quiet bare",
    );
    this.#chooser.setAttribute("aria-controls", this.#list.element.id);
    this.#buttons = this.#makeButtons();
    const head = el(
      "div",
      { class: "desk-head" },
      el("div", { class: "desk-title" }, this.#title, this.#chooser),
    );
    head.append(...Object.values(this.#buttons));
    const views = [this.#editor, this.#preview, this.#differences].map((view) => view.element);
    this.element = el(
      "div",
      { class: "desk" },
      head,
      this.#list.element,
      el("div", { class: "sheet" }, ...views),
    );
    project.addEventListener("change", (event) => this.#onChange(/** @type {CustomEvent} */ (event).detail), {
      signal: this.#closing.signal,
    });
    this.#open(firstFile(project));
  }

  /** @param {Record<string, string>} files to be read, and never changed */
  addEngine(files) {
    for (const [path, text] of Object.entries(files)) this.#engine.set(path, text);
    this.#list.showEngine([...this.#engine.keys()]);
  }

  /** @param {string} path */
  has(path) {
    return this.#contentOf(path) !== undefined;
  }

  /** @param {string} path @param {number | null} [line] without it, where the cursor last was */
  goTo(path, line, { takesFocus = true } = {}) {
    if (!this.has(path)) return;
    this.#open(path);
    if (line && !this.#editor.element.hidden) this.#editor.goTo(line);
    if (takesFocus) this.#focus();
  }

  /** @param {boolean} isComparing */
  compare(isComparing) {
    this.isComparing = isComparing;
    this.#toggleList(false);
    this.#showSheet();
    this.dispatchEvent(new Event("view"));
  }

  close() {
    this.#closing.abort();
    this.#editor.close();
    this.#differences.close();
  }

  /** On a touch screen the editor would bring up the keyboard, over code that may only be wanted for reading. */
  #focus() {
    if (this.#editor.element.hidden || matchMedia("(pointer: coarse)").matches)
      this.#title.focus({ preventScroll: true });
    else this.#editor.focus();
  }

  /** Its button goes away with the change. @param {string} path */
  #reset(path) {
    this.#actions.reset(path);
    this.#focus();
  }

  #makeButtons() {
    const look = "quiet bare";
    const rename = () => this.#actions.renameOrRemove(this.path);
    return {
      back: button("back-to-code", icon("x"), t("page.close"), () => this.goTo(this.path), look),
      reset: button("reset", icon("history"), t("studio.reset"), () => this.#reset(this.path), "quiet"),
      rename: button("rename-file", icon("pencil"), t("studio.rename_or_remove"), rename, look),
      undo: button("code-undo", icon("undo-2"), t("page.undo"), () => this.#editor.undo(), look),
      redo: button("code-redo", icon("redo-2"), t("page.redo"), () => this.#editor.redo(), look),
      find: button("find", icon("search"), t("studio.find"), () => this.#editor.toggleSearch(), look),
    };
  }

  /** @param {string} path */
  #contentOf(path) {
    return this.#project.files.get(path) ?? this.#engine.get(path);
  }

  /** @param {string} path */
  #open(path) {
    this.path = path;
    this.compare(false);
  }

  /** Where the list has no column of its own, it covers the code. */
  #toggleList(isOpen = !this.element.classList.contains("listing")) {
    this.element.classList.toggle("listing", isOpen);
    this.#chooser.setAttribute("aria-expanded", String(isOpen));
  }

  /** @param {{isTyped: boolean}} change */
  #onChange({ isTyped }) {
    if (!this.has(this.path)) this.path = firstFile(this.#project);
    if (isTyped && !this.isComparing && this.#editor.text === this.#contentOf(this.path)) this.#showHead();
    else this.#showSheet();
  }

  #showSheet() {
    const { files, originals } = this.#project;
    const content = this.#contentOf(this.path) ?? "";
    this.#differences.element.hidden = !this.isComparing;
    this.#editor.element.hidden = this.isComparing || typeof content !== "string";
    this.#preview.element.hidden = this.isComparing || typeof content === "string";
    this.#differences.close();
    if (this.isComparing)
      this.#differences.show(originals, this.#project.changes(), (path) => this.#controlsFor(path));
    else if (typeof content !== "string") this.#preview.show(this.path, content);
    else
      this.#editor.show(this.path, content, {
        isReadOnly: !files.has(this.path),
      });
    this.#showHead();
  }

  /** @param {string} path a changed file */
  #controlsFor(path) {
    const wasAdded = !this.#project.originals.has(path);
    const reset = () => this.#reset(path);
    return [
      this.has(path) && button("edit-file", icon("pencil"), t("studio.edit"), () => this.goTo(path)),
      wasAdded
        ? button("remove-file", icon("trash-2"), t("studio.remove"), reset)
        : button("reset", icon("history"), t("studio.reset"), reset),
    ];
  }

  #showHead() {
    const { path, isComparing } = this;
    const { back, reset, rename, undo, redo, find } = this.#buttons;
    const changes = this.#project.changes();
    this.#list.show(this.#project, changes, isComparing ? "" : path);
    setText(this.#name, isComparing ? t("studio.changes") : path);
    this.#readOnly.hidden = isComparing || this.#project.files.has(path);
    back.hidden = !isComparing;
    reset.hidden = isComparing || !changes.has(path) || !this.#project.originals.has(path);
    rename.hidden = isComparing || !this.#actions.isOwn(path);
    find.hidden = this.#editor.element.hidden;
    undo.hidden = redo.hidden = find.hidden || !this.#readOnly.hidden;
    undo.setAttribute("aria-disabled", String(!this.#editor.canUndo));
    redo.setAttribute("aria-disabled", String(!this.#editor.canRedo));
  }
}
