/** The switch that gives the table the whole screen, or the whole window where that is forbidden. */
import { button, byId, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";

export class Projector {
  button = button("projector", icon("presentation"), t("arena.projector"), () => this.#switchTo(!this.#isOn));
  #isOn = false;
  #screen;
  #closing = new AbortController();

  /** @param {HTMLElement} screen */
  constructor(screen) {
    const { signal } = this.#closing;
    this.#screen = screen;
    this.button.setAttribute("aria-pressed", "false");
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.#switchTo(false), {
      signal,
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#switchTo(false), { signal });
  }

  close() {
    this.#closing.abort();
    this.#switchTo(false);
  }

  /** @param {boolean} isOn */
  #switchTo(isOn) {
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    this.#screen.classList.toggle("projected", isOn);
    this.button.setAttribute("aria-pressed", String(isOn));
    byId("bar").inert = isOn;
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }
}
