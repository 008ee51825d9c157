/** The controls of a recording that is being watched. They stand in place of the toolbar. */
import { button, byId, el, fill, icon, setText } from "../../common/dom.js";
import { clockFace } from "../../common/games.js";
import { language, say, t } from "../../common/texts.js";

/**
 * @import { Status } from "../../bridge/messages.js"
 * @import { Order } from "../../game/visit.js"
 */

const SKIP_SECONDS = 5;
/** @type {Record<string, Order | undefined>} */
const KEYS = {
  " ": { type: "toggle_pause" },
  Enter: { type: "toggle_pause" },
  ArrowLeft: { type: "step", by: -SKIP_SECONDS },
  ArrowRight: { type: "step", by: SKIP_SECONDS },
  Escape: { type: "stop_watching" },
};

/** @param {HTMLElement} element @param {string} title @param {string} [label] */
function relabel(element, title, label = title) {
  element.title = title;
  element.setAttribute("aria-label", title);
  setText(/** @type {Element} */ (element.lastElementChild), label);
}

export class WatchBar {
  element = el("div", { id: "watch-bar", role: "group", hidden: true });
  #tell;
  #pause = button("watch-pause", icon("pause"), "", () => this.#tell({ type: "toggle_pause" }), "bare");
  #speed = button("watch-speed", icon("gauge"), "", () => this.#tell({ type: "change_speed" }));
  #leave = button("watch-leave", icon("undo-2"), "", () => this.#tell({ type: "stop_watching" }), "primary");
  #clock = el("span", { class: "clock", "aria-hidden": "true" });
  #slider = el("input", {
    type: "range",
    name: "watch-place",
    min: 0,
    oninput: () => this.#tell({ type: "goto", made: this.#slider.valueAsNumber }),
  });
  #shown = "";
  #isPlaying = true;

  /** @param {(order: Order) => void} tell */
  constructor(tell) {
    this.#tell = tell;
    fill(
      this.element,
      el("div", { class: "place" }, this.#slider, this.#clock),
      el("div", { class: "row" }, this.#pause, this.#speed, this.#leave),
    );
    byId("game").append(this.element);
    // Before the game's own keys, which mean nothing here.
    addEventListener("keydown", (event) => this.#onKey(event), true);
  }

  /** @param {Status | null} status null when nothing is being watched */
  show(status) {
    if (this.element.hidden !== !status) this.element.hidden = !status;
    byId("game").classList.toggle("watching", status !== null);
    if (!status) return;
    const [now, length, speed] = ["watched", "watch_length", "watch_speed"].map((name) =>
      Number(status.readings[name]),
    );
    const isPlaying = status.phase === "playing";
    const showing = [language, now, length, speed, isPlaying].join();
    if (showing === this.#shown) return;
    this.#shown = showing;
    this.element.setAttribute("aria-label", t("replay.player"));
    if (isPlaying !== this.#isPlaying)
      this.#pause.children[0].replaceWith(isPlaying ? icon("pause") : icon("play"));
    this.#isPlaying = isPlaying;
    relabel(this.#pause, t(isPlaying ? "page.pause" : "replay.play"));
    relabel(this.#speed, t("replay.speed", { speed }), `${say(speed)}×`);
    relabel(this.#leave, t("replay.leave"));
    Object.assign(this.#slider, { max: length, value: now });
    const times = { now: clockFace(now), length: clockFace(length) };
    this.#slider.setAttribute("aria-label", t("replay.place"));
    this.#slider.setAttribute("aria-valuetext", t("replay.place_words", times));
    setText(this.#clock, `${times.now} / ${times.length}`);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const order = KEYS[event.key];
    const target = /** @type {Element} */ (event.target);
    const isHere = target === document.body || byId("game").contains(target);
    if (!order || this.element.hidden || !isHere || event.altKey || event.ctrlKey || event.metaKey) return;
    if (order.type === "toggle_pause" && target.closest("button")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat || order.type === "step") this.#tell(order);
  }
}
