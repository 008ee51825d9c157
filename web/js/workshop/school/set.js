/** A teacher's set of exercises, as an address carries it: `?set=tetris-1,snake-2`. */
import { PageError } from "../../common/errors.js";

/** @typedef {{game: string, number: number}} Named an exercise, or just what names it */

const LONGEST_SHOWN = 80;

/** @param {Named} exercise */
export const keyOf = ({ game, number }) => `${game}-${number}`;

/** @param {Named[]} exercises @returns {string} the value of `set` */
export const writeSet = (exercises) => exercises.map(keyOf).join(",");

/**
 * @template {Named} Exercise
 * @param {string} written @param {Exercise[]} exercises the site's
 * @returns {Exercise[]} in the set's order, each once; a PageError names those that the site lacks
 */
export function readSet(written, exercises) {
  // A chat may leave its sentence's punctuation at the end.
  const keys = [
    ...new Set(
      written
        .normalize("NFKC")
        .toLowerCase()
        .match(/[\p{L}\p{N}][\p{L}\p{N}_-]*/gu),
    ),
  ];
  const byKey = new Map(exercises.map((exercise) => [keyOf(exercise), exercise]));
  const unknown = keys.filter((key) => !byKey.has(key));
  if (!keys.length) throw new PageError("hand_in.set_empty");
  if (unknown.length)
    throw new PageError("hand_in.set_unknown", { names: unknown.join(", ").slice(0, LONGEST_SHOWN) });
  return keys.flatMap((key) => byKey.get(key) ?? []);
}
