/** Checks one student's work in the sandbox. Which checks there are is the site's word, never the sandbox's. */
import { takeSandbox } from "../sandbox/spare.js";
import { sit } from "./sitting.js";
import { bareFailure } from "./verdict.js";

/**
 * @import { Sandbox } from "../sandbox/sandbox.js"
 * @import { Exercise } from "./exercises.js"
 * @import { Failure, Verdict } from "./verdict.js"
 *
 * @typedef {object} Work
 * @property {Exercise} exercise
 * @property {Map<string, string | Uint8Array>} files all of the game's, by the student's short paths
 */

/**
 * Rejects only if `signal` aborts, or if no sandbox can be started. It takes the spare and warms no other.
 * @param {Work[]} works all of one student's, because they share a sandbox
 * @param {object} [options]
 * @param {(done: number, total: number) => void} [options.onProgress] in checks
 * @param {AbortSignal} [options.signal]
 * @param {boolean} [options.inDetail] false spares the failures' pictures and error reports
 * @returns {Promise<Verdict[][]>} for each work, one verdict for each of its exercise's checks
 */
export async function checkWork(works, { onProgress, signal, inDetail = true } = {}) {
  const total = works.reduce((sum, { exercise }) => sum + exercise.checks.length, 0);
  /** @type {Verdict[][]} */
  const results = [];
  /** @type {Sandbox | undefined} */
  let box;

  /** @param {Work} work @param {Verdict[]} verdicts */
  async function check({ exercise, files }, verdicts) {
    /** @param {string} name @param {Failure | null} failure */
    const record = (name, failure) => {
      verdicts.push({ name, passed: !failure, failure });
      onProgress?.(results.flat().length, total);
    };
    const waiting = () => exercise.checks.slice(verdicts.length);
    while (waiting().length) {
      if (!box || box.isStopped) box = await takeUnlessAborted(signal);
      const before = verdicts.length;
      const isHurried = verdicts.some(({ failure }) => failure?.kind === "endless");
      const paper = { exercise, files, checks: waiting(), isHurried, inDetail };
      const interruption = await sit(box, paper, record, signal);
      signal?.throwIfAborted();
      if (!interruption || (interruption.stage === "explaining" && verdicts.length > before)) continue;
      // Code that cannot even be imported would stop every other check in the same way.
      const lost = interruption.stage === "loading" ? waiting() : waiting().slice(0, 1);
      for (const name of lost) record(name, bareFailure(interruption.kind));
    }
  }

  try {
    for (const work of works) {
      results.push([]);
      await check(work, results[results.length - 1]);
    }
    return results;
  } finally {
    box?.stop();
  }
}

/** @param {AbortSignal} [signal] @returns {Promise<Sandbox>} */
function takeUnlessAborted(signal) {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    takeSandbox()
      .then((box) => (signal?.aborted ? box.stop() : resolve(box)), reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}
