/** One bot in a sandbox of its own. game/workshop/jobs/bot.py is the other side. */
import * as v from "valibot";
import { PageError } from "../../../common/errors.js";
import { ERROR_REPORT, text } from "../../output/report.js";
import { AMPLE_SECONDS, Caller, Silence } from "./caller.js";
import { gameOnDisk } from "./games.js";

/**
 * @import { ErrorReport } from "../../output/report.js"
 * @typedef {{name: string, source?: string, level?: string, file?: string}} Entrant it has a source or a level
 *
 * @typedef {object} Fault
 * @property {"crash" | "illegal" | "timeout" | "skipped" | "no_move" | "memory" | "broken"} kind
 * @property {string} [move] what was returned, if that was illegal
 * @property {{key: string, values: Record<string, unknown>}} [why] the game's refusal of it
 * @property {ErrorReport | null} report
 *
 * @typedef {{move: string | null, fault: Fault | null, printed: string, seconds: number}} Reply
 */

/** Of one game's printing, in bytes. */
export const MOST_PRINTED = 20_000;
/** Imports and tables take longer than a move. */
const LEAST_SECONDS_TO_LOAD = 5;
const SECONDS_TO_EXPLAIN = 20;
const ANSWER = v.object({
  move: v.nullable(text(200)),
  fault: v.nullable(v.picklist(["crash", "illegal", "timeout", "no_move", "memory"])),
  printed: text(MOST_PRINTED),
});
const EXPLANATION = v.object({ report: v.nullable(ERROR_REPORT) });

export class Bot {
  /** @type {{caller: Caller, started: Promise<void>} | null} */
  #running = null;
  #game;
  #entrant;
  #seconds;
  #room;
  #roomLeft = 0;

  /** @param {string} game @param {Entrant} entrant @param {{secondsPerMove: number, room?: number}} terms `room` is for one game's printing */
  constructor(game, entrant, { secondsPerMove, room = MOST_PRINTED }) {
    this.#game = game;
    this.#entrant = entrant;
    // A level counts its work in nodes, so that it plays alike on every device.
    this.#seconds = entrant.level ? AMPLE_SECONDS : secondsPerMove;
    this.#room = room;
  }

  /** Rejects with a PageError if no sandbox can be started. */
  async start() {
    if (!this.#running || this.#running.caller.isStopped) {
      const caller = new Caller();
      this.#running = { caller, started: this.#seat(caller) };
    }
    await this.#running.started;
  }

  /**
   * @param {{view: unknown, seed?: number | null}} question with a seed, a new game begins
   * @returns {Promise<Reply>}
   */
  async ask({ view, seed }) {
    const isNewGame = typeof seed === "number";
    const starting = isNewGame && this.start();
    const caller = this.#running?.caller;
    /** @type {Reply} */
    const reply = { move: null, fault: null, printed: "", seconds: 0 };
    if (!caller) return { ...reply, fault: { kind: "broken", report: null } };
    /** @param {string} name @param {object} facts @param {number} seconds */
    const call = async (name, facts, seconds) => {
      const began = performance.now();
      const { move, fault, printed } = await caller.call(name, { ...facts, seconds }, ANSWER, seconds);
      Object.assign(reply, { move, seconds: (performance.now() - began) / 1000 });
      reply.printed += this.#fitted(printed);
      return fault;
    };
    try {
      let kind = null;
      if (isNewGame) {
        await starting;
        this.#roomLeft = this.#room + "…\n".length;
        kind = await call("load", { seed, room: this.#room }, Math.max(this.#seconds, LEAST_SECONDS_TO_LOAD));
      }
      kind ??= await call("move", { view }, this.#seconds);
      if (!kind) return { ...reply, move: reply.move ?? "" };
      const report = kind === "no_move" ? null : await this.explain();
      // What has filled the memory may still be there.
      if (kind === "memory") caller.stop();
      return { ...reply, move: null, fault: { kind, report, ...(kind === "illegal" && noText(reply.move)) } };
    } catch (error) {
      if (!(error instanceof Silence)) throw error;
      const kind = error.why === "timeout" || error.why === "memory" ? error.why : "broken";
      return { ...reply, move: null, fault: { kind, report: null } };
    }
  }

  /** Where its last fault happened, or else where its last move was returned. */
  async explain() {
    const caller = this.#running?.caller;
    try {
      await caller?.equip();
      return (await caller?.call("explain", {}, EXPLANATION, SECONDS_TO_EXPLAIN))?.report ?? null;
    } catch {
      return null;
    }
  }

  stop() {
    this.#running?.caller.stop();
    this.#running = null;
  }

  /** @param {Caller} caller */
  async #seat(caller) {
    const { name, source = "", level = null, file = `${name}.py` } = this.#entrant;
    const path = `/bot/${file.replaceAll("/", "_")}`;
    const files = gameOnDisk(this.#game).then((game) => game.set(path, source));
    try {
      await caller.start("bot", { game: this.#game, level, path }, files);
      if (source.includes("pygame")) await caller.equip();
    } catch (error) {
      caller.stop();
      if (!(error instanceof Silence)) throw error;
      // None of the bot's code has run, so this is no fault of its own.
      if (error.why !== "stopped") throw new PageError("page.start_failed", {}, error.message);
    }
  }

  /** Python has cut it already, unless the bot has tampered with that. @param {string} printed */
  #fitted(printed) {
    const kept = printed.slice(0, this.#roomLeft);
    this.#roomLeft -= kept.length;
    return kept;
  }
}

/** @param {string | null} shown how Python shows what was returned */
function noText(shown) {
  const move = shown ?? "";
  return { move, why: { key: "bots.not_text", values: { move } } };
}
