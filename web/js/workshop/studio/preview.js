/** Shows a file that is not text: a picture as itself, and anything else by its name and size. */

import { el, fill, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";

const PICTURE = /\.(png|jpe?g|gif|webp|bmp)$/i;

export class Preview {
  element = el("div", { class: "preview" });
  /** @type {Uint8Array | null} */
  #shown = null;

  /** @param {string} path @param {Uint8Array} bytes */
  show(path, bytes) {
    const size = t("studio.bytes", { n: bytes.length });
    const caption = el("p", {}, t("studio.not_text", { path, size }));
    fill(this.element, icon("file"), caption);
    this.#shown = bytes;
    if (!PICTURE.test(path)) return;
    const picture = el("img", { alt: path, src: URL.createObjectURL(new Blob([bytes.slice()])) });
    const onDecoded = () => {
      if (this.#shown !== bytes) return;
      caption.textContent = `${picture.naturalWidth} × ${picture.naturalHeight}, ${size}`;
      fill(this.element, picture, caption);
    };
    // A damaged picture stays named like any other file.
    picture
      .decode()
      .then(onDecoded, () => {})
      .finally(() => URL.revokeObjectURL(picture.src));
  }
}
