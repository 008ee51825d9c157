/** The code beside the running game, for any project: a game's own files, a student's program or an exercise. */

import { button, el, fill, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { Runner } from "../run/runner.js";
import { warmSpare } from "../sandbox/spare.js";
import { gameOfBot } from "../work/bots.js";
import { downloadButton, keepingBanner, openInput, takeFiles } from "../work/controls.js";
import { sources } from "../work/sources.js";
import { Desk } from "./desk.js";
import { Layout } from "./layout.js";

/** @import { GameScreen } from "../../game/screen.js" */
/** @import { Project } from "../work/project.js" */

export const NOT_RUN = { phase: "idle", frames: 0, output: "", error: null, checks: null };

/** Events: "project", when it shows another one; "view", when it opens another file; "halt", on Stop. */
export class Studio extends EventTarget {
  element = el("div", { class: "studio" });
  /** @type {Promise<unknown> | null} files that are still being read */
  #opening = null;
  /** @type {Promise<void> | null} */
  engineListed = null;
  /** What Run does. @type {() => unknown} */
  launch = () => this.runner.run(this.project);
  /** A press of Run that waits for files to be read. @type {object | null} */
  #press = null;
  /** @type {unknown} */
  #lastPhase = null;
  #closing = new AbortController();
  #code = el("div", { class: "studio-pane" });
  #changes = button("changes", icon("file-diff"), t("studio.changes"), () => this.#toggleChanges());
  #desk;
  #layout;
  #mayReplaceProject;
  #sift;

  /**
   * @param {object} parts
   * @param {GameScreen} parts.gameScreen
   * @param {Project} parts.project it is closed with the Studio
   * @param {HTMLElement} [parts.side] a task, shown beside the code
   * @param {HTMLElement[]} [parts.actions] shown beside Run, and like it always in reach
   * @param {HTMLElement[]} [parts.tools] shown among the quiet ones, such as Download
   * @param {boolean} [parts.mayReplaceProject] whether a program that is opened becomes a project of its own
   * @param {(files: File[]) => Promise<File[]>} [parts.sift] sees opened files first, and leaves those for the project
   */
  constructor({ gameScreen, project, side, actions = [], tools = [], mayReplaceProject = false, sift }) {
    super();
    const { signal } = this.#closing;
    this.#mayReplaceProject = mayReplaceProject;
    this.#sift = sift;
    this.project = project;
    this.runner = new Runner(gameScreen);
    this.#desk = this.#newDesk();
    const panes = new Map();
    if (side) panes.set("task", el("div", { class: "studio-pane", tabindex: 0 }, side));
    panes.set("code", this.#code).set("game", el("div", { class: "studio-pane" }, this.runner.stage));
    this.#layout = new Layout(this.element, panes, signal);
    const output = el("div", { class: "studio-output" }, this.runner.output);
    const [task, game] = [panes.get("task"), panes.get("game")];
    this.element.classList.toggle("with-task", Boolean(side));
    const banner = el("div", { class: "studio-banner" }, keepingBanner());
    fill(this.element, banner, this.#controls(actions), this.#tools(tools), task, this.#code, output, game);

    this.runner.addEventListener("change", () => this.#followRun());
    this.runner.addEventListener("goto", (event) => {
      const { file, line } = /** @type {CustomEvent} */ (event).detail;
      this.goTo(file, line);
    });
    // Its prompt has a large play sign, which people press.
    this.runner.stage.addEventListener("click", () => this.runner.phase === "idle" && this.run());
    // `input()` needs the console, which the task's tab covers.
    output.addEventListener("ask", () => output.offsetHeight || this.#layout.show("code"));
    output.addEventListener("objects", (event) =>
      this.element.classList.toggle("with-objects", /** @type {CustomEvent} */ (event).detail),
    );
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true, signal });
    this.#followRun();
    warmSpare();
  }

  /** The file that is open. */
  get path() {
    return this.#desk.path;
  }

  /** @param {string} file */
  has(file) {
    return this.#desk.has(file);
  }

  /** @param {string} file @param {number | null} [line] @param {{takesFocus?: boolean}} [manner] */
  goTo(file, line, manner) {
    this.#layout.show("code");
    this.#desk.goTo(file, line, manner);
  }

  /** @param {import("./layout.js").Pane} pane */
  showPane(pane) {
    this.#layout.show(pane);
  }

  focus() {
    /** @type {HTMLElement} */ (this.element.querySelector('[data-name="run"]')).focus({
      preventScroll: true,
    });
  }

  showChanges() {
    this.#layout.show("code");
    this.#desk.compare(true);
  }

  /** @param {Project} project */
  setProject(project) {
    if (project === this.project) return;
    if (this.#closing.signal.aborted) return project.close();
    this.runner.reset();
    this.#desk.close();
    this.project.close();
    this.project = project;
    this.#desk = this.#newDesk();
    this.#layout.show("code");
    this.#onView();
    this.dispatchEvent(new Event("project"));
  }

  /** The contract's. From the press of Run, it tells nothing more of the last run. */
  snapshot() {
    return { ...NOT_RUN, ...(this.#press ? { phase: "starting" } : this.runner.snapshot()) };
  }

  /** Once the files that were opened are in the project. */
  async settled() {
    await this.#opening;
  }

  /** @param {() => unknown} [launch] another way to run the project */
  async run(launch = this.launch) {
    const press = {};
    this.#press = press;
    if (this.#opening) await Promise.allSettled([this.#opening]);
    if (press !== this.#press) return;
    this.#press = null;
    this.#layout.show("game");
    this.#lastPhase = null;
    this.element.classList.remove("typed-since-run");
    launch();
  }

  halt() {
    this.#press = null;
    this.runner.halt();
    this.dispatchEvent(new Event("halt"));
  }

  close() {
    this.#press = null;
    this.#closing.abort();
    this.runner.close();
    this.#desk.close();
    this.project.close();
    this.element.remove();
  }

  #newDesk() {
    const desk = new Desk(this.project);
    desk.addEventListener("view", () => this.#onView());
    desk.addEventListener("typed", () => {
      this.element.classList.add("typed-since-run");
      warmSpare();
    });
    fill(this.#code, desk.element);
    this.element.classList.toggle("for-program", !this.project.game);
    this.element.classList.toggle("for-bot", gameOfBot(this.project) !== null);
    this.#changes.setAttribute("aria-pressed", "false");
    this.engineListed = this.project.game ? sources().then(({ engine }) => desk.addEngine(engine)) : null;
    return desk;
  }

  /** @param {HTMLElement[]} actions */
  #controls(actions) {
    const run = button("run", icon("play"), t("studio.run"), () => this.run(), "primary");
    run.title = `${t("studio.run")} (Ctrl+Enter)`;
    run.setAttribute("aria-keyshortcuts", "Control+Enter Meta+Enter");
    const halt = button("halt", icon("square"), t("studio.halt"), () => this.halt());
    return el("div", { class: "studio-controls" }, this.#layout.tabs, run, halt, ...actions);
  }

  /** @param {HTMLElement[]} others */
  #tools(others) {
    return el(
      "div",
      { class: "studio-tools", role: "group", "aria-label": t("studio.tools") },
      this.#changes,
      openInput((files) => this.#take(files)),
      downloadButton(() => this.project),
      ...others,
    );
  }

  /** @param {File[]} files */
  #take(files) {
    const take = async () => {
      const before = new Map(this.project.files);
      const left = (await this.#sift?.(files)) ?? files;
      if (!left.length) return;
      const project = await takeFiles(left, this.project, { mayReplaceProject: this.#mayReplaceProject });
      if (project !== this.project) return this.setProject(project);
      const taken = [...project.files.keys()].filter((path) => project.files.get(path) !== before.get(path));
      if (taken.length && !taken.includes(this.path)) this.goTo(taken[0], null, { takesFocus: false });
    };
    const opening = this.settled()
      .then(take)
      .finally(() => {
        if (this.#opening === opening) this.#opening = null;
      });
    this.#opening = opening;
  }

  #toggleChanges() {
    if (this.#desk.isComparing) this.#desk.compare(false);
    else this.showChanges();
  }

  #onView() {
    this.#changes.setAttribute("aria-pressed", String(this.#desk.isComparing));
    this.dispatchEvent(new Event("view"));
  }

  #followRun() {
    const { phase, error } = this.runner.snapshot();
    if (phase === this.#lastPhase) return;
    this.#lastPhase = phase;
    this.element.dataset.run = phase;
    if (phase !== "error") return;
    this.#layout.show("code");
    // Whoever has typed since Run keeps their place. The editor takes no focus: a game's key may still be down.
    if (error?.file && !this.element.classList.contains("typed-since-run"))
      this.goTo(error.file, error.line, { takesFocus: false });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.run();
  }
}
