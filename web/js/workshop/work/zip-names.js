/** Names in a zip. Windows writes them in its language's DOS code page, and does not say which that is. */
import { language } from "../../common/texts.js";

/** Code page 437 from byte 128, as far as it has letters. TextDecoder does not know it. */
const WESTERN = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ".padEnd(0x61, "_").concat("ß").padEnd(0x80, "_");

/** @type {Record<string, (bytes: Uint8Array) => string>} */
const READERS = {
  en: (bytes) => Array.from(bytes, (byte) => WESTERN[byte - 128] ?? String.fromCharCode(byte)).join(""),
  ru: (bytes) => new TextDecoder("ibm866").decode(bytes),
  zh: (bytes) => new TextDecoder("gbk").decode(bytes),
};

/** @param {Uint8Array} bytes @returns {string | null} */
export function asUtf8(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** @param {Uint8Array} bytes @returns {string} the name in the code page of the page's language */
export const asLocalName = (bytes) => READERS[language](bytes);

/**
 * @param {Uint8Array[]} names that are not UTF-8 @param {string} code the Python beside them
 * @returns {(bytes: Uint8Array) => string} the reading by which that code names its files, or else the local one
 */
export function nameReaderFor(names, code) {
  const isNamedBy = (/** @type {(bytes: Uint8Array) => string} */ read) =>
    names.some((name) =>
      read(name)
        .match(/[^\0-\x7f]{2,}|\w[^\0-\x7f]\w*/g)
        ?.some((word) => code.includes(word)),
    );
  return [asLocalName, ...Object.values(READERS)].find(isNamedBy) ?? asLocalName;
}
