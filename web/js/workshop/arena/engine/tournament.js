/** A round robin. Python decides the games and the table; this keeps a few sandboxes busy with them. */
import { PageError } from "../../../common/errors.js";
import { Bot, MOST_PRINTED } from "./bot.js";
import { Referee } from "./referee.js";
import { Rota } from "./rota.js";

/**
 * @import { Entrant, Fault } from "./bot.js"
 * @typedef {{game: string, entrants: Entrant[], seed: number, rounds: number, secondsPerMove: number}} Terms
 *
 * @typedef {object} Row
 * @property {string} name
 * @property {number} points
 * @property {number} games
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number} faults
 * @property {number | null} secondsPerMove
 *
 * @typedef {object} Played
 * @property {number} number its place in the schedule, from 1
 * @property {number} round
 * @property {[string, string]} names by side
 * @property {string} deal what the contest starts from
 * @property {string[]} moves where both move at once, each holds both moves
 * @property {number} opening how many of the moves the referee chose
 * @property {0 | 1 | null} winner
 * @property {string} reason the game's own, or `fault` or `too_long`
 * @property {(Fault & {side: number}) | null} fault
 * @property {{at: number, side: number, text: string}[]} printed `at` is the move that was being chosen
 * @property {(number | null)[]} secondsPerMove by side
 */

/** The block of game/workshop/arena/tournament.py. Each game under way adds a visitor. */
const RESIDENTS = 8;
const MOST_AT_ONCE = 4;
/** Of all the games' printing together, in bytes. */
const PRINTED_IN_ALL = 32_000_000;

/** Its event is `change`. */
export class Tournament extends EventTarget {
  /** @type {"idle" | "running" | "ended"} */
  phase = "idle";
  /** What kept it from finishing. @type {PageError | null} */
  problem = null;
  /** In the order of finishing. @type {Played[]} */
  games = [];
  /** @type {Row[]} */
  #table;
  /** @type {Referee | undefined} */
  #referee;
  #terms;
  #bots;

  /** @param {Terms} terms */
  constructor(terms) {
    super();
    const { game, entrants, rounds, secondsPerMove } = terms;
    this.#terms = terms;
    this.total = entrants.length * Math.max(0, entrants.length - 1) * rounds;
    const room = Math.min(MOST_PRINTED, Math.floor(PRINTED_IN_ALL / (2 * this.total)));
    this.#bots = new Map(entrants.map((each) => [each.name, new Bot(game, each, { secondsPerMove, room })]));
    const nothing = { points: 0, games: 0, wins: 0, draws: 0, losses: 0, faults: 0, secondsPerMove: null };
    this.#table = [...this.#bots.keys()].sort().map((name) => ({ name, ...nothing }));
  }

  get done() {
    return this.games.length;
  }

  /** Best first. */
  table() {
    return this.#table;
  }

  /** It never rejects: see `problem`. */
  async run() {
    if (this.phase !== "idle") return;
    const referee = new Referee();
    this.#referee = referee;
    this.phase = "running";
    this.dispatchEvent(new Event("change"));
    try {
      await this.#playAll(referee, await referee.start(this.#terms));
    } catch (error) {
      if (this.phase === "running") this.problem = PageError.from(error);
    }
    this.stop();
  }

  stop() {
    if (this.phase !== "running") return;
    this.phase = "ended";
    this.#referee?.stop();
    this.#stopBots([...this.#bots.keys()]);
    this.dispatchEvent(new Event("change"));
  }

  /** No more games at once than there are processors, or a bot would lose its time to the others. @param {Referee} referee @param {string[][]} fixtures */
  async #playAll(referee, fixtures) {
    const atOnce = Math.min(navigator.hardwareConcurrency || 1, MOST_AT_ONCE);
    const rota = new Rota(fixtures, RESIDENTS + atOnce);
    /** @type {Set<Promise<unknown>>} */
    const underWay = new Set();
    while (this.phase === "running") {
      const turn = underWay.size < atOnce && rota.take();
      if (turn) {
        this.#stopBots(turn.stopping);
        const playing = this.#play(referee, turn).then(() => {
          this.#stopBots(rota.finish(turn));
          underWay.delete(playing);
        });
        underWay.add(playing);
      } else if (underWay.size) await Promise.race(underWay);
      else return;
    }
    await Promise.allSettled(underWay);
  }

  /** @param {Referee} referee @param {import("./rota.js").Turn} turn */
  async #play(referee, { number, names }) {
    const bots = names.flatMap((name) => this.#bots.get(name) ?? []);
    const { played, table } = await referee.play(number, bots);
    if (this.phase !== "running") return;
    this.games.push(played);
    this.#table = table;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string[]} names */
  #stopBots(names) {
    for (const name of names) this.#bots.get(name)?.stop();
  }
}
