/** Python takes seconds to start, so the next sandbox is started before anybody asks for it. */
import * as v from "valibot";
import { Sandbox } from "./sandbox.js";

/** A question that takes longer has hung the spare. */
const ANSWER_MILLISECONDS = 15_000;

/** @type {Sandbox | null} it has run none of a student's code */
let spare = null;
/** @type {Promise<unknown>} questions wait their turn */
let lastQuestion = Promise.resolve();

export function warmSpare() {
  if (!spare || spare.isStopped) spare = new Sandbox();
  return spare;
}

export function dropSpare() {
  spare?.stop();
  spare = null;
}

/** A clean sandbox that is ready for a job. Whoever takes it stops it. */
export async function takeSandbox() {
  const taken = warmSpare();
  spare = null;
  await taken.ready;
  return taken;
}

/**
 * Ask a function of game/workshop/questions.py, which runs none of the student's code.
 * @template {v.GenericSchema} Shape
 * @param {string} name @param {object} facts @param {Shape} shape
 * @returns {Promise<v.InferOutput<Shape> | undefined>} undefined if no answer came
 */
export function askSpare(name, facts, shape) {
  const ask = async () => {
    const box = warmSpare();
    await box.ready;
    if (box !== spare) return undefined;
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        if (box === spare) dropSpare();
        resolve(undefined);
      }, ANSWER_MILLISECONDS);
      box.onEnd = () => resolve(undefined);
      box.on("answer", v.object({ answer: shape }), (/** @type {any} */ { answer }) => {
        clearTimeout(timer);
        resolve(answer);
      });
      box.send("question", { name, facts });
    });
  };
  const answered = lastQuestion.then(ask).catch(() => undefined);
  lastQuestion = answered;
  return answered;
}
