/** How an exercise is named and described, in its task and in lists. */
import { el } from "../../common/dom.js";
import { t } from "../../common/texts.js";

/** @import { Exercise } from "./exercises.js" */

/** The longest that an exercise of each difficulty takes, in minutes. */
export const LEVELS = { first: 10, easy: 20, medium: 45, hard: 90, project: Number.POSITIVE_INFINITY };

/** @param {Exercise} exercise */
export function levelOf({ minutes }) {
  return Object.entries(LEVELS).find(([, longest]) => minutes <= longest)?.[0];
}

/** @param {number} minutes */
export function roughTime(minutes) {
  if (minutes < LEVELS.hard) return t("school.minutes", { n: minutes });
  return t("school.hours", { n: Math.round(minutes / 30) / 2 });
}

/** Such as "Tetris #3". @param {import("./set.js").Named} exercise */
export const shortName = ({ game, number }) =>
  t("school.short_name", { title: t(`${game}.title`), n: number });

/** @param {string} text with names in backticks */
export function withNames(text) {
  return text.split("`").map((part, at) => (at % 2 ? el("code", { translate: "no" }, part) : part));
}

/** @param {string} text one that begins with three backticks is a block of code */
export function paragraph(text) {
  if (!text.startsWith("```")) return el("p", {}, ...withNames(text));
  return el("pre", { translate: "no" }, text.replace(/^```(\w*\n)?|\n?```\s*$/g, ""));
}
