/** A plain program's window. It borrows the page's board, so that `#board` and `#canvas` are what is on show. */
import * as v from "valibot";
import { button, byId, el, icon, setText } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { focusBoard } from "../../game/focus.js";
import { watchKeys } from "./program-keys.js";
import { keyPad } from "./program-pad.js";
import { watchPointer } from "./program-pointer.js";
import { ProgramSound } from "./program-sound.js";

const text = (/** @type {number} */ most) => v.pipe(v.string(), v.maxLength(most));
const SIDE = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(8192));
const WINDOW = v.object({
  size: v.strictTuple([SIDE, SIDE]),
  caption: text(400),
  cursor: v.pipe(text(20), v.regex(/^[a-z-]+$/)),
});
const ASK = v.object({ prompt: text(4000) });
/** From this scale on, pixels are shown as squares. */
const SHARP_SCALE = 2;

export class ProgramStage {
  #console;
  #board = byId("board");
  #canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  /** @type {import("../sandbox/sandbox.js").Sandbox | null} */
  #box = null;
  #run = new AbortController();
  #giveBack = () => {};
  /** @type {import("./program-keys.js").Tell} */
  #tell = (event) => this.#box?.send("input", event);
  #caption = el("p", { class: "program-caption", translate: "no" });
  #pad = keyPad(this.#tell);
  #padSwitch = button("key-pad", icon("gamepad-2"), t("program.pad"), () => this.#showPad(), "bare quiet");
  #closer = button(
    "close-window",
    icon("x"),
    t("program.close"),
    () => this.#tell({ type: "close" }),
    "bare quiet",
  );
  #picture = el("div", { class: "program-picture" });
  #room = el("div", { class: "program-room" }, this.#picture);
  #note = el("p", { class: "program-note", role: "status" });
  element = el(
    "div",
    { class: "program" },
    el("div", { class: "program-bar" }, this.#caption, this.#padSwitch, this.#closer),
    this.#room,
    el("p", { class: "program-windowless" }, t("program.no_window")),
    this.#note,
    this.#pad,
  );

  /** @param {import("../output/console.js").Console} console */
  constructor(console) {
    this.#console = console;
    this.#showPad(matchMedia("(pointer: coarse)").matches);
    for (const each of [this.#padSwitch, this.#closer]) each.addEventListener("click", focusBoard);
    new ResizeObserver(() => this.#fit()).observe(this.#room);
  }

  /** The element must be on show, to take the keyboard. @param {import("../sandbox/sandbox.js").Sandbox} box */
  begin(box) {
    this.close();
    this.#box = box;
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.#borrowBoard();
    this.element.classList.add("running");
    watchKeys(this.#picture, this.#tell, signal);
    watchPointer(this.#picture, this.#canvas, this.#tell, signal);
    new ProgramSound(box, (name) => setText(this.#note, t("program.unplayable", { name })), signal);
    box.on("window", WINDOW, ({ size, caption, cursor }) => {
      this.#showWindow(...size);
      setText(this.#caption, caption);
      this.#picture.style.cursor = cursor;
    });
    box.on("ask", ASK, async ({ prompt }) => {
      this.#favourConsole();
      box.send("typed", { text: await this.#console.ask(prompt) });
      if (this.#hasWindow) this.#takeKeyboard();
    });
    focusBoard();
  }

  /** @param {ImageData} picture */
  draw(picture) {
    this.#showWindow(picture.width, picture.height);
    this.#canvas.getContext("2d")?.putImageData(picture, 0, 0);
  }

  /** The last picture stays. */
  end() {
    if (this.#box) this.#favourConsole();
    this.#run.abort();
    this.#box = null;
    this.element.classList.remove("running");
    this.#picture.style.cursor = "";
  }

  /** Give the board back, before a game is shown or the screen is left. */
  close() {
    this.end();
    this.#giveBack();
    this.element.classList.remove("has-window");
    document.body.classList.remove("windowless");
    setText(this.#note, "");
  }

  get #hasWindow() {
    return this.element.classList.contains("has-window");
  }

  #takeKeyboard() {
    if (this.#console.giveUpKeyboard()) focusBoard();
  }

  #favourConsole() {
    document.body.classList.toggle("windowless", !this.#hasWindow);
  }

  #borrowBoard() {
    const [board, canvas] = [this.#board, this.#canvas];
    const [home, { width, height }] = [board.parentElement, canvas];
    this.#giveBack = () => {
      this.#giveBack = () => {};
      home?.prepend(board);
      Object.assign(canvas, { width, height });
    };
    this.#picture.append(board);
    board.setAttribute("aria-label", t("program.window"));
    Object.assign(canvas, { width: 640, height: 480 });
    this.#fit();
  }

  /** @param {number} width @param {number} height */
  #showWindow(width, height) {
    if (!this.#hasWindow) {
      this.element.classList.add("has-window");
      document.body.classList.remove("windowless");
      this.#takeKeyboard();
    }
    if (this.#canvas.width === width && this.#canvas.height === height) return;
    Object.assign(this.#canvas, { width, height });
    this.#fit();
  }

  #fit() {
    const { width, height } = this.#canvas;
    const scale = Math.min(this.#room.clientWidth / width, this.#room.clientHeight / height);
    this.#picture.style.width = `${width * scale}px`;
    this.#picture.style.height = `${height * scale}px`;
    this.#picture.classList.toggle("sharp", scale >= SHARP_SCALE);
  }

  #showPad(isShown = Boolean(this.#pad.hidden)) {
    this.#pad.hidden = !isShown;
    this.#padSwitch.setAttribute("aria-pressed", String(isShown));
  }
}
