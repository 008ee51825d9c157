/** "How it is made" for a student's own code: a dialog with the document to hand in, and its printing. */
import { button, byId, el, fill, icon, setText } from "../../common/dom.js";
import { PageError } from "../../common/errors.js";
import { language, say, t } from "../../common/texts.js";
import { openDialog } from "../../dialogs/dialog.js";
import { presentDesk, setStudentName } from "../work/shelf.js";
import { titleOf } from "../work/taking.js";
import { analyse } from "./analysis.js";
import { sanitise } from "./sanitise.js";

/** @import { Project } from "../work/project.js" */

const LONGEST_NAME = 80;

/** @param {() => Project | null} getProject @param {(name: string) => unknown} [rename] keeps the author's name */
export function reportButton(getProject, rename = setStudentName) {
  const open = () => {
    const project = getProject();
    if (project) showReport(project, rename);
  };
  return button("report", icon("network"), t("report.open"), open);
}

/** @param {Project} project @param {(name: string) => unknown} rename */
async function showReport(project, rename) {
  const title = t("report.title", { name: titleOf(project) });
  const byline = el("p", { class: "report-byline" });
  const progress = el("progress", { "aria-label": t("report.making") });
  const status = el("div", { role: "status" }, progress);
  const sheet = el("article", { id: "report", class: "lesson" }, el("h1", {}, title), byline, status);
  const print = button("print", icon("printer"), t("report.print"), () => window.print(), "primary");
  print.hidden = true;
  openDialog(
    t("report.open"),
    el("div", { class: "row report-tools" }, nameField(byline, rename), print),
    sheet,
  );
  const signal = whileOpen(sheet);
  printAlone(sheet, title, signal);
  try {
    const { html, classes, faults } = await analyse(project, signal);
    const remarks = faults.map((fault) => t("report.fault", fault));
    if (!classes && !faults.length) remarks.push(t("report.no_classes"));
    fill(status, ...remarks.map((remark) => el("p", { class: "report-remark" }, remark)));
    sheet.append(sanitise(html));
    letKeysScroll(sheet);
    print.hidden = false;
  } catch (error) {
    if (signal.aborted) return;
    const problem = PageError.from(error);
    const details = el("details", {}, el("summary", {}, t("page.details")), el("pre", {}, problem.details));
    fill(status, el("p", { class: "report-remark" }, say(problem)), details);
  }
}

/** @param {HTMLElement} byline shows the name and today's date @param {(name: string) => unknown} rename */
function nameField(byline, rename) {
  const today = new Date().toLocaleDateString(language, { dateStyle: "long" });
  const sign = () => setText(byline, [input.value.trim(), today].filter(Boolean).join(" · "));
  const input = el("input", {
    name: "author",
    maxlength: LONGEST_NAME,
    autocomplete: "name",
    oninput: sign,
    onchange: () => rename(input.value.trim()),
  });
  sign();
  presentDesk().then(({ name }) => {
    input.value ||= name;
    sign();
  });
  return el("label", {}, el("span", {}, t("report.author")), input);
}

/** Widens the dialog. @param {HTMLElement} sheet @returns {AbortSignal} aborted when the sheet has gone */
function whileOpen(sheet) {
  const dialog = byId("dialog");
  const shown = new AbortController();
  const watcher = new MutationObserver(() => {
    if (sheet.isConnected && dialog.hasAttribute("open")) return;
    watcher.disconnect();
    shown.abort();
    dialog.classList.toggle("reporting", dialog.querySelector("#report") !== null && !sheet.isConnected);
  });
  watcher.observe(dialog, { childList: true, attributeFilter: ["open"] });
  dialog.classList.add("reporting");
  return shown.signal;
}

/**
 * A dialog cannot run on from page to page, so the sheet leaves it while it is printed.
 * @param {HTMLElement} sheet @param {string} title also the name of a saved PDF @param {AbortSignal} signal
 */
function printAlone(sheet, title, signal) {
  const [holder, pageTitle] = [sheet.parentElement, document.title];
  const place = (/** @type {boolean} */ isPrinting) => {
    (isPrinting ? document.body : holder)?.append(sheet);
    document.documentElement.classList.toggle("printing-report", isPrinting);
    document.title = isPrinting ? title : pageTitle;
  };
  addEventListener("beforeprint", () => place(true), { signal });
  addEventListener("afterprint", () => place(false), { signal });
  signal.addEventListener("abort", () => sheet.parentElement === document.body && place(false));
}

/** A wide diagram scrolls sideways on a phone. @param {HTMLElement} sheet */
function letKeysScroll(sheet) {
  for (const diagram of sheet.querySelectorAll(".wide")) diagram.parentElement?.setAttribute("tabindex", "0");
}
