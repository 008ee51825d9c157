/** The arena's main view: the line-up, the buttons that run a tournament, and its results. */
import { button, el, fill, icon, setText } from "../../common/dom.js";
import { announce, notify } from "../../common/notices.js";
import { hashOf } from "../../common/routes.js";
import { say, t } from "../../common/texts.js";
import { keepingBanner } from "../work/controls.js";
import { csvOf } from "../work/csv.js";
import { saveOrCopy } from "../work/saving.js";
import { MOST_BOTS } from "./bot-files.js";
import { EntryPanel } from "./entry-panel.js";
import { Leaderboard } from "./leaderboard.js";
import { writeBotLink } from "./own-bots.js";
import { Projector } from "./projector.js";
import { Results } from "./results.js";
import { ResultsView } from "./results-view.js";
import { sheetOf } from "./sheet.js";
import { progressWords } from "./wording.js";

/**
 * @import { LineUp } from "./line-up.js"
 * @typedef {{id: string, levels: string[]}} ArenaGame
 */

/** Often enough to look live, and seldom enough to leave the processor to the bots. */
const DRAW_MILLISECONDS = 400;

export class Hall {
  element = el("div", { class: "arena" });
  #game;
  #lineUp;
  #latest;
  #panel;
  #projector = new Projector(this.element);
  #words = el("p");
  #bar = el("progress", { "aria-label": t("arena.progress") });
  #body = el("div", { class: "arena-results" });
  #buttons = {
    run: button("run", icon("play"), t("studio.run"), () => this.#run(), "primary"),
    halt: button("halt", icon("square"), t("studio.halt"), () => this.#halt()),
    export: button("export", icon("download"), t("arena.export"), () => this.#export()),
  };
  /** @type {{results: Results, table: ResultsView, leaders: Leaderboard} | null} */
  #shown = null;
  /** A press of Run that waits for files to be read. @type {object | null} */
  #press = null;
  /** @type {HTMLElement | undefined} */
  #refusal;
  #drawing = 0;
  #closing = new AbortController();

  /** @param {{game: ArenaGame, games: ArenaGame[], lineUp: LineUp, latest: Map<string, Results>}} parts */
  constructor({ game, games, lineUp, latest }) {
    this.#game = game;
    this.#lineUp = lineUp;
    this.#latest = latest;
    this.#panel = new EntryPanel(game, lineUp);
    const { run, halt, export: save } = this.#buttons;
    const progress = el("div", { class: "arena-progress" }, this.#words, this.#bar);
    const title = el("h2", {}, t(`${game.id}.title`));
    const controls = el(
      "div",
      { class: "arena-controls" },
      title,
      run,
      halt,
      progress,
      save,
      this.#projector.button,
    );
    fill(this.element, keepingBanner(), gameLinks(games, game), controls, this.#body, this.#panel.element);
    lineUp.addEventListener("change", () =>
      latest.has(game.id) ? this.#draw() : this.#show(this.#lineUpAsItStands()),
    );
    this.#show(latest.get(game.id) ?? this.#lineUpAsItStands());
  }

  onShown() {
    this.#shown?.table.returnToPlace();
  }

  snapshot() {
    return { arena: this.#press ? { phase: "running", table: [] } : this.#shown?.results.snapshot() };
  }

  close() {
    this.#press = null;
    this.#closing.abort();
    clearTimeout(this.#drawing);
    this.#shown?.table.keepPlace();
    this.#projector.close();
    this.#lineUp.close();
  }

  #lineUpAsItStands() {
    return new Results(this.#game.id, this.#lineUp.entrants, this.#lineUp.terms);
  }

  async #run() {
    if (this.#press || this.#shown?.results.phase === "running") return;
    const press = {};
    this.#press = press;
    await this.#panel.reading;
    if (this.#press !== press) return;
    this.#press = null;
    const wrongField = this.#panel.terms.check();
    if (wrongField) return wrongField.focus();
    this.#refusal?.remove();
    if (this.#lineUp.entrants.length < 2) {
      this.#refusal = notify(t("arena.too_few"));
      return;
    }
    const results = this.#lineUpAsItStands();
    this.#latest.set(this.#game.id, results);
    const running = results.run();
    this.#show(results);
    await running;
    if (results.problem) notify(say(results.problem));
    else announce(progressWords(results));
  }

  #halt() {
    this.#press = null;
    this.#shown?.results.stop();
  }

  #export() {
    const results = this.#shown?.results;
    if (results?.done) saveOrCopy(`arena-${this.#game.id}.csv`, csvOf(sheetOf(results)));
    else notify(t("arena.nothing_to_export"));
  }

  /** @param {Results} results */
  #show(results) {
    this.#shown?.leaders.element.remove();
    const [table, leaders] = [new ResultsView(results), new Leaderboard(results)];
    this.#shown = { results, table, leaders };
    fill(this.#body, ...(results.rows().length ? table.elements : [welcome(this.#game.id)]));
    this.element.append(leaders.element);
    results.addEventListener("change", () => this.#drawSoon(), { signal: this.#closing.signal });
    this.#draw();
  }

  #drawSoon() {
    if (this.#shown?.results.phase !== "running") this.#draw();
    else this.#drawing ||= window.setTimeout(() => this.#draw(), DRAW_MILLISECONDS);
  }

  #draw() {
    clearTimeout(this.#drawing);
    this.#drawing = 0;
    if (!this.#shown) return;
    const { results, table, leaders } = this.#shown;
    const isRunning = results.phase === "running";
    this.#buttons.run.setAttribute("aria-disabled", String(isRunning));
    this.#buttons.halt.setAttribute("aria-disabled", String(!isRunning));
    this.#buttons.export.setAttribute("aria-disabled", String(!results.done));
    const isStale = results.phase === "ended" && !results.isOf(this.#lineUp.entrants, this.#lineUp.terms);
    setText(this.#words, isStale ? t("arena.changed_since") : progressWords(results));
    Object.assign(this.#bar, {
      max: results.total || 1,
      value: results.done,
      hidden: results.phase === "idle",
    });
    table.draw();
    leaders.draw();
  }
}

/** @param {ArenaGame[]} games @param {ArenaGame} present */
function gameLinks(games, present) {
  const links = games.map(({ id }) => {
    const attributes = { href: hashOf({ link: { game: id } }), "aria-current": id === present.id && "page" };
    return el("a", attributes, t(`${id}.title`));
  });
  return el("nav", { class: "arena-games", "aria-label": t("arena.games") }, ...links);
}

/** @param {string} game */
function welcome(game) {
  const words = [el("h2", {}, t("arena.welcome")), el("p", {}, t("arena.about", { most: MOST_BOTS }))];
  return el("div", { class: "arena-welcome" }, icon("swords"), ...words, writeBotLink(game));
}
