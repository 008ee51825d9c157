/** What a paused game offers: its objects, and one tick more. */
import { button, el, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { ObjectTree } from "../output/object-tree.js";

/** @import { Sandbox } from "../sandbox/sandbox.js" */

export class Inspector {
  #tree = new ObjectTree();
  /** @type {Sandbox | null} */
  #box = null;
  #isPaused = false;
  #switch = button("objects", icon("list-tree"), t("run.objects"), () =>
    this.#showTree(Boolean(this.element.hidden)),
  );
  #step = button("step", icon("step-forward"), t("run.step"), () => {
    this.#box?.send("step");
    if (!this.element.hidden) this.#tree.refresh();
  });
  /** Stands by the board. */
  buttons = el("div", { class: "inspector-buttons", hidden: true }, this.#switch, this.#step);
  element = el("div", { class: "inspector", hidden: true }, this.#tree.element);

  /** @param {Sandbox} box */
  listenTo(box) {
    this.#box = box;
    this.#tree.listenTo(box);
  }

  /**
   * @param {boolean} canStep
   * @param {boolean} isWanted false if the student only went back to the editor, which must keep its room
   */
  pause(canStep, isWanted) {
    if (this.#isPaused) return;
    this.#isPaused = true;
    this.#step.hidden = !canStep;
    this.buttons.hidden = false;
    // On a phone the tree takes its room from the board, so there it waits to be asked for.
    this.#showTree(isWanted && document.body.classList.contains("paned"));
  }

  resume() {
    if (!this.#isPaused) return;
    this.#isPaused = false;
    this.buttons.hidden = true;
    this.#showTree(false);
  }

  clear() {
    this.resume();
    this.#tree.clear();
  }

  /** @param {boolean} isShown */
  #showTree(isShown) {
    this.element.hidden = !isShown;
    this.#switch.setAttribute("aria-expanded", String(isShown));
    this.element.dispatchEvent(new CustomEvent("objects", { bubbles: true, detail: isShown }));
    if (isShown) this.#tree.refresh();
  }
}
