/** A student's bot on the ordinary game screen. The game is in one sandbox, and the bot in another. */
import * as v from "valibot";
import { findGame } from "../../common/games.js";
import { COUNT } from "../output/report.js";
import { warmSpare } from "../sandbox/spare.js";
import { Bot } from "./engine/bot.js";
import { unchanged } from "./replay.js";
import { faultWords, levelWords } from "./wording.js";

/**
 * @import { House } from "../run/runner.js"
 * @import { Fault } from "./engine/bot.js"
 * @typedef {{game: string, name: string, source: string, secondsPerMove: number}} Trial a bot, and its time
 */

const ASK = v.object({ number: COUNT, view: v.unknown(), seed: v.nullable(COUNT) });
const ILLEGAL = v.object({
  kind: v.literal("illegal"),
  move: v.string(),
  why: v.object({ key: v.string(), values: v.record(v.string(), v.any()) }),
});
/** What `snapshot().studio.error` calls a fault that is no exception. @type {Record<string, string | undefined>} */
const ERROR_TYPES = {
  illegal: "IllegalMove",
  timeout: "TimeoutError",
  skipped: "TimeoutError",
  no_move: "NameError",
  memory: "MemoryError",
};

/** End the run at the student's own line. @param {House} house @param {Fault} fault @param {number} seconds */
export function showFault(house, fault, seconds) {
  const { kind, report } = fault;
  const [type, words] = [ERROR_TYPES[kind] ?? "RuntimeError", faultWords(fault, seconds)];
  if (!report) house.fail(type, words);
  else if (kind === "crash") house.showError(report);
  else house.showError({ ...report, type }, words);
}

/** @param {House} house @param {Trial} trial @param {string | null} level its rival; with none, the student */
export async function spar(house, { game, name, source, secondsPerMove }, level) {
  const facts = { name, level, level_name: level && levelWords(level) };
  warmSpare();
  const bot = new Bot(game, { name, source }, { secondsPerMove });
  house.signal.addEventListener("abort", () => bot.stop());
  const started = bot.start();
  /** @type {Promise<unknown>} a bot takes one question at a time */
  let turn = started.catch(() => {});
  // A board on which nothing moved would seem stuck, but a student can make a first move meanwhile.
  if (level || !findGame(game)?.turns) await started;
  const box = await house.start(await unchanged(game), { name: "spar", facts });
  /** @param {() => Promise<void>} act */
  const inTurn = (act) => {
    turn = turn.then(() => (house.signal.aborted ? undefined : act()));
  };
  box.on("ask", ASK, ({ number, view, seed }) =>
    inTurn(async () => {
      const { move, fault, printed } = await bot.ask({ view, seed: seed ?? undefined });
      house.print(printed);
      if (fault) showFault(house, fault, secondsPerMove);
      else box.send("reply", { number, move });
    }),
  );
  box.on("illegal", ILLEGAL, (fault) =>
    inTurn(async () => showFault(house, { ...fault, report: await bot.explain() }, secondsPerMove)),
  );
  await started;
}
