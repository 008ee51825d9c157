/** A student's presses of Check on one exercise. */
import { emit } from "../../common/dom.js";
import { PageError } from "../../common/errors.js";
import { isFramed } from "../../common/routes.js";
import { warmSpare } from "../sandbox/spare.js";
import { changesBetween } from "../work/contents.js";
import { checkWork } from "./checker.js";
import { markOf } from "./progress.js";

/**
 * @import { Project } from "../work/project.js"
 * @import { Exercise } from "./exercises.js"
 */

/** Its event `change` comes with each step. */
export class Checking extends EventTarget {
  /** @type {"idle" | "running" | "halted" | "ended"} */
  phase = "idle";
  answered = 0;
  /** @type {import("./verdict.js").Verdict[] | null} */
  verdicts = null;
  /** @type {PageError | null} why the checks could not be run */
  fault = null;
  /** @type {import("../work/contents.js").Files} */
  #checked = new Map();
  #stopping = new AbortController();
  #exercise;
  #project;

  /** @param {Exercise} exercise @param {Project} project */
  constructor(exercise, project) {
    super();
    this.#exercise = exercise;
    this.#project = project;
  }

  get isStale() {
    return changesBetween(this.#checked, this.#project.files).size > 0;
  }

  /** @param {Promise<unknown>} settled once files that are being opened are in */
  async start(settled) {
    const earlier = this.phase === "running" && this.#stopping;
    if (earlier) await settled;
    // A double click would otherwise throw a warm sandbox away.
    if (earlier && (earlier.signal.aborted || !this.isStale)) return;
    this.#stopping.abort();
    this.#stopping = new AbortController();
    const { signal } = this.#stopping;
    Object.assign(this, { answered: 0, verdicts: null, fault: null });
    this.#enter("running");
    try {
      await settled;
      signal.throwIfAborted();
      await this.#check(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.fault = PageError.from(error);
      this.#enter("idle");
    }
  }

  halt() {
    this.#stopping.abort();
    if (this.phase === "running") this.#enter("halted");
  }

  snapshot() {
    return this.verdicts?.map(({ name, passed }) => ({ name, passed })) ?? null;
  }

  /** @param {AbortSignal} signal */
  async #check(signal) {
    const files = new Map(this.#project.files);
    const mark = markOf(this.#project.changes());
    this.#checked = files;
    const onProgress = (/** @type {number} */ answered) => {
      this.answered = answered;
      if (!signal.aborted) this.#enter("running");
    };
    const [verdicts] = await checkWork([{ exercise: this.#exercise, files }], { onProgress, signal });
    signal.throwIfAborted();
    const score = { passed: verdicts.filter(({ passed }) => passed).length, total: verdicts.length };
    this.#project.setFacts({ checked: { ...score, mark } });
    this.verdicts = verdicts;
    this.#enter("ended");
    this.#tellCourse(score);
    warmSpare();
  }

  /** @param {{passed: number, total: number}} score */
  #tellCourse(score) {
    const { game, number } = this.#exercise;
    const message = { source: "igroteka", type: "checked", game, exercise: number, ...score };
    if (isFramed) parent.postMessage(message, "*");
    emit("checked", message);
  }

  /** @param {Checking["phase"]} phase */
  #enter(phase) {
    this.phase = phase;
    this.dispatchEvent(new Event("change"));
  }
}
