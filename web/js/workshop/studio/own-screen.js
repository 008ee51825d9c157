/** `#/studio`: the Studio on one of the student's own projects, or the choice with which one begins. */

import { button, el, emit, icon } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { remember } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { reportButton } from "../report/report.js";
import { warmSpare } from "../sandbox/spare.js";
import { botWork, gameOfBot } from "../work/bots.js";
import { openInput, openProjectList, shareButton, takeCode, takeFiles } from "../work/controls.js";
import { pathBeside, stemOf } from "../work/paths.js";
import { createProject, listProjects, openOwnProject } from "../work/shelf.js";
import { sources } from "../work/sources.js";
import { forgetPlace, openPlace } from "./address.js";
import { starts } from "./starts.js";
import { NOT_RUN, Studio } from "./studio.js";

/** @import { Setting } from "../../app/workshop.js" */
/** @import { Project } from "../work/project.js" */

/**
 * @typedef {object} Bots What the arena lends the Studio.
 * @property {{id: string, starter: string}[]} games
 * @property {(studio: Studio) => HTMLElement} equip teaches it to run a bot, and gives the buttons for that
 */

class OwnScreen {
  /** @type {Studio | null} null while the choice is showing */
  studio = null;
  /** @type {HTMLElement | null} */
  #choice = null;
  #closing = new AbortController();
  #setting;
  #bots;

  /** @param {Setting} setting @param {Bots} bots */
  constructor(setting, bots) {
    this.#bots = bots;
    this.#setting = setting;
    // A project is renamed in a dialog.
    document.addEventListener("igroteka:dialog-closed", () => emit("title", this.title), {
      signal: this.#closing.signal,
    });
  }

  get title() {
    return this.studio?.project.name || t("studio.title");
  }

  snapshot() {
    return { studio: this.studio?.snapshot() ?? NOT_RUN };
  }

  /** @param {Project | null} project null for the choice */
  show(project) {
    if (this.#closing.signal.aborted) return project?.close();
    if (project && this.studio) return this.studio.setProject(project);
    this.#clear();
    if (project) this.#showStudio(project);
    else this.#showChoice();
    this.#onProject();
  }

  close() {
    this.#closing.abort();
    this.#clear();
  }

  #clear() {
    this.studio?.close();
    this.#choice?.remove();
    this.studio = this.#choice = null;
  }

  #onProject() {
    remember({ studioProject: this.studio?.project.id });
    emit("title", this.title);
  }

  /** @param {Project} project */
  #showStudio(project) {
    const { gameScreen, holder } = this.#setting;
    const getProject = () => this.studio?.project ?? null;
    const tools = [shareButton(getProject), reportButton(getProject), this.#projectsButton()];
    const bench = el("div", { class: "studio-bench" });
    this.studio = new Studio({ gameScreen, project, actions: [bench], tools, mayReplaceProject: true });
    bench.append(this.#bots.equip(this.studio));
    this.studio.addEventListener("project", () => this.#onProject());
    this.studio.addEventListener("view", () => remember({ studioFile: this.studio?.path }));
    holder.append(this.studio.element);
  }

  #showChoice() {
    const onFiles = async (/** @type {File[]} */ files) => {
      const project = await takeFiles(files, null, { mayReplaceProject: true });
      if (project) this.show(project);
    };
    this.#choice = starts({
      onChosen: async (kind) => this.#begin(await startedProject(kind)),
      botGames: this.#bots.games.map(({ id }) => id),
      onBotChosen: async (game) => this.#begin(await startedBot(game, this.#bots)),
      otherWays: [openInput(onFiles), this.#projectsButton()],
    });
    this.#setting.holder.append(this.#choice);
    warmSpare();
  }

  /** @param {Project | null} project */
  #begin(project) {
    this.show(project);
    this.studio?.focus();
  }

  #projectsButton() {
    const onChosen = (/** @type {Project | null} */ project) => {
      // Which makes it the latest, to which the Studio comes back.
      project?.setFacts({ chosenAt: Date.now() });
      this.show(project);
    };
    const open = () => openProjectList(this.studio?.project ?? null, onChosen);
    return button("projects", icon("library"), t("work.projects"), open);
  }
}

/** @param {string} kind a starter's name */
async function startedProject(kind) {
  const { game, files } = (await sources()).starters[kind];
  const name = t(`studio.start.${kind}.name`);
  return createProject({ name, game, files: new Map(Object.entries(files)) });
}

/** @param {string} game @param {Bots} bots @returns {Promise<Project | null>} null if no bot plays that game */
async function startedBot(game, bots) {
  const starter = bots.games.find(({ id }) => id === game)?.starter;
  if (!starter) {
    notify(
      t("arena.unfit_game", { name: game.slice(0, 40), known: bots.games.map(({ id }) => id).join(", ") }),
    );
    return null;
  }
  const names = (await listProjects()).map(({ name }) => `${name}.py`);
  const name = stemOf(pathBeside(game, "_bot.py", new Set(names)));
  return createProject(botWork(game, name, starter));
}

/** The student's latest bot for a game, or else a new one. @param {string} game @param {Bots} bots */
async function botToShow(game, bots) {
  const latest = (await listProjects()).find((listed) => gameOfBot(listed) === game);
  return latest ? openOwnProject(latest.id) : startedBot(game, bots);
}

/** The one that the address names, or that this tab had before a reload, or else the latest. @param {string} [named] */
async function projectToShow(named) {
  const ids = (await listProjects()).map(({ id }) => id);
  const id = [named, history.state?.studioProject, ...ids].find((each) => ids.includes(each));
  return id ? openOwnProject(id) : null;
}

/** @param {Setting} setting @param {Bots} bots */
export async function showOwn(setting, bots) {
  const { code, project, bot, at } = setting.route.link;
  forgetPlace();
  // Fetched first, so that a file that does not arrive is told as any other is.
  await sources();
  const screen = new OwnScreen(setting, bots);
  const linked = code && (await takeCode(code, null));
  screen.show(linked || (await (bot ? botToShow(bot, bots) : projectToShow(project))));
  if (screen.studio) await openPlace(screen.studio, at);
  return screen;
}
