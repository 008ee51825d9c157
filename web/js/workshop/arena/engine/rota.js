/** Which game may be played next, and which bots must give up their sandboxes to make room for it. */

/** @typedef {{number: number, names: string[], stopping: string[]}} Turn */

export class Rota {
  /** Each bot's unfinished games, by number, the next one last. @type {Map<string, number[]>} */
  #ahead = new Map();
  /** @type {Set<string>} */
  #playing = new Set();
  /** @type {Set<string>} */
  #alive = new Set();
  #fixtures;
  #mostAlive;

  /** @param {string[][]} fixtures each game's bots @param {number} mostAlive */
  constructor(fixtures, mostAlive) {
    this.#fixtures = fixtures;
    this.#mostAlive = mostAlive;
    for (const name of fixtures.flat()) this.#ahead.set(name, []);
    for (let number = fixtures.length; number > 0; number--)
      for (const name of fixtures[number - 1]) this.#ahead.get(name)?.push(number);
  }

  /**
   * The earliest game that is the next for both of its bots, so that each plays its own in one order however fast
   * the others are. Those who stop are the ones that are needed last.
   * @returns {Turn | null}
   */
  take() {
    const waiting = [...this.#ahead.keys()].filter((name) => !this.#playing.has(name));
    const isReady = (/** @type {number} */ number) =>
      this.#fixtures[number - 1]?.every((name) => this.#nextOf(name) === number);
    const number = Math.min(...waiting.map((name) => this.#nextOf(name)).filter(isReady));
    if (number === Infinity) return null;
    const names = this.#fixtures[number - 1];
    for (const name of names) {
      this.#playing.add(name);
      this.#alive.add(name);
    }
    const stopping = [...this.#alive]
      .filter((name) => !this.#playing.has(name))
      .sort((one, other) => this.#nextOf(other) - this.#nextOf(one))
      .slice(0, Math.max(0, this.#alive.size - this.#mostAlive));
    for (const name of stopping) this.#alive.delete(name);
    return { number, names, stopping };
  }

  /** @param {Turn} turn @returns {string[]} those who have played their last game */
  finish({ names }) {
    for (const name of names) {
      this.#playing.delete(name);
      this.#ahead.get(name)?.pop();
    }
    const through = names.filter((name) => this.#nextOf(name) === Infinity);
    for (const name of through) this.#alive.delete(name);
    return through;
  }

  /** @param {string} name */
  #nextOf(name) {
    return this.#ahead.get(name)?.at(-1) ?? Infinity;
  }
}
