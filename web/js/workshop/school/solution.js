/** Puts the model solution in the place of a student's code, which waits aside until they ask for it back. */
import { t } from "../../common/texts.js";
import { changesBetween, withChanges } from "../work/contents.js";
import { createProject } from "../work/shelf.js";
import { shortName } from "./labels.js";
import { openWork } from "./progress.js";
import { keyOf } from "./set.js";

/**
 * @import { Files } from "../work/contents.js"
 * @import { Project } from "../work/project.js"
 * @import { Exercise } from "./exercises.js"
 */

/** @param {Files} one @param {Files} other */
const differ = (one, other) => changesBetween(one, other).size > 0;

export class Solution {
  #project;
  #aside;
  #solved;

  /** @param {Exercise} exercise @param {Project} project @param {Project} aside */
  constructor(exercise, project, aside) {
    this.#project = project;
    this.#aside = aside;
    this.#solved = withChanges(project.originals, new Map(Object.entries(exercise.solution ?? {})));
  }

  /** @param {Exercise} exercise @param {Project} project */
  static async open(exercise, project) {
    const label = { id: `aside:${keyOf(exercise)}`, name: t("work.backup", { name: shortName(exercise) }) };
    return new Solution(exercise, project, await openWork(exercise, label));
  }

  get hasCodeAside() {
    return this.#project.facts.hasCodeAside === true && differ(this.#aside.files, this.#project.files);
  }

  /** @returns {Promise<string | undefined>} the name of a project that keeps what was aside before */
  async putIn() {
    const [project, aside] = [this.#project, this.#aside];
    const isOwn = this.#isOwn(project.files);
    const displaced = isOwn && this.hasCodeAside ? new Map(aside.files) : project.originals;
    if (isOwn || !project.facts.hasCodeAside) aside.apply(changesBetween(aside.files, project.files));
    project.setFacts({ sawSolution: true, hasCodeAside: true });
    project.apply(changesBetween(project.files, this.#solved));
    return this.#keep(displaced);
  }

  /** @returns {Promise<string | undefined>} the name of a project that keeps what was typed over the solution */
  async takeOut() {
    const project = this.#project;
    if (!this.hasCodeAside) return undefined;
    const displaced = new Map(project.files);
    project.setFacts({ hasCodeAside: false });
    project.apply(changesBetween(project.files, this.#aside.files));
    return this.#keep(displaced);
  }

  close() {
    this.#aside.close();
  }

  /** @param {Files} files */
  #isOwn(files) {
    return differ(files, this.#solved) && differ(files, this.#project.originals);
  }

  /** @param {Files} files */
  async #keep(files) {
    if (!this.#isOwn(files)) return undefined;
    const copy = await createProject({ name: this.#aside.name, game: this.#project.game, files });
    copy.close();
    return copy.name;
  }
}
