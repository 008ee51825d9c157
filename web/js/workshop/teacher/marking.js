/** A class's hand-ins and their marks, as the checks go on. It outlives the screens that show it. */
import { PageError } from "../../common/errors.js";
import { warmSpare } from "../sandbox/spare.js";
import { keyOf } from "../school/set.js";
import { examine, firstHelping } from "./examining.js";
import { isPaper, LIMITS, readPile } from "./pile.js";
import { rosterOf } from "./roster.js";
import { senderOf } from "./senders.js";

/**
 * @import { Exercise } from "../school/exercises.js"
 * @import { Mark } from "./examining.js"
 * @import { Found, Paper, Reject } from "./pile.js"
 * @import { Entry, Ruling, Student } from "./roster.js"
 *
 * @typedef {{entries: Entry[], checksDone: number}} Sitting
 */

/** Each sandbox may take most of a gigabyte. Only Chromium tells how many there are. */
const GIGABYTES = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory ?? 4;
const AT_ONCE = Math.max(1, Math.min(navigator.hardwareConcurrency ?? 2, Math.floor(GIGABYTES), 8));

/**
 * The same for a file that is given again. A checksum can be matched on purpose, so it never joins two students' files.
 * @param {Paper} paper
 */
const identityOf = ({ path, name, madeAt, checksum, size }) =>
  JSON.stringify([name ? senderOf(path).place : path, name, madeAt, checksum, size]);

/** @param {Entry[]} entries */
const checksIn = (entries) => entries.reduce((sum, { exercise }) => sum + exercise.checks.length, 0);

/** Events: "roster", when the rows change; "marked", with a student as its detail; and "progress". */
export class Marking extends EventTarget {
  /** @type {Paper[]} only ever added to */
  papers = [];
  /** @type {Student[]} */
  students = [];
  /** @type {Map<string, Reject>} by path */
  rejects = new Map();
  /** What refused the last files, or stopped the checks. @type {PageError | null} */
  trouble = null;
  exercises;
  /** @type {File[][]} */
  #unread = [];
  #spent = { files: 0, bytes: 0, heldBytes: 0 };
  #filesRead = 0;
  #isReading = false;
  /** @type {Map<string, Ruling>} */
  #rulings = new Map();
  /** `company` are the papers that shared its sandbox. @type {Map<Paper, Map<Exercise, Mark & {company: Paper[]}>>} */
  #marks = new Map();
  /** @type {Set<Sitting>} */
  #sittings = new Set();
  /** @type {AbortController | null} while it runs */
  #run = null;
  #hasBeenGiven = false;

  /** @param {Exercise[]} exercises the site's */
  constructor(exercises) {
    super();
    this.exercises = exercises;
  }

  get phase() {
    return this.#run ? "running" : this.#hasBeenGiven ? "ended" : "idle";
  }

  /** Those that anybody has handed in. */
  get columns() {
    return this.exercises.filter((exercise) =>
      this.students.some(({ entries }) => entries.has(keyOf(exercise))),
    );
  }

  get progress() {
    const entries = this.students.flatMap((student) => [...student.entries.values()]);
    const marked = entries.filter((entry) => this.markOf(entry));
    const underWay = [...this.#sittings].reduce((sum, { checksDone }) => sum + checksDone, 0);
    return {
      filesRead: this.#unread.length ? this.#filesRead : null,
      done: marked.length,
      total: entries.length,
      share: (checksIn(marked) + underWay) / (checksIn(entries) || 1),
    };
  }

  /** @param {Entry} entry @returns {Mark | undefined} */
  markOf({ paper, exercise }) {
    return this.#marks.get(paper)?.get(exercise);
  }

  /** @param {Student} student */
  totalOf({ entries }) {
    return [...entries.values()].reduce((sum, entry) => sum + (this.markOf(entry)?.passed ?? 0), 0);
  }

  /** @param {Student} student */
  isMarked({ entries }) {
    return [...entries.values()].every((entry) => this.markOf(entry));
  }

  /** @param {File[]} files */
  take(files) {
    this.#hasBeenGiven = true;
    this.#unread.push(files);
    this.resume();
  }

  resume() {
    this.trouble = null;
    this.#run ??= new AbortController();
    this.#goOn();
  }

  halt() {
    this.#run?.abort();
    this.#run = null;
    this.#isReading = false;
    this.#sittings.clear();
    this.#tell("progress");
  }

  /** @param {string} group @param {Ruling} ruling */
  rule(group, ruling) {
    this.#rulings.set(group, ruling);
    this.#regroup();
    this.resume();
  }

  #goOn() {
    const signal = this.#run?.signal;
    if (!signal) return;
    if (this.#unread.length && !this.#isReading) this.#read(signal);
    while (!this.#isReading && this.#sittings.size < AT_ONCE) {
      const entries = this.#nextToCheck();
      if (!entries) break;
      this.#check({ entries, checksDone: 0 }, signal);
    }
    if (!this.#isReading && !this.#sittings.size) this.#run = null;
    this.#tell("progress");
  }

  /** @param {AbortSignal} signal */
  async #read(signal) {
    this.#isReading = true;
    this.#filesRead = 0;
    warmSpare();
    const spent = { ...this.#spent };
    const onProgress = () => {
      this.#filesRead += 1;
      this.#tell("progress");
    };
    try {
      const found = await readPile(this.#unread[0], spent, { signal, onProgress });
      signal.throwIfAborted();
      this.#add(found);
      this.#spent = spent;
    } catch (error) {
      if (signal.aborted) return;
      this.trouble = PageError.from(error);
    }
    this.#unread.shift();
    this.#isReading = false;
    this.#goOn();
  }

  /** @param {Found[]} found */
  #add(found) {
    const known = new Map(this.papers.map((paper) => [identityOf(paper), paper]));
    for (const paper of found.filter(isPaper)) {
      const twin = known.get(identityOf(paper));
      if (twin) twin.open = paper.open;
      else known.set(identityOf(paper), paper);
    }
    if (rosterOf([...known.values()], this.exercises).length > LIMITS.students)
      throw new PageError("class.too_much", LIMITS);
    this.papers = [...known.values()];
    for (const { path } of found) this.rejects.delete(path);
    for (const each of found) if (!isPaper(each)) this.rejects.set(each.path, each);
    this.#forget((mark) => mark.error !== undefined);
    this.#regroup();
  }

  #regroup() {
    this.students = rosterOf(this.papers, this.exercises, this.#rulings);
    this.#forgetShared();
    this.#tell("roster");
  }

  /** Code could have tampered with whatever was checked after it, so no mark stands that two students shared in. */
  #forgetShared() {
    const owners = new Map(
      this.students.flatMap((student) => student.papers.map((paper) => [paper, student])),
    );
    this.#forget(({ company }) => company.some((paper) => owners.get(paper) !== owners.get(company[0])));
  }

  /** @param {(mark: Mark & {company: Paper[]}) => boolean} isVoid */
  #forget(isVoid) {
    for (const marks of this.#marks.values())
      for (const [exercise, mark] of marks) if (isVoid(mark)) marks.delete(exercise);
  }

  #nextToCheck() {
    const inHand = new Set([...this.#sittings].flatMap(({ entries }) => entries.map(({ paper }) => paper)));
    for (const { entries, papers } of this.students) {
      const waiting = [...entries.values()].filter((entry) => !this.markOf(entry));
      if (waiting.length && !papers.some((paper) => inHand.has(paper))) return firstHelping(waiting);
    }
    return null;
  }

  /** @param {Sitting} sitting @param {AbortSignal} signal */
  async #check(sitting, signal) {
    this.#sittings.add(sitting);
    const onProgress = (/** @type {number} */ done) => {
      // By now this sitting has its sandbox, so the next student's can start.
      if (!sitting.checksDone && this.#nextToCheck()) warmSpare();
      sitting.checksDone = done;
      this.#tell("progress");
    };
    try {
      const marks = await examine(sitting.entries, { signal, onProgress });
      signal.throwIfAborted();
      this.#sittings.delete(sitting);
      this.#record(marks);
      this.#goOn();
    } catch (error) {
      if (signal.aborted) return;
      this.trouble = PageError.from(error);
      this.halt();
    }
  }

  /** @param {Map<Entry, Mark>} marks */
  #record(marks) {
    const company = [...new Set([...marks.keys()].map(({ paper }) => paper))];
    const student = this.students.find(({ papers }) => company.every((paper) => papers.includes(paper)));
    if (!student) return;
    for (const [{ paper, exercise }, mark] of marks)
      this.#marks.set(paper, (this.#marks.get(paper) ?? new Map()).set(exercise, { ...mark, company }));
    this.#tell("marked", student);
  }

  /** @param {string} type @param {unknown} [detail] */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
