/** The dialog in which a student opens, renames and removes their own projects. */
import { button, el, fill, icon } from "../../common/dom.js";
import { language, t } from "../../common/texts.js";
import { closeDialog, openDialog } from "../../dialogs/dialog.js";
import { gameOfBot, renameBotFile } from "./bots.js";
import { listProjects, openOwnProject, removeProject } from "./shelf.js";
import { explaining } from "./telling.js";

/**
 * @import { Project } from "./project.js"
 * @import { Listed } from "./shelf.js"
 */

const LONGEST_NAME = 60;

/**
 * @param {Project | null} current
 * @param {(project: Project | null) => void} onChosen given null for a new project, or if the current one is removed
 */
export async function openProjectList(current, onChosen) {
  const choose = async (/** @type {string | null} */ id) => {
    closeDialog();
    if (!id || id !== current?.id)
      await explaining(async () => onChosen(id ? await openOwnProject(id) : null));
  };

  /** @param {Listed} listed */
  function rowFor(listed) {
    const row = el("li", { "aria-current": listed.id === current?.id && "true" });
    const showName = () => {
      const when = new Date(listed.changedAt).toLocaleString(language, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const open = {
        type: "button",
        class: "button project",
        "data-name": "project",
        onclick: () => choose(listed.id),
      };
      const { name } = listed;
      fill(
        row,
        el("button", open, el("strong", {}, name), el("small", {}, when)),
        button("rename-project", icon("pencil"), t("work.rename", { name }), showField, "quiet bare"),
        button("remove-project", icon("trash-2"), t("work.remove", { name }), remove, "quiet bare"),
      );
    };
    const showAndFocus = () => {
      showName();
      row.querySelector("button")?.focus();
    };
    const showField = () => {
      const label = t("work.rename", { name: listed.name });
      const save = () => {
        listed.name = field.value.trim() || listed.name;
        showAndFocus();
        explaining(() => rename(listed));
      };
      // It is no form, since a sandboxed frame would not submit one.
      const onkeydown = (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        save();
      };
      const field = el("input", {
        value: listed.name,
        maxlength: LONGEST_NAME,
        "aria-label": label,
        onkeydown,
      });
      fill(row, field, button("save-name", null, t("work.save_name"), save, "primary"));
      field.focus();
      field.select();
    };
    // The Undo is in the row, since a notice cannot be reached behind a dialog.
    const remove = () =>
      explaining(async () => {
        const restore = await removeProject(listed.id);
        const undo = button("undo-remove", null, t("page.undo"), () => restore().then(showAndFocus));
        fill(row, el("span", { role: "status" }, t("work.removed", { name: listed.name })), undo);
        undo.focus();
        if (listed.id !== current?.id) return;
        current = null;
        row.removeAttribute("aria-current");
        onChosen(null);
      });
    showName();
    return row;
  }

  const projects = await listProjects();
  openDialog(
    t("work.projects"),
    el(
      "div",
      { class: "stack" },
      projects.length
        ? el("ul", { class: "project-list" }, ...projects.map(rowFor))
        : el("p", {}, t("work.no_projects")),
      button("new-project", icon("plus"), t("work.new_project"), () => choose(null), "primary"),
    ),
  );
}

/** @param {Listed} listed */
async function rename({ id, name }) {
  const project = await openOwnProject(id);
  project.rename(name);
  if (gameOfBot(project)) renameBotFile(project);
  project.close();
}
