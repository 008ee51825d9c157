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

/** A Mac writes UTF-8 without saying so. Otherwise it is the code page of the page's language. @param {Uint8Array} bytes */
export function likelyName(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).normalize("NFC");
  } catch {
    return READERS[language](bytes);
  }
}

/**
 * @param {Uint8Array[]} names that are not declared to be UTF-8 @param {string} code the Python beside them
 * @returns {(bytes: Uint8Array) => string} the reading by which that code names its files, or else the likely one
 */
export function nameReaderFor(names, code) {
  const isNamedBy = (/** @type {(bytes: Uint8Array) => string} */ read) => {
    const words = names.flatMap((name) => read(name).match(/[^/\\.]+/g) ?? []);
    return words.some((word) => /\P{ASCII}/u.test(word) && code.includes(word));
  };
  return [likelyName, ...Object.values(READERS)].find(isNamedBy) ?? likelyName;
}
