/** The deal stays the same from one run to the next, so that a change to the code is easy to see. */
import { readValue, spelled } from "../../common/games.js";
import { freshSeed } from "../../game/visit.js";

/** @import { Game, Options } from "../../common/types.js" */

export class KeptDeal {
  /** @type {Record<string, string>} */
  #link;

  /** @param {Record<string, string>} link the first deal, as a game's own link would give it */
  constructor(link) {
    this.#link = { seed: String(freshSeed()), ...link };
  }

  /** Without the options that the code no longer has. @param {Game} game */
  linkFor(game) {
    const stillFits = (/** @type {string[]} */ [name, value]) => {
      const option = game.options.find((each) => each.name === name);
      return option ? readValue(option, value) !== undefined : name === "seed" || name === "position";
    };
    return Object.fromEntries(Object.entries(this.#link).filter(stillFits));
  }

  /**
   * Only what the student has chosen is kept, so a default that they change in the code takes effect.
   * @param {Game} game @param {Options} options @param {import("../../bridge/messages.js").Snapshot} snapshot
   */
  keep(game, options, { seed, origin, link }) {
    const chosen = game.options.filter(({ name, initial, hidden }) => !hidden && options[name] !== initial);
    this.#link = spelled({
      ...Object.fromEntries(chosen.map(({ name }) => [name, options[name]])),
      ...(origin ? { position: origin } : link),
      seed,
    });
  }

  /** Keep only a seed. @returns {boolean} whether that changed anything */
  simplify() {
    const { seed, ...rest } = this.#link;
    const isSound = /^\d{1,9}$/.test(seed);
    this.#link = { seed: isSound ? seed : String(freshSeed() % 1e9) };
    return !isSound || Object.keys(rest).length > 0;
  }
}
