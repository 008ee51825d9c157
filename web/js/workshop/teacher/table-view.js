/** The screen of marks: its controls, the progress, the table and the notes. */
import { button, el, fill, icon, setText } from "../../common/dom.js";
import { currentRoute, hashOf } from "../../common/routes.js";
import { language, say, t } from "../../common/texts.js";
import { csvOf } from "../work/csv.js";
import { openInput } from "../work/open-input.js";
import { saveOrCopy } from "../work/saving.js";
import { causeOf, notesOn, sortedRejects } from "./notes.js";
import { LIMITS } from "./pile.js";
import { byName } from "./roster.js";
import { sheetRows } from "./sheet.js";
import { MarkTable } from "./table.js";

const MOST_OTHERS_LISTED = 200;

export class TableView {
  element = el("div", { class: "class-screen" });
  table;
  #marking;
  #closing = new AbortController();
  #frame = 0;
  #bar = el("progress", { max: 1, "aria-label": t("class.progress") });
  #status = el("p", { class: "class-status" });
  #trouble = el("p", { class: "class-trouble", role: "alert" });
  #notes = el("section", { class: "class-notes", "data-name": "notes", tabindex: -1 });
  #toNotes = button("to-notes", icon("triangle-alert"), "", () => this.#notes.focus(), "quiet");
  #halt = button("halt", icon("square"), t("studio.halt"), () => this.#marking.halt());
  #resume = button("resume", icon("play"), t("class.resume"), () => this.#marking.resume());
  #export = button("export", icon("download"), t("class.export"), () => this.#save());
  #clear;
  #welcome = welcome();
  #legend = el(
    "p",
    { class: "class-legend" },
    el("span", {}, t("class.legend")),
    el("span", {}, icon("eye"), t("class.saw_solution")),
    el("span", {}, icon("triangle-alert"), t("class.stopped")),
  );

  /** @param {import("./marking.js").Marking} marking @param {() => void} onClear */
  constructor(marking, onClear) {
    this.#marking = marking;
    this.table = new MarkTable(marking);
    this.#clear = button("clear", icon("eraser"), t("class.clear"), onClear, "quiet");
    const setting = { class: "button", "data-name": "set", href: hashOf({ link: { at: "set" } }) };
    const arena = { class: "button quiet", "data-name": "arena", href: hashOf({ path: ["arena"] }) };
    fill(
      this.element,
      el(
        "div",
        { class: "row" },
        openInput((files) => marking.take(files), LIMITS.files),
        this.#halt,
        this.#resume,
        this.#export,
        this.#clear,
        el("a", setting, icon("list-checks"), t("class.set.title")),
        !currentRoute().embed && el("a", arena, icon("swords"), t("arena.title")),
      ),
      el("div", { class: "class-progress" }, this.#status, this.#bar, this.#toNotes),
      this.#trouble,
      this.#welcome,
      this.table.element,
      this.#legend,
      this.#notes,
    );
    this.#on("progress", () => {
      this.#showControls();
      this.#frame ||= requestAnimationFrame(() => this.#showProgress());
    });
    this.#on("roster", () => {
      this.table.rebuild();
      this.#showNotes();
    });
    this.#on("marked", ({ detail: student }) => {
      this.table.update(student);
      if (notesOn(student, marking).length) this.#showNotes();
    });
    this.#showControls();
    this.#showProgress();
    this.#showNotes();
  }

  close() {
    this.#closing.abort();
    cancelAnimationFrame(this.#frame);
    this.element.remove();
  }

  /** @param {string} type @param {(event: CustomEvent) => void} listener */
  #on(type, listener) {
    const { signal } = this.#closing;
    this.#marking.addEventListener(type, /** @type {EventListener} */ (listener), { signal });
  }

  #save() {
    if (this.#marking.phase !== "idle") saveOrCopy("marks.csv", csvOf(sheetRows(this.#marking)));
  }

  #showControls() {
    const { phase, trouble, students } = this.#marking;
    this.#halt.setAttribute("aria-disabled", String(phase !== "running"));
    this.#export.setAttribute("aria-disabled", String(phase === "idle"));
    this.#clear.hidden = phase === "idle";
    this.#bar.hidden = phase !== "running";
    this.#welcome.hidden = phase === "running" || students.length > 0;
    this.#legend.hidden = !students.length;
    // Spoken once at the end, not at every step.
    this.#status.setAttribute("aria-live", phase === "running" ? "off" : "polite");
    setText(this.#trouble, trouble ? say(trouble) : "");
    if (phase !== "running") this.#showProgress();
  }

  #showProgress() {
    this.#frame = 0;
    const { phase, students, progress } = this.#marking;
    const { filesRead, done, total, share } = progress;
    const isUnfinished = filesRead !== null || done < total;
    const isReading = phase === "running" && filesRead !== null;
    const stage =
      phase === "running" ? "checking" : isUnfinished ? "halted" : students.length ? "done" : "none";
    const values = { done, total, files: filesRead, students: students.length };
    setText(this.#status, phase === "idle" ? "" : t(`class.status.${isReading ? "reading" : stage}`, values));
    this.#resume.hidden = stage !== "halted";
    if (isReading) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
  }

  #showNotes() {
    const { faulty, others } = sortedRejects(this.#marking);
    const notes = [
      ...faulty.map((reject) => el("li", {}, causeOf(reject))),
      ...byName(this.#marking.students, language).flatMap((student) => {
        const words = notesOn(student, this.#marking).join(" ");
        return words ? [el("li", {}, el("b", {}, el("bdi", {}, student.name)), `: ${words}`)] : [];
      }),
    ];
    fill(
      this.#notes,
      notes.length > 0 && el("h2", {}, t("class.notes")),
      notes.length > 0 && el("ul", {}, ...notes),
      others.length > 0 &&
        el(
          "details",
          {},
          el("summary", {}, t("class.others", { count: others.length })),
          el("ul", {}, ...others.slice(0, MOST_OTHERS_LISTED).map(({ path }) => el("li", {}, path))),
        ),
    );
    this.#toNotes.hidden = !notes.length;
    setText(this.#toNotes.children[1], t("class.note_count", { count: notes.length }));
  }
}

function welcome() {
  return el(
    "div",
    { class: "class-welcome" },
    icon("inbox"),
    el("h2", {}, t("class.welcome")),
    el("p", {}, t("class.about")),
    el("p", {}, el("small", {}, t("class.limits", LIMITS))),
  );
}
