/** How large a project can be. */
import { PageError } from "../../common/errors.js";

/**
 * @typedef {object} Limits
 * @property {number} files
 * @property {number} megabytes
 * @property {{files: number, megabytes: number}} [spare] let through beyond what the student is told
 */

export const MEGABYTE = 2 ** 20;
/** @type {Limits} */
export const PROJECT_LIMITS = { files: 500, megabytes: 32 };

/** @param {number[]} sizes one for each file @param {Limits} limits */
export function holdToLimits(sizes, { files, megabytes, spare } = PROJECT_LIMITS) {
  if (sizes.length > files + (spare?.files ?? 0)) throw new PageError("work.too_many", { files });
  if (sizes.reduce((sum, size) => sum + size, 0) > (megabytes + (spare?.megabytes ?? 0)) * MEGABYTE)
    throw new PageError("work.too_large", { megabytes });
}
