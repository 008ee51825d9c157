/** The list of a project's files, and under it the engine's. */

import { button, el, fill, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { kindOfChange } from "../editor/differences.js";

/** @import { Project } from "../work/project.js" */

/** @param {Project} project */
export const firstFile = ({ game, files }) =>
  [game ? "rules.py" : "main.py", ...files.keys()].find((path) => files.has(path)) ?? "";

/** The file to read first, the rest of the Python, and then everything else. @param {Project} project */
function inOrder(project) {
  const first = firstFile(project);
  const rank = (/** @type {string} */ path) => (path === first ? 0 : path.endsWith(".py") ? 1 : 2);
  return [...project.files.keys()].sort(
    (one, other) => rank(one) - rank(other) || one.localeCompare(other, "en", { numeric: true }),
  );
}

export class FileList {
  #own = el("ul");
  #engine = el("div");
  #engineSection = el("details", { hidden: true }, el("summary", {}, t("studio.engine")), this.#engine);
  #drawn = "";
  #onChosen;

  /** @param {(path: string) => void} onChosen @param {() => void} onAdd */
  constructor(onChosen, onAdd) {
    this.#onChosen = onChosen;
    this.element = el(
      "nav",
      { id: "studio-files", "aria-label": t("studio.files") },
      this.#own,
      button("add-file", icon("plus"), t("studio.add_file"), onAdd, "quiet"),
      this.#engineSection,
    );
  }

  /** @param {string[]} paths */
  showEngine(paths) {
    const folderOf = (/** @type {string} */ path) => path.slice(0, path.lastIndexOf("/") + 1);
    const groups = [...new Set(paths.map(folderOf))].sort().flatMap((folder) => {
      const inside = paths.filter((path) => folderOf(path) === folder);
      return [
        el("p", { translate: "no" }, folder),
        el("ul", {}, ...inside.map((path) => this.#row(path, path.slice(folder.length)))),
      ];
    });
    fill(this.#engine, ...groups);
    this.#engineSection.hidden = !paths.length;
  }

  /** @param {Project} project @param {Map<string, unknown>} changes @param {string} current */
  show(project, changes, current) {
    const rows = inOrder(project).map((path) => [
      path,
      changes.has(path) ? kindOfChange(project.originals.get(path), "") : "",
    ]);
    // Drawn only when it differs, or each keystroke would take the focus from a row.
    if (JSON.stringify(rows) !== this.#drawn)
      fill(this.#own, ...rows.map(([path, change]) => this.#row(path, path, change)));
    this.#drawn = JSON.stringify(rows);
    for (const row of this.element.querySelectorAll("[data-path]"))
      row.setAttribute("aria-current", String(row.getAttribute("data-path") === current));
  }

  /** @param {string} path @param {string} name @param {string} [change] */
  #row(path, name, change) {
    const words = change && t(`editor.${change}`);
    const attributes = {
      type: "button",
      "data-path": path,
      title: path,
      onclick: () => this.#onChosen(path),
    };
    const mark =
      words && el("span", { class: "change-mark", role: "img", "aria-label": words, title: words });
    return el("li", {}, el("button", attributes, el("span", { translate: "no" }, name), mark));
  }
}
