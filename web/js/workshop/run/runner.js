/** Runs a project in a clean sandbox, and holds what comes of it: the picture, the output and the error. */
import * as v from "valibot";
import { el, fill, icon } from "../../common/dom.js";
import { PageError } from "../../common/errors.js";
import { currentRoute } from "../../common/routes.js";
import { say, t } from "../../common/texts.js";
import { Console } from "../output/console.js";
import { errorCard } from "../output/error-card.js";
import { ERROR_REPORT } from "../output/report.js";
import { filesOnDisk } from "../sandbox/disk.js";
import { download } from "../sandbox/runtime.js";
import { NOTHING } from "../sandbox/sandbox.js";
import { takeSandbox, warmSpare } from "../sandbox/spare.js";
import { KeptDeal } from "./deal.js";
import { GameStage } from "./game-stage.js";
import { Inspector } from "./inspector.js";
import { ProgramStage } from "./program-stage.js";

/**
 * @import { Sandbox } from "../sandbox/sandbox.js"
 * @typedef {{game: string | null, files: Map<string, string | Uint8Array>}} Runnable
 * @typedef {"idle" | "starting" | "running" | "ended" | "error"} Phase
 *
 * @typedef {{element: HTMLElement, end(): void, close(): void}} Stage
 *
 * @typedef {object} House What a run may use, until its signal says that it is over.
 * @property {AbortSignal} signal
 * @property {(project: Runnable, job?: import("./game-stage.js").Job) => Promise<Sandbox>} start
 *   Runs it in a clean sandbox, and puts its picture on the stage.
 * @property {(element: HTMLElement, onGone: () => void) => void} show Puts this there instead, until the next run.
 * @property {(text: string) => void} print
 * @property {(report: import("../output/report.js").ErrorReport, words?: string) => void} showError
 *   The words stand in place of Python's own.
 * @property {(type: string, words: string) => void} fail
 * @property {() => void} end
 */

const SIDE = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(8192));
const FRAME = v.object({ width: SIDE, height: SIDE });
/** The next sandbox would compete for the processor with this run's start. */
const MILLISECONDS_BEFORE_SPARE = 1500;
const MOST_COMPLAINTS = 5;
const ENDING_TYPES = {
  memory: "MemoryError",
  stack: "RecursionError",
  flood: "RuntimeError",
  broken: "RuntimeError",
};

export class Runner extends EventTarget {
  /** @type {Phase} */
  phase = "idle";
  #frames = 0;
  /** @type {{type: string, file: string | null, line: number | null} | null} */
  #error = null;
  /** @type {Sandbox | null} */
  #box = null;
  #running = new AbortController();
  #spareTimer = 0;
  /** @type {string | null} */
  #invitation = null;
  #deal = firstDeal();
  #console = new Console();
  #inspector = new Inspector();
  #troubles = el("div", { class: "run-troubles", tabindex: 0 });
  #complaints = new Set();
  #progress = el("progress", { max: 1, "aria-label": t("run.starting") });
  #prompt = el("div", { class: "run-prompt" });
  #gameStage;
  #programStage = new ProgramStage(this.#console);
  /** @type {Stage | null} */
  #current = null;
  stage = el("div", { class: "run-stage" }, this.#prompt);
  output = el("div", { class: "run-output" }, this.#troubles, this.#inspector.element, this.#console.element);

  /** @param {import("../../game/screen.js").GameScreen} gameScreen */
  constructor(gameScreen) {
    super();
    this.#gameStage = new GameStage(gameScreen, this.#inspector, {
      onComplaint: (words) => this.#complain(words),
      onRefused: (words) => this.#fail("ValueError", words),
    });
    document.addEventListener("igroteka:sandbox-progress", this.#showProgress);
    this.#enter("idle");
  }

  /** @param {Runnable} project */
  run({ game, files }) {
    const project = { game, files: new Map(files) };
    return this.perform((house) => house.start(project));
  }

  /** A run of any kind, such as a bot's game. @param {(house: House) => Promise<unknown>} act */
  async perform(act) {
    this.#clear();
    const { signal } = this.#running;
    this.#enter("starting");
    try {
      await act(this.#house(signal));
    } catch (thrown) {
      if (signal.aborted) return;
      const error = PageError.from(thrown);
      this.#fail("RuntimeError", say(error), error.details);
    }
  }

  /** @param {string | null} words what the empty stage says, if not the usual */
  invite(words) {
    this.#invitation = words;
    this.#enter(this.phase);
  }

  halt() {
    if (this.phase === "starting" || this.phase === "running") this.#finish("ended");
  }

  /** Forget all of the last run, for another project. */
  reset() {
    this.#clear();
    this.#deal = firstDeal();
    this.#putOnStage(null);
    this.#enter("idle");
  }

  close() {
    this.reset();
    clearTimeout(this.#spareTimer);
    document.removeEventListener("igroteka:sandbox-progress", this.#showProgress);
  }

  snapshot() {
    return { phase: this.phase, frames: this.#frames, output: this.#console.text, error: this.#error };
  }

  get #showsCard() {
    return ![null, this.#gameStage, this.#programStage].some((stage) => stage === this.#current);
  }

  /** @param {AbortSignal} signal @returns {House} */
  #house(signal) {
    return {
      signal,
      start: async (project, job) => {
        signal.throwIfAborted();
        const box = await takeSandbox();
        if (signal.aborted) box.stop();
        signal.throwIfAborted();
        this.#begin(box, project, job);
        return box;
      },
      show: (element, onGone) => {
        signal.throwIfAborted();
        this.#putOnStage({ element, end() {}, close: onGone });
        this.#enter("running");
      },
      print: (text) => signal.aborted || this.#console.print(text),
      showError: (report, words) => signal.aborted || this.#showError(report, words),
      fail: (type, words) => signal.aborted || this.#fail(type, words),
      end: () => signal.aborted || this.#finish("ended"),
    };
  }

  /** @param {Sandbox} box @param {Runnable} project @param {import("./game-stage.js").Job} [job] */
  #begin(box, { game, files }, job) {
    this.#box = box;
    const stage = game ? this.#gameStage : this.#programStage;
    this.#putOnStage(stage);
    this.#console.listenTo(box);
    box.on("frame", FRAME, ({ width, height }, bytes) => {
      stage.draw(new ImageData(/** @type {any} */ (bytes), width, height));
      this.#frames += 1;
      // Only once it has been painted, so that a quick program cannot keep the page busy.
      requestAnimationFrame(() => box.send("shown"));
      if (this.phase === "starting") this.#enter("running");
    });
    box.on("error", v.object({ report: ERROR_REPORT }), ({ report }) => this.#showError(report));
    box.on("ended", NOTHING, () => this.#finish("ended"));
    box.onEnd = (why, details) => this.#fail(ENDING_TYPES[why], t(`run.${why}`), details);
    if (game) {
      this.#gameStage.begin(box, { game, files }, this.#deal, job);
    } else {
      this.#enter("running");
      this.#programStage.begin(box);
      box.start("program", {}, filesOnDisk({ game, files }));
    }
    this.#spareTimer = setTimeout(warmSpare, MILLISECONDS_BEFORE_SPARE);
  }

  /** @param {Stage | null} stage */
  #putOnStage(stage) {
    if (stage === this.#current) return;
    this.#current?.close();
    this.#current = stage;
    fill(this.stage, stage?.element, this.#prompt);
  }

  #stop() {
    this.#running.abort();
    this.#running = new AbortController();
    this.#box?.stop();
    if (this.#box) this.#current?.end();
    this.#box = null;
    this.#console.end();
  }

  #clear() {
    this.#stop();
    if (this.#showsCard) this.#putOnStage(null);
    clearTimeout(this.#spareTimer);
    this.#frames = 0;
    this.#error = null;
    this.#console.clear();
    this.#complaints.clear();
    fill(this.#troubles);
  }

  /** @param {"ended" | "error"} phase */
  #finish(phase) {
    this.#stop();
    warmSpare();
    this.#enter(phase);
  }

  /** @param {import("../output/report.js").ErrorReport} report @param {string} [words] */
  #showError(report, words) {
    const { type, file, line } = report;
    const goTo = (/** @type {string} */ file, /** @type {number} */ line) =>
      this.dispatchEvent(new CustomEvent("goto", { detail: { file, line } }));
    this.#error = { type, file, line };
    this.#troubles.prepend(errorCard(report, goTo, words));
    this.#finish("error");
  }

  /** An end that has no line of the student's to show. @param {string} type @param {string} words */
  #fail(type, words, details = "") {
    this.#error = { type, file: null, line: null };
    this.#troubles.prepend(
      el(
        "div",
        { class: "error-card", "data-name": "error" },
        el("p", { class: "error-advice", role: "alert" }, words),
        details && el("details", {}, el("summary", {}, t("page.details")), el("pre", {}, details)),
      ),
    );
    this.#finish("error");
  }

  /** @param {string} missing the key of a text, or the name of a sound */
  #complain(missing) {
    if (this.#complaints.has(missing) || this.#complaints.size >= MOST_COMPLAINTS) return;
    this.#complaints.add(missing);
    this.#troubles.append(
      el("p", { class: "run-complaint" }, t("run.missing", { name: missing.slice(0, 200) })),
    );
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    this.stage.dataset.phase = phase;
    this.stage.classList.toggle("pictured", this.#frames > 0 || this.#showsCard);
    const isSaid = phase !== "running" && !this.#showsCard;
    const words = isSaid && el("p", {}, (phase === "idle" && this.#invitation) || t(`run.${phase}`));
    fill(this.#prompt, phase === "idle" && icon("play"), words, phase === "starting" && this.#progress);
    this.#showProgress();
    this.dispatchEvent(new Event("change"));
  }

  #showProgress = () => {
    if (download.progress < 1) this.#progress.value = download.progress;
    else this.#progress.removeAttribute("value");
  };
}

/** The address may name a seed and options, as a game's own does. */
function firstDeal() {
  const { at, code, ...link } = currentRoute().link;
  return new KeptDeal(link);
}
