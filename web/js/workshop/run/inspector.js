/** What a paused game offers: its objects, and one tick more. */
import { button, el, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { ObjectTree } from "../output/object-tree.js";

/** @import { Sandbox } from "../sandbox/sandbox.js" */

export class Inspector {
  #tree = new ObjectTree();
  /** @type {Sandbox | null} */
  #box = null;
  #step = button("step", icon("step-forward"), t("run.step"), () => {
    this.#box?.send("step");
    this.#tree.refresh();
  });
  element = el(
    "section",
    { class: "inspector", hidden: true, "aria-label": t("run.objects") },
    el(
      "div",
      { class: "inspector-head" },
      el("h2", { class: "inspector-title" }, t("run.objects")),
      this.#step,
    ),
    this.#tree.element,
  );

  /** @param {Sandbox} box */
  listenTo(box) {
    this.#box = box;
    this.#tree.listenTo(box);
  }

  /** @param {boolean} canStep */
  show(canStep) {
    this.#step.hidden = !canStep;
    if (this.element.hidden) this.#tree.refresh();
    this.element.hidden = false;
  }

  hide() {
    if (!this.element.hidden) this.element.hidden = true;
  }

  clear() {
    this.hide();
    this.#tree.clear();
  }
}
