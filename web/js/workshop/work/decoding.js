/** Makes a project's text of a file as an editor saved it. */
import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { PageError } from "../../common/errors.js";
import { isPython } from "./paths.js";

const CODE = /\.(py|toml)$/;
const DATA = /\.(txt|md|json|csv|tsv|ini|cfg)$/i;
/** Python's own rule: a comment on one of the first two lines. */
const CODING_LINE = /^((?:[ \t\f]*(?:#.*)?(?:\r\n?|\n))??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)/;
/** Python's names that the web spells in another way. */
const LABELS = /** @type {Record<string, string>} */ ({
  "latin-1": "latin1",
  "utf-8-sig": "utf-8",
  cp936: "gbk",
  cp65001: "utf-8",
  "mac-roman": "macintosh",
  "mac-cyrillic": "x-mac-cyrillic",
});

/**
 * Code must be readable, and a PageError says why it is not. Any other file that is not plain text stays as it is.
 * @param {string} path @param {Uint8Array} bytes @returns {import("./contents.js").Content}
 */
export function contentOf(path, bytes) {
  if (!CODE.test(path) && !DATA.test(path)) return bytes;
  const head = isPython(path) ? String.fromCharCode(...bytes.subarray(0, 400)) : "";
  const declared = head.match(CODING_LINE)?.[2].toLowerCase().replaceAll("_", "-");
  const encoding = getBOMEncoding(bytes) ?? declared ?? "utf-8";
  const text = decoded(bytes, LABELS[encoding] ?? encoding);
  if (text === null || text.includes("\0")) {
    if (CODE.test(path))
      throw new PageError("work.not_text", { name: path, encoding: encoding.toUpperCase() });
    return bytes;
  }
  const plain = text.replace(/\r\n?/g, "\n");
  // From here on the file is UTF-8, and Python would believe a line that said otherwise.
  const corrected = (/** @type {string} */ line, /** @type {string} */ start, /** @type {string} */ name) =>
    /^utf-?8$/i.test(name) ? line : `${start}utf-8`;
  return isPython(path) ? plain.replace(CODING_LINE, corrected) : plain;
}

/** @param {Uint8Array} bytes @param {string} label */
function decoded(bytes, label) {
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
