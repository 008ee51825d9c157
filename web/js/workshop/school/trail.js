/** The order in which a student is going through exercises. The address carries it from one to the next. */
import { currentRoute, hashOf } from "../../common/routes.js";
import { readSet, writeSet } from "./set.js";

/** @import { Course, Exercise } from "./exercises.js" */

export class Trail {
  #link;

  /** @param {Exercise[]} exercises @param {Record<string, string>} link what names it in an address */
  constructor(exercises, link) {
    this.exercises = exercises;
    this.#link = link;
  }

  /** @param {Course} course @param {string} written */
  static ofSet(course, written) {
    const exercises = readSet(written, course.exercises);
    return new Trail(exercises, { set: writeSet(exercises) });
  }

  /** @param {Course} course */
  static ofFirstCourse(course) {
    const keys = course.units.flatMap((unit) => unit.exercises);
    return new Trail(keys.length ? readSet(keys.join(), course.exercises) : [], { order: "course" });
  }

  /** Each game's ladder in turn. @param {Course} course */
  static ofGames(course) {
    return new Trail(course.exercises, currentRoute().embed ? { order: "games" } : {});
  }

  /** @param {Course} course @returns {Trail | null} null where a frame holds one exercise alone */
  static inAddress(course) {
    const { link, embed } = currentRoute();
    if ("set" in link) return Trail.ofSet(course, link.set);
    if (link.order === "course") return Trail.ofFirstCourse(course);
    return embed && !link.order ? null : Trail.ofGames(course);
  }

  get isSet() {
    return "set" in this.#link;
  }

  get listHash() {
    return hashOf({ path: ["exercises"], link: this.isSet ? this.#link : {} });
  }

  /** @param {Exercise} exercise */
  hashOf({ game, number }) {
    return hashOf({ path: [game, "exercise", String(number)], link: this.#link });
  }

  /** @param {Exercise} exercise @param {-1 | 1} step @returns {Exercise | undefined} */
  beside(exercise, step) {
    const at = this.exercises.indexOf(exercise);
    return at < 0 ? undefined : this.exercises[at + step];
  }
}
