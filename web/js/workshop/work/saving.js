/** Gives the student a file: as a download, or as text to copy where a frame forbids downloads. */
import { el, saveFile } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { isFramed } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { copyButton, openDialog } from "../../dialogs/dialog.js";
import { asCopiedText } from "./copied-file.js";

export { fileNameFor } from "./paths.js";

/** Only a frame of the same origin can read its own element. */
function isSurelyForbidden() {
  const frame = /** @type {HTMLIFrameElement | null} */ (window.origin === "null" ? null : frameElement);
  return frame?.hasAttribute("sandbox") === true && !frame.sandbox.contains("allow-downloads");
}

/** @param {string} name @param {Uint8Array} bytes */
export function openCopy(name, bytes) {
  const box = el("textarea", { id: "copied-file", readonly: true, rows: 6 });
  box.value = asCopiedText(name, bytes);
  const about = el("label", { for: box.id }, t("work.copy_about"));
  openDialog(t("work.copy"), el("div", { class: "stack" }, about, box, copyButton(box)));
}

/**
 * `uncopied` in copied-file.js reads the copy again.
 * @param {string} name @param {Uint8Array} bytes @param {() => Uint8Array} [forCopy] a lighter form that opens alike
 */
export function saveOrCopy(name, bytes, forCopy = () => bytes) {
  const copy = () => openCopy(name, forCopy());
  if (isSurelyForbidden()) return copy();
  saveFile(name, new Blob([/** @type {BlobPart} */ (bytes)]));
  // A refused download raises no error.
  if (isFramed) notify(t("work.no_file_came"), { name: "copy-instead", label: t("work.copy"), act: copy });
}
