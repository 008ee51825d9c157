/** A plain program's window. */
import { el } from "../../common/dom.js";

export class ProgramStage {
  element = el("canvas");

  /** @param {import("../output/console.js").Console} console */
  constructor(console) {
    this.console = console;
  }

  /** @param {import("../sandbox/sandbox.js").Sandbox} _box */
  begin(_box) {}

  /** @param {ImageData} picture */
  draw(picture) {
    Object.assign(this.element, { width: picture.width, height: picture.height });
    this.element.getContext("2d")?.putImageData(picture, 0, 0);
  }

  end() {}

  close() {}
}
