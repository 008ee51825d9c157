/** An exercise's checks: what each asks, and how it went. */
import { el, fill, icon, setText } from "../../common/dom.js";
import { say, t } from "../../common/texts.js";
import { wordingOf } from "./exercises.js";
import { failureCard } from "./failure-card.js";
import { withNames } from "./labels.js";

/**
 * @import { GoTo } from "../output/error-card.js"
 * @import { Checking } from "./checking.js"
 * @import { Exercise } from "./exercises.js"
 * @import { Failure } from "./verdict.js"
 */

const MARKS = {
  waiting: () => icon("circle-dashed"),
  passed: () => icon("circle-check"),
  failed: () => icon("circle-x"),
};

/** One typo fails every check alike. @param {Failure} failure */
function errorIn({ kind, report }) {
  return kind === "error" && report ? `${report.type} ${report.file}:${report.line}` : null;
}

export class CheckList {
  #summary = el("p", { role: "status", "data-name": "check-summary" });
  #progress = el("progress", { "aria-label": t("school.checking") });
  #list = el("ol");
  #success;
  #exercise;
  #checking;
  #onGoTo;

  /** @param {Exercise} exercise @param {Checking} checking @param {GoTo} onGoTo
   * @param {HTMLElement | null} wayOn offered once all pass */
  constructor(exercise, checking, onGoTo, wayOn) {
    this.#exercise = exercise;
    this.#checking = checking;
    this.#onGoTo = onGoTo;
    this.#success = el("div", { class: "success" }, el("p", {}, t("school.well_done")), wayOn);
    const head = el("div", { class: "checks-head" }, this.#summary, this.#progress, this.#success);
    this.element = el("section", { class: "checks" }, el("h3", {}, t("school.checks")), head, this.#list);
    this.show();
  }

  show() {
    const { verdicts } = this.#checking;
    const sentences = wordingOf(this.#exercise).checks;
    const errors = verdicts?.map(({ failure }) => failure && errorIn(failure)) ?? [];
    const items = this.#exercise.checks.map((name, at) => {
      const { passed, failure } = verdicts?.[at] ?? {};
      const result = verdicts ? (passed ? "passed" : "failed") : "waiting";
      const isRepeated = errors[at] && errors.indexOf(errors[at]) < at;
      return el(
        "li",
        { "data-check": name, "data-result": result },
        MARKS[result](),
        el(
          "span",
          {},
          verdicts && el("span", { class: "unseen" }, `${t(`school.${result}`)} `),
          ...withNames(sentences[name]),
        ),
        failure &&
          (isRepeated ? el("small", {}, t("school.same_error")) : failureCard(failure, this.#onGoTo)),
      );
    });
    fill(this.#list, ...items);
    this.showSummary();
  }

  /** All that a change of the code can alter. */
  showSummary() {
    const { phase, verdicts, answered } = this.#checking;
    const isStale = verdicts !== null && this.#checking.isStale;
    const isSolved = !isStale && verdicts?.every(({ passed }) => passed) === true;
    this.element.dataset.state = isStale ? "stale" : isSolved ? "solved" : phase;
    this.#success.hidden = !isSolved;
    this.#progress.hidden = phase !== "running";
    this.#progress.value = (answered + 0.5) / (this.#exercise.checks.length + 0.5);
    setText(this.#summary, this.#words(isStale));
  }

  /** @param {boolean} isStale */
  #words(isStale) {
    const { phase, verdicts, answered, fault } = this.#checking;
    const total = this.#exercise.checks.length;
    if (fault) return say(fault);
    if (phase === "running") return t("school.checking_one", { n: Math.min(answered + 1, total), total });
    if (!verdicts) return t(phase === "halted" ? "school.halted" : "school.not_checked");
    const passed = verdicts.filter((verdict) => verdict.passed).length;
    if (isStale) return t("school.stale", { passed, total });
    return t(passed === total ? "school.all_passed" : "school.some_passed", { passed, total });
  }
}
