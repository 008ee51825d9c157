/** The referee in its sandbox, and the carrying of one game's questions. game/workshop/jobs/referee.py is the other side. */
import * as v from "valibot";
import { AMPLE_SECONDS, Caller } from "./caller.js";
import { gameOnDisk } from "./games.js";

/**
 * @import { Bot, Fault, Reply } from "./bot.js"
 * @import { Played, Row, Terms } from "./tournament.js"
 * @typedef {{side: number, at: number, isSkipped: boolean, view: unknown, seed: number | null}} Question
 */

/** Only our own code runs there. */
const TRUSTED = v.any();

export class Referee {
  #caller = new Caller();
  /** Where each bot last ran out of time, to show for the games in which it is skipped. @type {Map<Bot, Fault["report"]>} */
  #timeouts = new Map();

  /** @param {Terms} terms @returns {Promise<[string, string][]>} each game's sides, in the order of their numbers */
  async start({ game, entrants, seed, rounds }) {
    const entered = entrants.map(({ name, source, level }) => [name, source ?? level]);
    await this.#caller.start("referee", { game, entrants: entered, seed, rounds }, gameOnDisk(game));
    return (await this.#call("schedule", {})).fixtures;
  }

  /** @param {number} number @param {Bot[]} bots by side @returns {Promise<{played: Played, table: Row[]}>} */
  async play(number, bots) {
    /** @type {Played["printed"]} */
    const printed = [];
    /** @type {(Fault | null)[]} */
    const faults = [];
    const carry = async (/** @type {Question} */ { side, at, isSkipped, view, seed }) => {
      const reply = isSkipped ? this.#skip(bots[side]) : await bots[side].ask({ view, seed });
      if (reply.printed) printed.push({ at, side, text: reply.printed });
      faults[side] = reply.fault;
      return { move: reply.move, fault: reply.fault?.kind ?? null, seconds: reply.seconds };
    };
    let ruling = await this.#call("judge", { number });
    while (ruling.questions)
      ruling = await this.#call("judge", { number, replies: await Promise.all(ruling.questions.map(carry)) });

    const { record, table } = ruling;
    if (record.fault) {
      const { side, kind } = record.fault;
      Object.assign(record.fault, faults[side] ?? { report: await bots[side].explain() });
      if (kind === "timeout") this.#timeouts.set(bots[side], record.fault.report);
    }
    printed.sort((one, other) => one.at - other.at || one.side - other.side);
    return { played: { ...record, printed }, table };
  }

  stop() {
    this.#caller.stop();
  }

  /** @param {Bot} bot @returns {Reply} */
  #skip(bot) {
    return {
      move: null,
      fault: { kind: "skipped", report: this.#timeouts.get(bot) ?? null },
      printed: "",
      seconds: 0,
    };
  }

  /** @param {string} name @param {object} facts */
  #call(name, facts) {
    return this.#caller.call(name, facts, TRUSTED, AMPLE_SECONDS);
  }
}
