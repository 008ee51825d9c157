/** Who is at this computer: their name, handing in under it, and making way for the next student. */
import { button, el, icon } from "../../common/dom.js";
import { site } from "../../common/files.js";
import { notify } from "../../common/notices.js";
import { language, t } from "../../common/texts.js";
import { closeDialog, openDialog } from "../../dialogs/dialog.js";
import { onChangeElsewhere } from "../work/database.js";
import { saveOrCopy } from "../work/saving.js";
import { listPutAway, presentDesk, putAway, setStudentName, takeOut } from "../work/shelf.js";
import { explaining } from "../work/telling.js";
import { handInFileName, LONGEST_NAME, tidyName, writeHandIn } from "./hand-in.js";

/** @import { Desk } from "../work/desks.js" */

/** @type {Student | null} */
let shown = null;
onChangeElsewhere(() => shown?.catchUp());

/** Its event `elsewhere` says that another tab may have changed the student's work. */
export class Student extends EventTarget {
  field = el("input", {
    name: "name",
    maxlength: LONGEST_NAME,
    // The browser would offer the last student's.
    autocomplete: "off",
    spellcheck: "false",
    placeholder: t("school.your_name"),
    "aria-label": t("school.your_name"),
    oninput: () => this.rename(this.field.value),
    // A running game listens to the whole window.
    onkeydown: (/** @type {Event} */ event) => event.stopPropagation(),
  });
  #desk;
  #isLeaving = false;

  /** @param {Desk} desk */
  constructor(desk) {
    super();
    this.#desk = desk;
    this.field.value = desk.name;
    shown = this;
  }

  static async present() {
    return new Student(await presentDesk());
  }

  get name() {
    return tidyName(this.field.value);
  }

  /** @param {string} name */
  rename(name) {
    if (this.field.value !== name) this.field.value = name;
    this.field.removeAttribute("aria-invalid");
    // The banner tells of full storage, and the field still serves a hand-in.
    if (!this.#isLeaving) setStudentName(name).catch(() => {});
  }

  async catchUp() {
    if (document.hidden) return;
    const before = this.#desk.name;
    const desk = await presentDesk();
    if (desk.id !== this.#desk.id) return;
    this.#desk = desk;
    const isTyping = document.hasFocus() && document.activeElement === this.field;
    if (desk.name !== before && !isTyping) this.field.value = desk.name;
    this.dispatchEvent(new Event("elsewhere"));
  }

  /** @param {import("./hand-in.js").HandedWork[]} works */
  handIn(works) {
    return explaining(async () => {
      const handIn = { name: this.name, madeAt: Date.now(), works };
      const file = handInFileName(handIn);
      saveOrCopy(file, writeHandIn(handIn));
      if (!handIn.name) this.field.setAttribute("aria-invalid", "true");
      notify(t(handIn.name ? "school.handed_in" : "school.name_missing", { file }));
    });
  }

  /** @returns {HTMLElement[]} none in a course's package, which keeps its students apart by itself */
  deskButtons() {
    if (site.scorm) return [];
    const next = button("put-away", icon("users"), t("school.put_away"), () => this.#putAway(), "quiet");
    next.title = t("school.put_away_about");
    return [
      next,
      button("take-out", icon("archive-restore"), t("school.take_out"), () => this.#list(), "quiet"),
    ];
  }

  close() {
    if (shown === this) shown = null;
  }

  /** Once only, however often it is pressed before the screen is shown anew. @param {() => Promise<void>} change */
  async #leave(change) {
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    this.#isLeaving = (await explaining(() => change().then(() => true))) ?? false;
  }

  #putAway() {
    const { name } = this;
    const undo = { name: "undo-put-away", label: t("page.undo"), act: () => bringBack(this.#desk.id) };
    return this.#leave(async () => {
      await putAway(name);
      const wasUsed = (await listPutAway()).some(({ id }) => id === this.#desk.id);
      if (wasUsed) notify(t(name ? "school.was_put_away" : "school.was_put_away_unnamed", { name }), undo);
      else notify(t("school.was_clean"));
    });
  }

  async #list() {
    const time = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
    const items = (await listPutAway()).map(({ id, name, putAwayAt }) => {
      const onclick = () => {
        closeDialog();
        bringBack(id);
      };
      return el(
        "li",
        {},
        el(
          "button",
          { type: "button", class: "button project", "data-name": "desk", onclick },
          el("b", {}, name || t("school.unnamed")),
          putAwayAt > 0 && el("small", {}, time.format(putAwayAt)),
        ),
      );
    });
    const about = el("p", {}, t(items.length ? "school.take_out_about" : "school.none_put_away"));
    openDialog(
      t("school.take_out"),
      about,
      items.length > 0 && el("ul", { class: "project-list" }, ...items),
    );
  }
}

/** @param {string} id a desk's */
function bringBack(id) {
  return explaining(() => takeOut(id));
}
