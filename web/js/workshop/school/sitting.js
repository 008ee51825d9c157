/** One exercise's checks in one sandbox, until they are done or it has to be stopped. */
import * as v from "valibot";
import { ERROR_REPORT } from "../output/report.js";
import { NOTHING } from "../sandbox/sandbox.js";
import { FAILURE, PICTURE } from "./verdict.js";

/**
 * @import { Sandbox } from "../sandbox/sandbox.js"
 * @import { Exercise } from "./exercises.js"
 * @import { Failure } from "./verdict.js"
 *
 * @typedef {object} Paper
 * @property {Exercise} exercise
 * @property {Map<string, string | Uint8Array>} files
 * @property {string[]} checks those still to run
 * @property {boolean} isHurried an earlier check was endless, so these get less time
 * @property {boolean} inDetail
 *
 * @typedef {object} Interruption
 * @property {Failure["kind"]} kind
 * @property {Stage} stage
 *
 * @typedef {"loading" | "checking" | "explaining"} Stage
 */

/**
 * Python keeps the real limit, and speaks ten times a second meanwhile. These are for when it cannot: inside one
 * endless call such as `sum(count())`, or when the student's code has put its alarm out of order.
 */
const SECONDS = { toBegin: 60, ofSilence: 10, ofHurriedSilence: 4, forOneCheck: 180 };

let sittings = 0;

/**
 * @param {Sandbox} box
 * @param {Paper} paper
 * @param {(name: string, failure: Failure | null) => void} onVerdict a failure may gain its details afterwards
 * @param {AbortSignal} [signal]
 * @returns {Promise<Interruption | null>} after an interruption, the sandbox has been stopped
 */
export function sit(box, paper, onVerdict, signal) {
  return new Promise((resolve) => {
    const waiting = [...paper.checks];
    /** @type {Stage} */
    let stage = "loading";
    /** @type {Failure | null} */
    let failure = null;
    // Counted in ticks, not read from the clock, so that a laptop may sleep.
    const left = { silence: SECONDS.toBegin, check: SECONDS.forOneCheck };
    const timer = setInterval(() => {
      if (--left.silence < 0 || --left.check < 0) finish("endless");
    }, 1000);
    const abort = () => finish("unanswered");

    /** @param {Failure["kind"]} [kind] */
    function finish(kind) {
      clearInterval(timer);
      signal?.removeEventListener("abort", abort);
      if (kind) box.stop();
      resolve(kind ? { kind, stage } : null);
    }

    signal?.addEventListener("abort", abort);
    box.onEnd = (why) => finish(why === "memory" ? "memory" : "unanswered");
    box.on("alive", NOTHING, () => {
      left.silence = paper.isHurried ? SECONDS.ofHurriedSilence : SECONDS.ofSilence;
    });
    box.on("stuck", NOTHING, () => finish("endless"));
    box.on("loaded", NOTHING, () => {
      stage = "checking";
    });
    box.on("verdict", v.object({ name: v.string(), failure: v.nullable(FAILURE) }), (verdict) => {
      if (verdict.name !== waiting.shift()) return finish("unanswered");
      failure = verdict.failure;
      // What has filled the memory may still be there, so the other checks get a fresh sandbox.
      if (failure?.kind === "memory") return finish("memory");
      stage = "explaining";
      left.check = SECONDS.forOneCheck;
      onVerdict(verdict.name, failure);
    });
    box.on("report", v.object({ report: ERROR_REPORT }), ({ report }) => {
      if (failure) failure.report = report;
    });
    box.on("picture", PICTURE, ({ width, height }, bytes) => {
      if (failure && bytes) failure.picture = new ImageData(new Uint8ClampedArray(bytes), width, height);
    });
    box.on("next", NOTHING, () => {
      if (waiting.length) stage = "loading";
    });
    box.on("ended", NOTHING, () => finish(waiting.length ? "unanswered" : undefined));
    begin(box, paper);
  });
}

/** @param {Sandbox} box @param {Paper} paper */
function begin(box, { exercise, files, checks, isHurried, inDetail }) {
  const folder = `/handed-in/${++sittings}`;
  const onDisk = new Map([...files].map(([path, content]) => [`${folder}/${path}`, content]));
  const facts = { game: exercise.game, source: exercise.source, folder, checks, isHurried, inDetail };
  box.start("checks", facts, onDisk);
}
