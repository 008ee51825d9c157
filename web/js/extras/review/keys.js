/** A review's keys, which come before the game's. */
import { byId } from "../../common/dom.js";

/** @import { Order } from "../../game/visit.js" */

const STRIDE = 10;
/** @type {Record<string, Order | undefined>} */
const ORDERS = {
  ArrowLeft: { type: "step", by: -1 },
  ArrowRight: { type: "step", by: 1 },
  ArrowUp: { type: "mistake", by: -1 },
  ArrowDown: { type: "mistake", by: 1 },
  PageUp: { type: "step", by: -STRIDE },
  PageDown: { type: "step", by: STRIDE },
  Home: { type: "goto", made: 0 },
  End: { type: "goto", made: Number.MAX_SAFE_INTEGER },
  Escape: { type: "close_review" },
};

/** @param {KeyboardEvent} event @param {boolean} readsBoard the board was reached by Tab, to read its cells */
export function orderOf(event, readsBoard) {
  const target = /** @type {Element} */ (event.target);
  const isElsewhere = byId("workshop").contains(byId("game")) && !byId("game").contains(target);
  const isTyping = target.closest("input, select, textarea, dialog") !== null;
  const isChord = event.altKey || event.ctrlKey || event.metaKey;
  if (isElsewhere || isTyping || isChord) return undefined;
  return readsBoard && event.key !== "Escape" ? undefined : ORDERS[event.key];
}
