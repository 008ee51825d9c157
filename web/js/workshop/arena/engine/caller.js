/** A lean sandbox whose job answers calls, as `wire.answer_with` does. The page keeps the time for each. */
import * as v from "valibot";
import { NOTHING, Sandbox } from "../../sandbox/sandbox.js";

/** @import { Ending } from "../../sandbox/sandbox.js" */

/** For our own code, on the slowest device. */
export const AMPLE_SECONDS = 120;
/**
 * For an answer to find its way here. It has a timer of its own, so that one which came while the page was
 * busy or asleep is heard first.
 */
const GRACE_MILLISECONDS = 300;
const REPLY = v.object({ id: v.number(), answer: v.unknown() });

/** The sandbox is gone. */
export class Silence extends Error {
  /** @param {Ending | "timeout" | "stopped"} why @param {string} [details] */
  constructor(why, details = "") {
    super(`${why} ${details}`);
    this.why = why;
  }
}

export class Caller {
  #box = new Sandbox({ isLean: true });
  /** @type {Map<number | string, (answer: unknown) => void>} by a call's id, or a message's type */
  #awaited = new Map();
  /** @type {Set<(silence: Silence) => void>} */
  #rejecters = new Set();
  /** @type {Silence | null} */
  #silence = null;
  /** @type {Promise<unknown> | undefined} */
  #equipped;
  #calls = 0;

  get isStopped() {
    return this.#box.isStopped;
  }

  /**
   * Rejects with a PageError if no sandbox can be started. Everything here rejects with a Silence once it is gone.
   * @param {string} job @param {object} facts @param {Promise<Map<string, string | Uint8Array>>} files
   */
  async start(job, facts, files) {
    const box = this.#box;
    const [written] = await this.#unlessSilent(Promise.all([files, box.ready]));
    box.onEnd = (why, details) => this.#end(new Silence(why, details));
    box.on("reply", REPLY, ({ id, answer }) => this.#awaited.get(id)?.(answer));
    for (const type of ["ended", "equipped"]) box.on(type, NOTHING, () => this.#awaited.get(type)?.(null));
    box.start(job, facts, written);
    await this.#hear("ended", AMPLE_SECONDS);
  }

  /** Give it pygame, once. */
  equip() {
    this.#equipped ??= Promise.all([this.#hear("equipped", AMPLE_SECONDS), this.#box.equip()]);
    return this.#equipped;
  }

  /**
   * @template {v.GenericSchema} Shape
   * @param {string} name @param {object} facts @param {Shape} shape @param {number} seconds
   * @returns {Promise<v.InferOutput<Shape>>}
   */
  async call(name, facts, shape, seconds) {
    const id = ++this.#calls;
    this.#box.request("call", { id, name, facts });
    const checked = v.safeParse(shape, await this.#hear(id, seconds), { abortEarly: true });
    if (checked.success) return checked.output;
    throw this.#end(new Silence("broken", checked.issues[0].message));
  }

  stop() {
    this.#end(new Silence("stopped"));
  }

  /** @param {number | string} key @param {number} seconds */
  async #hear(key, seconds) {
    let timer = setTimeout(() => {
      timer = setTimeout(() => this.#end(new Silence("timeout")), GRACE_MILLISECONDS);
    }, seconds * 1000);
    try {
      return await this.#unlessSilent(new Promise((resolve) => this.#awaited.set(key, resolve)));
    } finally {
      clearTimeout(timer);
      this.#awaited.delete(key);
    }
  }

  /** `Promise.race` would keep every call's answer for as long as the sandbox lives. @template T @param {Promise<T>} promise @returns {Promise<T>} */
  #unlessSilent(promise) {
    return new Promise((resolve, reject) => {
      if (this.#silence) reject(this.#silence);
      this.#rejecters.add(reject);
      promise.then(resolve, reject).finally(() => this.#rejecters.delete(reject));
    });
  }

  /** @param {Silence} silence */
  #end(silence) {
    this.#silence ??= silence;
    this.#box.stop();
    for (const reject of this.#rejecters) reject(this.#silence);
    return this.#silence;
  }
}
