/** The grade for a set of exercises, with each one's best result. The course keeps those too, for other computers. */
import { Format } from "../store/format.js";
import * as storage from "../store/storage.js";
import { Gradebook } from "./gradebook.js";

const RESULTS = "cmi.suspend_data";
const UNSENT = "unsent-results";
const FORMAT = new Format(({ passed }) => Object.values(passed).every(Number.isInteger), []);

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export class HomeworkGradebook extends Gradebook {
  /** The most checks passed, by exercise. @type {Record<string, number>} */
  passed = {};
  #checks;
  #areResultsUnsent = false;
  #commits = Date.now();

  /**
   * @param {import("./api.js").CourseSession} session
   * @param {{checks: Record<string, number>, pass_mark: number}} homework
   * @param {() => void} onRetried
   */
  constructor(session, { checks, pass_mark: passMark }, onRetried) {
    super(session, passMark, onRetried);
    this.#checks = checks;
    this.#learn(this.#heldResults());
    const unsent = this.counts && storage.read(UNSENT, FORMAT);
    if (!unsent) return;
    this.#learn(unsent.passed);
    this.#areResultsUnsent = true;
    this.best = Math.max(this.#earned, this.best ?? 0);
  }

  /** A better result may leave the grade as it was. */
  get isBehind() {
    return super.isBehind || this.#areResultsUnsent;
  }

  /** The one rule: the share of the set's checks that have passed, in hundredths, rounded down. */
  get #earned() {
    return Math.floor((100 * sum(Object.values(this.passed))) / sum(Object.values(this.#checks)));
  }

  /** @param {string} exercise @param {number} passed */
  enterResult(exercise, passed) {
    if (this.#learn({ [exercise]: passed })) {
      this.#areResultsUnsent = true;
      storage.write(UNSENT, FORMAT.stamp({ passed: this.passed }));
    }
    this.enter(this.#earned);
  }

  catchUp() {
    super.catchUp();
    if (this.counts && !this.#areResultsUnsent) storage.remove(UNSENT);
  }

  leave() {
    const wereUnsent = this.#areResultsUnsent;
    super.leave();
    this.#areResultsUnsent = wereUnsent;
  }

  sendBest() {
    // Moodle sends only what has changed since its last try, so no two tries are alike.
    const results = JSON.stringify(FORMAT.stamp({ passed: this.passed, commit: ++this.#commits }));
    const isSet = this.session.call("LMSSetValue", RESULTS, results) === "true";
    const isTaken = super.sendBest() && isSet;
    if (isTaken) this.#areResultsUnsent = false;
    return isTaken;
  }

  /** @returns {Record<string, number>} */
  #heldResults() {
    try {
      const opened = FORMAT.open(JSON.parse(this.session.read(RESULTS)));
      return opened.fault ? {} : opened.entry.passed;
    } catch {
      return {};
    }
  }

  /** @param {Record<string, number>} results @returns {boolean} whether any is news */
  #learn(results) {
    const isNews = (/** @type {string} */ key) =>
      Math.min(results[key], this.#checks[key]) > (this.passed[key] ?? -1);
    const news = Object.keys(this.#checks).filter(isNews);
    for (const key of news) this.passed[key] = Math.min(results[key], this.#checks[key]);
    return news.length > 0;
  }
}
