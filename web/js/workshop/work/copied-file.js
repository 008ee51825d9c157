/** A file as text for the clipboard, where a frame forbids downloads. */
import { strFromU8, strToU8 } from "fflate";
import { PageError } from "../../common/errors.js";
import { contentOf } from "./decoding.js";
import { MEGABYTE, PROJECT_LIMITS } from "./limits.js";

const [BEGIN, END] = ["-----BEGIN IGROTEKA FILE-----", "-----END IGROTEKA FILE-----"];

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(strFromU8(bytes, true));
/** @param {string} text */
export const fromBase64 = (text) => strToU8(atob(text), true);

/** @param {string} name @param {Uint8Array} bytes */
export function asCopiedText(name, bytes) {
  const lines = toBase64(bytes).match(/.{1,76}/g) ?? [];
  return [BEGIN, `(${encodeURIComponent(name)})`, ...lines, END, ""].join("\n");
}

/** @param {string} text */
export const isCopiedText = (text) => /^[\s>]*-----BEGIN IGROTEKA FILE-----/m.test(text.slice(0, 2000));

/** @param {string} text it may have been wrapped, quoted and written round in a letter @returns {File} */
export function fromCopiedText(text) {
  try {
    const [start, end] = [text.indexOf(BEGIN) + BEGIN.length, text.indexOf(END)];
    const [, name, body] =
      text
        .slice(start, Math.max(0, end))
        .replace(/[\s>]/g, "")
        .match(/^\((.+)\)(.*)$/) ?? [];
    if (!name) throw new Error("It has no name or no end.");
    return new File([/** @type {BlobPart} */ (fromBase64(body))], decodeURIComponent(name));
  } catch (error) {
    throw new PageError("work.copy_damaged", {}, String(error));
  }
}

/** @param {File} file @returns {Promise<File>} what was copied, if this is such a text saved; or else itself */
export async function uncopied(file) {
  if (!/\.txt$/i.test(file.name) || file.size > 2 * PROJECT_LIMITS.megabytes * MEGABYTE) return file;
  const text = contentOf(file.name, new Uint8Array(await file.arrayBuffer()));
  return typeof text === "string" && isCopiedText(text) ? fromCopiedText(text) : file;
}
