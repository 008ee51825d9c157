/** What Python has said of a review so far. */

/**
 * @import { Reviewed } from "../../bridge/messages.js"
 * @typedef {Reviewed} Findings its `remarks` are all that have come
 */

/** @param {Findings | null} before @param {Reviewed} message @returns {Findings} */
export function withNews(before, message) {
  const { first, remarks } = message;
  const kept = before?.remarks ?? [];
  const isSame = remarks.length === 0 && first > 0;
  return { ...message, remarks: isSame ? kept : [...kept.slice(0, first), ...remarks] };
}

/** A move's number, as the game's own list gives it. @param {Findings} findings @param {number} index */
export const numberOf = ({ opener }, index) =>
  1 + (opener === null ? index : Math.floor((index + opener) / 2));
