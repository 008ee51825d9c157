/** A finished game on the real board. It is played again from its record, so no bot's code runs. */
import * as v from "valibot";
import { button, el, icon } from "../../common/dom.js";
import { addTexts, t } from "../../common/texts.js";
import { COUNT } from "../output/report.js";
import { Runner } from "../run/runner.js";
import { originalsOf } from "../work/originals.js";
import { Commentary } from "./commentary.js";
import { scoreLine } from "./game-list.js";
import { Transport } from "./transport.js";

/**
 * @import { GameScreen } from "../../game/screen.js"
 * @import { Sandbox } from "../sandbox/sandbox.js"
 * @import { Played, Results } from "./results.js"
 */

const SHOWING = v.object({ made: COUNT, is_playing: v.boolean() });
const WORDS = "replay";

/** One of the site's games as it was built, whatever the student has made of it. @param {string} game */
export async function unchanged(game) {
  return { game, files: (await originalsOf(game)) ?? new Map() };
}

export class Replay {
  #runner;
  #transport;
  #commentary;
  /** @type {Sandbox | undefined} */
  #box;

  /** @param {Results} results @param {Played} played @param {GameScreen} gameScreen @param {() => void} onBack */
  constructor(results, played, gameScreen, onBack) {
    this.#runner = new Runner(gameScreen);
    this.#transport = new Transport(played.moves.length, gameScreen.tell, (pace) =>
      this.#box?.send("pace", { pace }),
    );
    this.#commentary = new Commentary(results, played);
    const back = button("back", icon("list-ordered"), t("arena.back"), onBack);
    this.element = el(
      "div",
      { class: "arena-replay", onkeydown: this.#onKey },
      el(
        "div",
        { class: "arena-replay-head" },
        back,
        el("h2", { translate: "no" }, scoreLine(results, played)),
      ),
      this.#runner.stage,
      this.#transport.element,
      el("div", { class: "arena-replay-notes" }, this.#runner.output, this.#commentary.element),
    );
    this.#runner.perform((house) => this.#begin(results, played, house));
  }

  close() {
    this.#runner.close();
    addTexts(WORDS, {});
  }

  /** @param {Results} results @param {Played} played @param {import("../run/runner.js").House} house */
  async #begin(results, { names, deal, moves, winner, reason }, house) {
    const game = results.gameId;
    addTexts(WORDS, {
      [`${game}.result.fault`]: t("arena.lost_by_fault", { loser: "{loser}" }),
      [`${game}.result.too_long`]: t("arena.drawn_by_length"),
    });
    const record = { names: names.map((name) => results.titleOf(name)), deal, moves, winner, reason };
    this.#box = await house.start(await unchanged(game), { name: "replay", facts: { record } });
    this.#box.on("showing", SHOWING, ({ made, is_playing }) => {
      this.#transport.show(made, is_playing);
      this.#commentary.show(made);
    });
  }

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    const hasOwnKeys = /** @type {Element} */ (event.target).closest("input, .arena-commentary");
    if (hasOwnKeys || event.altKey || event.metaKey) return;
    if (this.#transport.press(event.key)) event.preventDefault();
  };
}
