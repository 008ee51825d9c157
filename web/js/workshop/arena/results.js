/** A tournament as the screens read it: places, each pair's score, and names in the reader's language. */
import { Tournament } from "./engine/tournament.js";
import { briefName } from "./naming.js";
import { levelWords } from "./wording.js";

/**
 * @import { Entrant } from "./engine/bot.js"
 * @import { Terms } from "./terms.js"
 * @typedef {import("./engine/tournament.js").Played} Played
 * @typedef {import("./engine/tournament.js").Row & {place: number | null, share: number}} Row
 *   Equal points share a place. The share is of all the points that a bot could win.
 */

export class Results extends Tournament {
  #entrants;
  #terms;
  /** @type {Map<string, {points: number, games: number}>} by the two names */
  #scores = new Map();
  #scored = 0;

  /** @param {string} game @param {Entrant[]} entrants @param {Terms} terms */
  constructor(game, entrants, terms) {
    super({ game, entrants, ...terms });
    this.gameId = game;
    this.#entrants = entrants;
    this.#terms = terms;
  }

  get secondsAllowed() {
    return this.#terms.secondsPerMove;
  }

  /** @param {Entrant[]} entrants @param {Terms} terms */
  isOf(entrants, terms) {
    return JSON.stringify([entrants, terms]) === JSON.stringify([this.#entrants, this.#terms]);
  }

  /** @returns {Row[]} best first */
  rows() {
    const table = this.table();
    const most = (2 * this.total) / table.length || 1;
    return table.map((row) => ({
      ...row,
      place: row.points ? table.findIndex(({ points }) => points === row.points) + 1 : null,
      share: row.points / most,
    }));
  }

  /** @param {string} name */
  titleOf(name) {
    const entrant = this.#entrants.find((each) => each.name === name);
    return entrant?.level ? levelWords(entrant.level) : name;
  }

  /** @param {string} name */
  briefTitleOf(name) {
    const titles = this.#entrants.map((each) => this.titleOf(each.name));
    return briefName(this.titleOf(name), titles);
  }

  /** @param {string} name @param {string} rival */
  scoreOf(name, rival) {
    for (; this.#scored < this.games.length; this.#scored++) {
      const played = this.games[this.#scored];
      for (const side of [0, 1]) {
        const pair = JSON.stringify([played.names[side], played.names[1 - side]]);
        const { points = 0, games = 0 } = this.#scores.get(pair) ?? {};
        this.#scores.set(pair, { points: points + pointsOf(played, side), games: games + 1 });
      }
    }
    return this.#scores.get(JSON.stringify([name, rival])) ?? { points: 0, games: 0 };
  }

  /** In the schedule's order. @param {string} name @param {string} [rival] */
  gamesOf(name, rival = name) {
    return this.games
      .filter(({ names }) => names.includes(name) && names.includes(rival))
      .sort((one, other) => one.number - other.number);
  }

  /** The contract's. */
  snapshot() {
    const table = this.table().map(({ name, points, games, faults }) => ({ name, points, games, faults }));
    return { phase: this.phase, table };
  }
}

/** @param {Played} played @param {number} side */
export function pointsOf({ winner }, side) {
  return winner === null ? 0.5 : Number(winner === side);
}
