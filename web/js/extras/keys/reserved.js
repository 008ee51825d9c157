/** Keys that a game may not have, because the browser, the system or a screen reader needs them. */
import { partsOf } from "./labels.js";

const MODIFIER = /^(Control|Alt|AltGraph|Meta|OS|Shift|Fn)$/;
const TYPING =
  /^(.|Key.|Digit.|Numpad\w+|Intl\w+|Bracket\w+|Comma|Period|Minus|Equal|Slash|Semicolon|Quote|Back(quote|slash))$/u;
/** @type {Record<string, RegExp[]>} what is left free under each set of modifiers */
const FREE = {
  "": [TYPING, /^(Arrow\w+|Enter|Space|Backspace|Delete|Home|End|Page(Up|Down)|Clear|Pause|F[1-489])$/],
  "Ctrl+": [/^([yz]|Enter|Backspace)$/],
  "Ctrl+Shift+": [/^[yz]$/],
  // D, E and F lead to the address and the menus.
  "Alt+": [/^[a-cg-z]$/],
};

/**
 * @param {string[]} names those of one press
 * @param {boolean} mayShift Shift can be a key of its own where the others go by place, which it does not change
 * @returns {"keys.reserved" | "keys.modifier" | null} why it cannot be bound
 */
export function reservation(names, mayShift) {
  const [modifiers, key] = partsOf(names.at(-1) ?? "");
  if (MODIFIER.test(key)) return mayShift && names[0] === "Shift" ? null : "keys.modifier";
  return FREE[modifiers]?.some((free) => free.test(key)) ? null : "keys.reserved";
}
