/** How large a project can be. */
import { PageError } from "../../common/errors.js";

/** @typedef {{files: number, bytes: number}} Limits */

export const MEGABYTE = 2 ** 20;
/** @type {Limits} */
export const PROJECT_LIMITS = { files: 500, bytes: 32 * MEGABYTE };

/** @param {number[]} sizes one for each file @param {Limits} limits */
export function holdToLimits(sizes, limits = PROJECT_LIMITS) {
  const values = { files: limits.files, megabytes: Math.floor(limits.bytes / MEGABYTE) };
  if (sizes.length > limits.files) throw new PageError("work.too_many", values);
  if (sizes.reduce((sum, size) => sum + size, 0) > limits.bytes)
    throw new PageError("work.too_large", values);
}
