/**
 * One Python in a worker, inside a frame with no origin: it has no storage, cookies or network, and
 * removing the frame stops it whatever it is doing. All that it says is checked before anybody hears it.
 */
import * as v from "valibot";
import { el } from "../../common/dom.js";
import { PageError } from "../../common/errors.js";
import { runtimeFiles } from "./runtime.js";

/** @typedef {"memory" | "stack" | "flood" | "broken"} Ending */

/** A worker made from a blob inherits this. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const RELAY = `onmessage = ({ data, ports }) => {
  onmessage = null;
  (window.worker = new Worker(URL.createObjectURL(new Blob([data])))).postMessage(null, ports);
}`;
const START_MILLISECONDS = 180_000;
const MOST_MESSAGES_A_SECOND = 3000;
const LONGEST_MESSAGE = 4_000_000;
const ENVELOPE = v.object({
  type: v.string(),
  text: v.pipe(v.string(), v.maxLength(LONGEST_MESSAGE)),
  bytes: v.optional(v.union([v.instance(Uint8Array), v.instance(Uint8ClampedArray)])),
});
/** For a message with no facts. */
export const NOTHING = v.object({});

/** @param {string} details the browser's own words for Python's death @returns {Ending} */
function causeOf(details) {
  if (/call stack size|too much recursion/i.test(details)) return "stack";
  return /memory|allocation/i.test(details) ? "memory" : "broken";
}

export class Sandbox {
  /** Told if it ends by itself, and so never after `stop`. @type {(why: Ending, details: string) => void} */
  onEnd = () => {};
  isStopped = false;
  /** Settles when it can take a job. @type {Promise<void>} */
  ready;
  #frame = el("iframe", {
    sandbox: "allow-scripts",
    hidden: true,
    srcdoc: `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`,
  });
  #channel = new MessageChannel();
  /** @type {Map<string, (facts: unknown, bytes: any) => void>} */
  #handlers = new Map();
  #heard = { since: 0, count: 0 };

  /** @param {{isLean?: boolean}} [manner] a lean one has no pygame until `equip`, and orders its sets alike every time */
  constructor({ isLean = false } = {}) {
    this.#channel.port1.onmessage = ({ data }) => this.#hear(data);
    this.on("died", v.object({ details: v.string() }), ({ details }) => this.#end(causeOf(details), details));
    this.ready = this.#boot(isLean);
    this.ready.catch(() => this.stop());
  }

  /**
   * Hear one type of message. Any other is dropped, and one of the wrong shape ends the sandbox.
   * @template {v.GenericSchema} Shape
   * @param {string} type @param {Shape} shape
   * @param {(facts: v.InferOutput<Shape>, bytes: Uint8Array<ArrayBuffer> | undefined) => void} handler
   */
  on(type, shape, handler) {
    this.#handlers.set(type, (facts, bytes) => handler(v.parse(shape, facts, { abortEarly: true }), bytes));
  }

  /** @param {string} type @param {object} [facts] @param {unknown} [bytes] */
  send(type, facts = {}, bytes = undefined) {
    this.#channel.port1.postMessage({ type, text: JSON.stringify(facts), bytes });
  }

  /**
   * @param {string} job a module of game/workshop/jobs
   * @param {object} facts
   * @param {Map<string, string | Uint8Array>} files by absolute path
   */
  start(job, facts, files = new Map()) {
    const written = [...files].map(([path, content]) => ({
      path: path.slice(1),
      bytes: typeof content === "string" ? new TextEncoder().encode(content) : content,
    }));
    this.send("start", { job, facts }, written);
  }

  /** Send a message that is owed an answer. Answers are no flood, however fast they come. @param {string} type @param {object} facts */
  request(type, facts) {
    this.#heard.count -= 1;
    this.send(type, facts);
  }

  /** Give a lean sandbox pygame. It answers `equipped`. */
  async equip() {
    this.send("equip", {}, (await runtimeFiles()).pygame);
  }

  stop() {
    this.isStopped = true;
    this.#channel.port1.close();
    this.#frame.remove();
  }

  /** @param {boolean} isLean */
  async #boot(isLean) {
    const files = await runtimeFiles();
    if (this.isStopped) return;
    let timer = 0;
    await new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ details) => reject(new PageError("page.start_failed", {}, details));
      timer = setTimeout(fail, START_MILLISECONDS, "The sandbox did not start in time.");
      this.onEnd = (_, details) => fail(details);
      this.on("ready", NOTHING, resolve);
      this.#frame.onload = () => {
        this.#frame.contentWindow?.postMessage(BUILT.worker, "*", [this.#channel.port2]);
        this.send("boot", { isLean }, isLean ? { ...files, pygame: [] } : files);
      };
      document.body.append(this.#frame);
    }).finally(() => clearTimeout(timer));
  }

  /** @param {unknown} data */
  #hear(data) {
    if (this.isStopped) return;
    if (this.#isFlooded()) return this.#end("flood", "");
    try {
      const { type, text, bytes } = v.parse(ENVELOPE, data);
      this.#handlers.get(type)?.(JSON.parse(text), bytes);
    } catch (error) {
      this.#end("broken", String(error));
    }
  }

  #isFlooded() {
    const now = performance.now();
    if (now - this.#heard.since > 1000) this.#heard = { since: now, count: 0 };
    return ++this.#heard.count > MOST_MESSAGES_A_SECOND;
  }

  /** @param {Ending} why @param {string} details */
  #end(why, details) {
    this.stop();
    this.onEnd(why, details.slice(0, 2000));
  }
}
