/** The arena's figures and faults, in words. */
import { hasText, language, say, t } from "../../common/texts.js";
import { headline } from "../output/report.js";

/**
 * @import { Fault } from "./engine/bot.js"
 * @import { Results } from "./results.js"
 */

/** As a chess table writes them: `½`, `3`, `3½`. @param {number} points */
export function pointWords(points) {
  return points % 1 ? `${Math.floor(points) || ""}½` : String(points);
}

/** @param {number | null} seconds */
export function timeWords(seconds) {
  if (seconds === null) return "–";
  const [unit, value] = seconds < 1 ? ["milliseconds", seconds * 1000] : ["seconds", seconds];
  return t(`arena.${unit}`, {
    n: value.toLocaleString(language, { maximumFractionDigits: value < 10 ? 1 : 0 }),
  });
}

/** @param {string} level */
export function levelWords(level) {
  return hasText(`arena.level.${level}`) ? t(`arena.level.${level}`) : level;
}

/** @param {Results} results */
export function progressWords({ phase, done, total }) {
  if (phase === "idle") return total ? t("arena.to_play", { total }) : t("arena.too_few");
  if (phase === "running") return t("arena.playing", { done, total });
  return t(done < total ? "arena.stopped" : "arena.finished", { done, total });
}

/** @param {Fault} fault @param {number} seconds the time for a move */
export function faultWords({ kind, move, why, report }, seconds) {
  const values = { move, why: say(why), seconds, error: report && headline(report) };
  return t(`arena.fault.${kind}`, values).trim();
}
