/** A few games of a student's bot against a built-in level, with the score on the Studio's stage. */
import { el, fill, setText } from "../../common/dom.js";
import { announce } from "../../common/notices.js";
import { t } from "../../common/texts.js";
import { gameRow } from "./game-list.js";
import { Replay } from "./replay.js";
import { Results } from "./results.js";
import { showFault } from "./sparring.js";
import { pointWords, progressWords, timeWords } from "./wording.js";

/**
 * @import { GameScreen } from "../../game/screen.js"
 * @import { House } from "../run/runner.js"
 * @import { Played } from "./results.js"
 * @import { Trial } from "./sparring.js"
 */

const ROUNDS = 3;
/** Always the same, so that a change in the score comes from a change in the code. */
const SEED = 1;

export class QuickMatch {
  #element = el("div", { class: "arena-match" });
  #score = el("b", { "data-name": "match-score" });
  #words = el("p");
  #bar = el("progress", { "aria-label": t("arena.progress") });
  #list = el("ul", { class: "arena-list" });
  /** @type {Replay | null} */
  #replay = null;
  #card;
  #results;
  #name;
  #rival;
  #gameScreen;

  /** @param {Trial} trial @param {string} level @param {GameScreen} gameScreen */
  constructor({ game, name, source, secondsPerMove }, level, gameScreen) {
    this.#name = name;
    this.#rival = name === level ? `${level}*` : level;
    this.#gameScreen = gameScreen;
    const entrants = [
      { name, source },
      { name: this.#rival, level },
    ];
    this.#results = new Results(game, entrants, { seed: SEED, rounds: ROUNDS, secondsPerMove });
    const [own, rival] = entrants.map((each) =>
      el("span", { translate: "no" }, this.#results.titleOf(each.name)),
    );
    this.#card = el(
      "div",
      { class: "arena-score" },
      el("h2", {}, own, this.#score, rival),
      this.#words,
      this.#bar,
      this.#list,
    );
  }

  /** @param {House} house */
  async run(house) {
    const results = this.#results;
    fill(this.#element, this.#card);
    house.show(this.#element, () => this.stopWatching());
    house.signal.addEventListener("abort", () => results.stop());
    results.addEventListener("change", () => this.#follow(house));
    const running = results.run();
    this.#follow(house);
    await running;
    if (results.problem) throw results.problem;
    if (!house.signal.aborted)
      announce(`${this.#name} ${this.#score.textContent} ${results.titleOf(this.#rival)}`);
    house.end();
  }

  stopWatching() {
    this.#replay?.close();
    this.#replay = null;
    fill(this.#element, this.#card);
  }

  /** @param {House} house */
  #follow(house) {
    const results = this.#results;
    const { points, games } = results.scoreOf(this.#name, this.#rival);
    const time = results.table().find(({ name }) => name === this.#name)?.secondsPerMove ?? null;
    setText(this.#score, `${pointWords(points)} : ${pointWords(games - points)}`);
    setText(
      this.#words,
      [progressWords(results), time !== null && t("arena.thinks_for", { time: timeWords(time) })]
        .filter(Boolean)
        .join(" "),
    );
    Object.assign(this.#bar, { max: results.total, value: results.done });
    const fresh = results.games.slice(this.#list.children.length);
    this.#list.append(...fresh.map((played) => gameRow(results, played, this.#name, this.#watch)));
    for (const { names, printed, fault } of fresh) {
      house.print(printed.map(({ text }) => text).join(""));
      if (fault && names[fault.side] === this.#name) showFault(house, fault, results.secondsAllowed);
    }
  }

  /** @param {Played} played */
  #watch = (played) => {
    const pressed = /** @type {HTMLElement | null} */ (document.activeElement);
    const onBack = () => {
      this.stopWatching();
      pressed?.focus();
    };
    this.#replay = new Replay(this.#results, played, this.#gameScreen, onBack);
    fill(this.#element, this.#replay.element);
  };
}
