/** The game screen's port to a Python in the sandbox. */
import { NOTHING } from "../sandbox/sandbox.js";
import { messageSchema } from "./game-shapes.js";

/**
 * @import { Port } from "../../bridge/line.js"
 * @import { ToPage, ToPython } from "../../bridge/messages.js"
 * @import { Sandbox } from "../sandbox/sandbox.js"
 */

const MESSAGE = messageSchema(BUILT.gameMessages);

/** @implements {Port} */
export class GamePort {
  #box;
  #onHeard;
  /** The player's own pictures are in storage, so a game gets only one that was chosen for it. */
  #chosen = new Set();

  /** @param {Sandbox} box @param {Iterable<string>} chosen @param {(message: ToPage) => void} onHeard */
  constructor(box, chosen, onHeard) {
    this.#box = box;
    this.#chosen = new Set(chosen);
    this.#onHeard = onHeard;
  }

  /** @param {(message: ToPage) => void} hear */
  async start(hear) {
    this.#box.on("game", MESSAGE, (message) => {
      if (message.type === "picture" && message.name.startsWith("own-") && !this.#chosen.has(message.name))
        return this.send({ type: "picture", name: message.name, size: null });
      hear(message);
      this.#onHeard(message);
    });
    this.#keepTime();
  }

  /** @param {ToPython} message @param {Uint8Array} [pixels] */
  send(message, pixels) {
    if ("options" in message) for (const value of Object.values(message.options)) this.#chosen.add(value);
    this.#box.send("game", message, pixels);
  }

  /** A game that is slower than the screen is given no second frame before it has finished the first. */
  #keepTime() {
    let isBusy = false;
    this.#box.on("beaten", NOTHING, () => {
      isBusy = false;
    });
    const beat = (/** @type {number} */ time) => {
      if (this.#box.isStopped) return;
      if (!isBusy) this.#box.send("beat", { time });
      isBusy = true;
      requestAnimationFrame(beat);
    };
    requestAnimationFrame(beat);
  }
}
