/** An error as `game/workshop/mistakes` reports it, and its words. */
import * as v from "valibot";
import { hasText, t } from "../../common/texts.js";

/** Python counts characters, and each may be two of JavaScript's. @param {number} most */
export const text = (most) => v.pipe(v.string(), v.maxLength(2 * most));
export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** @template {v.GenericSchema} Item @param {Item} item @param {number} most */
export const list = (item, most) => v.pipe(v.array(item), v.maxLength(most));

const SHORT = text(300);
const HEADLINE = { type: SHORT, message: text(1000), file: v.nullable(SHORT), line: v.nullable(COUNT) };

export const ERROR_REPORT = v.object({
  ...HEADLINE,
  /** Where the failing part begins and ends in its line, as JavaScript counts, from 0. */
  columns: v.nullable(v.tuple([COUNT, COUNT])),
  /** The line: before the failing part, that part, and after it. */
  excerpt: v.nullable(v.tuple([SHORT, SHORT, SHORT])),
  advice: v.nullable(
    v.object({
      key: v.pipe(SHORT, v.regex(/^[a-z_]+$/)),
      values: v.pipe(v.record(SHORT, SHORT), v.maxEntries(8)),
    }),
  ),
  values: list(v.object({ name: SHORT, value: SHORT }), 12),
  /** Innermost first. */
  frames: list(
    v.object({ file: SHORT, line: COUNT, name: SHORT, code: SHORT, isOwn: v.boolean(), times: COUNT }),
    40,
  ),
  /** The errors that led to this one, latest first. */
  earlier: list(v.object(HEADLINE), 5),
});

/** @typedef {v.InferOutput<typeof ERROR_REPORT>} ErrorReport */

/** Python's own words. @param {{type: string, message: string}} error */
export function headline({ type, message }) {
  return message ? `${type}: ${message}` : type;
}

/** Our sentence, in parts: every second one is code. @param {ErrorReport} report @returns {string[]} */
export function adviceParts({ advice }) {
  const key = `mistakes.${advice?.key}`;
  if (!advice || !hasText(key)) return [];
  // The blanks are filled last, so that a backtick in a value marks nothing.
  const blanks = Object.fromEntries(Object.keys(advice.values).map((name) => [name, `{${name}}`]));
  return t(key, blanks)
    .split("`")
    .map((part) => part.replace(/\{(\w+)\}/g, (_, name) => advice.values[name]));
}

/** A report as plain text: our sentence, if there is one, and then Python's. @param {ErrorReport} report */
export function wordReport(report) {
  return [adviceParts(report).join(""), headline(report)].filter(Boolean).join("\n");
}
