/** Somebody who finishes rounds, on devices of their own and at times of the test's choosing. */
import { beforeEach, mock } from "node:test";
import { emptyStorage, FIFTEEN } from "./pretend-browser.js";

const { playerStore } = await import("../../web/js/store/player-store.js");
const { exportScores, importScores } = await import("../../web/js/store/score-files.js");

mock.timers.enable({ apis: ["Date"] });
export const at = (moment) => mock.timers.setTime(Date.parse(moment));
beforeEach(() => at("2027-01-31T12:00"));

/** @returns what enters it in the high scores too */
export function finish({ ending = "won", seed = 1, options = { size: 3 }, ...figures } = {}) {
  mock.timers.tick(1);
  const result = { ending, score: 50, seconds: 9.5, assisted: false, ...figures };
  playerStore.countRound(FIFTEEN, { options, seed, ranked: ending === "won", result });
  return () => playerStore.addScore(FIFTEEN, options, result);
}

export function device() {
  const value = emptyStorage();
  return { use: () => Object.defineProperty(globalThis, "localStorage", { value }).localStorage };
}

export const oldScore = (n, changes) => ({
  ...{ id: `id${n}`, game: "fifteen", options: { size: 3 }, score: n, seconds: 9.5, assisted: false },
  ...{ name: "Ёж 王", date: "2026-01-02T03:04:05.000Z", ...changes },
});
export const scoreFile = (scores, version = 1) =>
  JSON.stringify({ format: "igroteka-scores", version, scores }, null, 1);
export const exported = () => exportScores().text();
export const load = (content) => importScores(new Blob([content]));
