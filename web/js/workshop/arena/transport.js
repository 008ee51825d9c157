/** The buttons, slider and keys that move through a finished game. */
import { button, el, icon, setText } from "../../common/dom.js";
import { t } from "../../common/texts.js";

/** @import { Order } from "../../game/visit.js" */

const FAST = 4;

export class Transport {
  #tell;
  #length;
  #slider;
  #count = el("span", { class: "arena-count", "aria-hidden": "true" });
  #toggle = button(
    "play-pause",
    icon("play"),
    t("arena.play"),
    () => this.#tell({ type: "toggle_pause" }),
    "bare primary",
  );

  /** @param {number} length in moves @param {(order: Order) => void} tell @param {(pace: number) => void} setPace */
  constructor(length, tell, setPace) {
    this.#tell = tell;
    this.#length = length;
    const oninput = () => tell({ type: "goto", made: this.#slider.valueAsNumber });
    this.#slider = el("input", {
      type: "range",
      name: "made",
      max: length,
      value: 0,
      "aria-label": t("arena.move"),
      oninput,
    });
    const hurry = () => {
      const isFast = fast.getAttribute("aria-pressed") === "false";
      fast.setAttribute("aria-pressed", String(isFast));
      setPace(isFast ? FAST : 1);
    };
    const fast = button("fast", icon("fast-forward"), t("arena.fast"), hurry, "bare");
    fast.setAttribute("aria-pressed", "false");
    const step = (/** @type {string} */ name, /** @type {SVGElement} */ picture, /** @type {string} */ key) =>
      button(name, picture, t(`arena.${name}`), () => this.press(key), "bare");
    this.element = el(
      "div",
      { class: "arena-transport" },
      el("div", {}, this.#slider, this.#count),
      el(
        "div",
        {},
        step("first", icon("chevron-first"), "Home"),
        step("previous", icon("chevron-left"), "ArrowLeft"),
        this.#toggle,
        step("next", icon("chevron-right"), "ArrowRight"),
        step("last", icon("chevron-last"), "End"),
        fast,
      ),
    );
    this.show(0, false);
    this.element.inert = true;
  }

  /** @param {string} key @returns {boolean} whether it is one of those that move */
  press(key) {
    if (key === "ArrowLeft" || key === "ArrowRight")
      this.#tell({ type: "step", by: key === "ArrowLeft" ? -1 : 1 });
    else if (key === "Home" || key === "End")
      this.#tell({ type: "goto", made: key === "Home" ? 0 : this.#length });
    else return false;
    return true;
  }

  /** @param {number} made @param {boolean} isPlaying */
  show(made, isPlaying) {
    this.element.inert = false;
    // Python's answers come late, and would pull the thumb from under a finger.
    if (!this.#slider.matches(":active")) this.#slider.value = String(made);
    setText(this.#count, `${made} / ${this.#length}`);
    const label = t(isPlaying ? "page.pause" : "arena.play");
    if (this.#toggle.title === label) return;
    this.#toggle.title = label;
    this.#toggle.children[0].replaceWith(isPlaying ? icon("pause") : icon("play"));
    setText(this.#toggle.children[1], label);
  }
}
