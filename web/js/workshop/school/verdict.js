/** What a check comes to. `game/workshop/verdicts.py` sends these shapes. */
import * as v from "valibot";
import { text } from "../output/report.js";

const TEXT = text(1000);
const SIDE = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(400));

export const FAILURE = v.object({
  kind: v.picklist(["differs", "method", "missing", "raised", "error", "endless", "memory"]),
  asked: TEXT,
  expected: TEXT,
  got: TEXT,
  diagram: TEXT,
});
export const PICTURE = v.object({ width: SIDE, height: SIDE });

/**
 * @typedef {object} Failure
 * @property {v.InferOutput<typeof FAILURE>["kind"] | "unanswered"} kind
 * @property {string} asked a piece of code
 * @property {string} expected a value, or the name that is missing
 * @property {string} got a value, or an exception
 * @property {string} diagram
 * @property {import("../output/report.js").ErrorReport} [report]
 * @property {ImageData} [picture]
 *
 * @typedef {{name: string, passed: boolean, failure: Failure | null}} Verdict
 */

/** For a check that the sandbox never answered. @param {Failure["kind"]} kind @returns {Failure} */
export function bareFailure(kind) {
  return { kind, asked: "", expected: "", got: "", diagram: "" };
}
