/** What a project's files hold. */
import { strToU8, ZipPassThrough } from "fflate";

/**
 * @typedef {string | Uint8Array} Content text (with \n, and no BOM) or bytes
 * @typedef {Map<string, Content>} Files by path
 * @typedef {Map<string, Content | null>} Changes by path; null is a removal
 */

/** @param {Content} content */
export const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);

/** @param {Content | null | undefined} one @param {Content | null | undefined} other */
export function isSame(one, other) {
  if (!(one instanceof Uint8Array && other instanceof Uint8Array)) return (one ?? null) === (other ?? null);
  return one === other || (one.length === other.length && one.every((byte, at) => byte === other[at]));
}

/** @param {Files} before @param {Files} after @returns {Changes} */
export function changesBetween(before, after) {
  const paths = [...new Set([...before.keys(), ...after.keys()])];
  const changed = paths.filter((path) => !isSame(before.get(path), after.get(path)));
  return new Map(changed.map((path) => [path, after.get(path) ?? null]));
}

/** @param {Files} files @param {Changes} changes @returns {Files} */
export function withChanges(files, changes) {
  const changed = new Map(files);
  for (const [path, content] of changes) setContent(changed, path, content);
  return changed;
}

/** @param {Files} files @param {string} path @param {Content | null} content */
export function setContent(files, path, content) {
  if (content === null) files.delete(path);
  else files.set(path, content);
}

/** The CRC-32, which fflate works out for a zip's entries but does not export. @param {Content} content */
export function checksum(content) {
  const entry = new ZipPassThrough("");
  entry.ondata = () => {};
  entry.push(bytesOf(content), true);
  return entry.crc >>> 0;
}

export function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
