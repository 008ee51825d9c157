/** The Studio's ways to try a bot: Run plays it by hand, and beside that stand Watch and Match. */
import { button, el, icon, setText } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { go, hashOf } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { choiceField, closeDialog, openDialog } from "../../dialogs/dialog.js";
import { botIn, gameOfBot } from "../work/bots.js";
import { explaining } from "../work/telling.js";
import { arenaGames } from "./engine/games.js";
import { LineUp } from "./line-up.js";
import { QuickMatch } from "./quick-match.js";
import { spar } from "./sparring.js";
import { TERMS, TermFields } from "./terms.js";
import { levelWords } from "./wording.js";

/**
 * @import { GameScreen } from "../../game/screen.js"
 * @import { House } from "../run/runner.js"
 * @import { Studio } from "../studio/studio.js"
 * @import { ArenaGame } from "./engine/games.js"
 * @import { Trial } from "./sparring.js"
 */

/** @param {GameScreen} gameScreen @returns {Promise<import("../studio/own-screen.js").Bots>} */
export async function botsForStudio(gameScreen) {
  const games = await arenaGames();
  return { games, equip: (studio) => new Bench(studio, games, gameScreen).element };
}

class Bench {
  #rival = button("rival", icon("sliders-horizontal"), "", () => this.#openTerms(), "quiet");
  /** @type {QuickMatch | null} */
  #match = null;
  #studio;
  #games;

  /** @param {Studio} studio @param {ArenaGame[]} games @param {GameScreen} gameScreen */
  constructor(studio, games, gameScreen) {
    this.#studio = studio;
    this.#games = games;
    const watch = () => this.#try((house, trial) => spar(house, trial, this.#level));
    const match = () =>
      this.#try((house, trial) => {
        this.#match = new QuickMatch(trial, this.#level, gameScreen);
        return this.#match.run(house);
      });
    const runProject = studio.launch;
    studio.launch = () =>
      gameOfBot(studio.project) ? this.#try((house, trial) => spar(house, trial, null)) : runProject();
    this.element = el(
      "div",
      { class: "arena-bench", role: "group", "aria-label": t("arena.bench") },
      button("watch-bot", icon("eye"), t("arena.watch"), () => studio.run(watch)),
      button("match", icon("swords"), t("arena.match"), () => studio.run(match)),
      this.#rival,
    );
    studio.addEventListener("project", () => this.#draw());
    studio.addEventListener("halt", () => this.#match?.stopWatching());
    this.#draw();
  }

  get #game() {
    return this.#games.find(({ id }) => id === gameOfBot(this.#studio.project));
  }

  get #level() {
    const levels = this.#game?.levels ?? [];
    return levels.find((level) => level === this.#studio.project.facts.level) ?? levels[0];
  }

  /** @returns {number} */
  get #secondsPerMove() {
    return this.#studio.project.facts.secondsPerMove ?? TERMS.secondsPerMove.usual;
  }

  #draw() {
    const game = this.#game;
    this.element.hidden = !game;
    this.#studio.runner.invite(game ? t("arena.invitation", { title: t(`${game.id}.title`) }) : null);
    if (!game) return;
    this.#rival.title = t("arena.terms_of_trial");
    setText(this.#rival.children[1], levelWords(this.#level));
  }

  /** @param {(house: House, trial: Trial) => Promise<unknown>} act */
  #try(act) {
    const { project, runner } = this.#studio;
    const game = this.#game?.id;
    const known = this.#games.map(({ id }) => id).join(", ") || "–";
    if (!game) return notify(t("arena.unfit_game", { name: gameOfBot(project), known }));
    return runner.perform((house) =>
      act(house, { game, ...botIn(project), secondsPerMove: this.#secondsPerMove }),
    );
  }

  #openTerms() {
    const game = this.#game;
    if (!game) return;
    const keep = (/** @type {object} */ facts) => {
      this.#studio.project.setFacts(facts);
      this.#draw();
    };
    /** @type {[string, string][]} */
    const levels = game.levels.map((level) => [level, levelWords(level)]);
    openDialog(
      t("arena.terms_of_trial"),
      el(
        "div",
        { class: "stack" },
        choiceField("level", t("arena.rival"), levels, this.#level, (level) => keep({ level })),
        new TermFields({ secondsPerMove: this.#secondsPerMove }, keep).element,
        button("enter-bot", icon("swords"), t("arena.enter"), () => explaining(() => this.#enter(game))),
      ),
    );
  }

  /** @param {ArenaGame} game */
  async #enter(game) {
    closeDialog();
    const bot = botIn(this.#studio.project);
    const lineUp = await LineUp.open(game);
    try {
      lineUp.enter([bot]);
    } finally {
      lineUp.close();
    }
    go(hashOf({ path: ["arena"], link: { game: game.id } }));
  }
}
