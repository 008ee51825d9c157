/** Adding, renaming, removing and resetting files. Each is done at once, and can be taken back. */

import { button, icon } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { t } from "../../common/texts.js";
import { closeDialog } from "../../dialogs/dialog.js";
import { gameOfBot } from "../work/bots.js";
import { PROJECT_LIMITS } from "../work/limits.js";
import { askForName } from "./file-dialog.js";
import { firstFile } from "./file-list.js";
import { refusalOf } from "./file-names.js";

/** @import { Project } from "../work/project.js" */

export class FileActions {
  #project;
  #engine;
  #open;

  /** @param {Project} project @param {Map<string, string>} engine @param {(path: string) => void} open */
  constructor(project, engine, open) {
    this.#project = project;
    this.#engine = engine;
    this.#open = open;
  }

  /** A game needs the files that it came with, and a program the one that it starts from. @param {string} path */
  isOwn(path) {
    const { game, files, originals } = this.#project;
    if (gameOfBot(this.#project)) return files.has(path);
    return files.has(path) && (game ? !originals.has(path) : path !== firstFile(this.#project));
  }

  add() {
    askForName({
      title: t("studio.add_file"),
      verb: t("studio.add"),
      refuse: (path) => this.#refusal(path),
      onNamed: (path) => {
        this.#apply([[path, ""]], t("studio.added", { path }));
        this.#open(path);
      },
    });
  }

  /** @param {string} path */
  renameOrRemove(path) {
    const remove = () => {
      closeDialog();
      this.#apply([[path, null]], t("studio.removed", { path }), path);
    };
    askForName({
      title: path,
      verb: t("studio.rename"),
      path,
      refuse: (wanted) => this.#refusal(wanted, path),
      onNamed: (wanted) => this.#rename(path, wanted),
      otherwise:
        this.#project.files.size > 1
          ? button("remove-file", icon("trash-2"), t("studio.remove"), remove)
          : undefined,
    });
  }

  /** @param {string} path */
  reset(path) {
    const original = this.#project.originals.get(path) ?? null;
    this.#apply([[path, original]], t(original === null ? "studio.removed" : "studio.was_reset", { path }));
  }

  /** @param {string} path @param {string} wanted */
  #rename(path, wanted) {
    const content = this.#project.files.get(path) ?? "";
    const words = t("studio.renamed", { path, wanted });
    const changes = new Map().set(path, null).set(wanted, content);
    this.#apply(changes, words, path);
    this.#open(wanted);
  }

  /** @param {string} path @param {string} [replaced] */
  #refusal(path, replaced) {
    const most = PROJECT_LIMITS.files;
    if (!replaced && this.#project.files.size >= most)
      return { key: "studio.refusal.too_many", values: { most } };
    if (gameOfBot(this.#project) && !/^[^/]+\.py$/.test(path))
      return { key: "work.bot_is_one_file", values: {} };
    const taken = [...this.#project.files.keys(), ...this.#engine.keys()].filter((each) => each !== replaced);
    return refusalOf(path, taken, { isProgram: !this.#project.game });
  }

  /**
   * @param {Iterable<[string, string | Uint8Array | null]>} changes
   * @param {string} words
   * @param {string} [comesBack] the file to show if this is taken back
   */
  #apply(changes, words, comesBack) {
    const undo = this.#project.apply(new Map(changes));
    const act = () => {
      undo();
      if (comesBack) this.#open(comesBack);
    };
    notify(words, { name: "take-back", label: t("page.undo"), act });
  }
}
