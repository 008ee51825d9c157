/** Where a key leads in a grid, by the WAI-ARIA grid pattern. */

/** @import { Place } from "./cell-grid.js" */

const PAGE_ROWS = 10;

/**
 * @param {Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "altKey">} event
 * @param {Place} place
 * @param {Place} size
 * @returns {Place | null} null for a key that is not the grid's
 */
export function placeAfter({ key, ctrlKey, metaKey, altKey }, [column, row], [columns, rows]) {
  /** @type {Record<string, Place | undefined>} */
  const ends = { Home: [0, 0], End: [columns, rows] };
  /** @type {typeof ends} */
  const steps = {
    ArrowLeft: [column - 1, row],
    ArrowRight: [column + 1, row],
    ArrowUp: [column, row - 1],
    ArrowDown: [column, row + 1],
    PageUp: [column, row - PAGE_ROWS],
    PageDown: [column, row + PAGE_ROWS],
    Home: [0, row],
    End: [columns, row],
  };
  const wanted = (ctrlKey || metaKey ? ends : steps)[key];
  if (!wanted || altKey) return null;
  return [Math.max(0, Math.min(wanted[0], columns - 1)), Math.max(0, Math.min(wanted[1], rows - 1))];
}
