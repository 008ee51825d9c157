/** Keys and actions in the player's words, and with the letters of the player's keyboard. */
import { valueWords } from "../../common/games.js";
import { keyNames } from "../../common/key-names.js";
import { hasText, t } from "../../common/texts.js";
import { changeEntries, settings } from "../../store/settings.js";

/**
 * @import { Game, Needs } from "../../common/types.js"
 * @import { Action } from "./actions.js"
 */

/** @type {Record<string, string>} */
const SIGNS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
/** @type {Record<string, string>} what a US keyboard prints on keys that are not named by it */
const CAPS = {
  Escape: "Esc",
  PageUp: "Page Up",
  PageDown: "Page Down",
  BracketLeft: "[",
  BracketRight: "]",
  Quote: "'",
  Backquote: "`",
  Backslash: "\\",
  IntlBackslash: "<",
  NumpadAdd: "Num +",
  NumpadSubtract: "Num -",
  NumpadMultiply: "Num *",
  NumpadDivide: "Num /",
  NumpadDecimal: "Num .",
};
/** @type {Record<string, string>} */
const COMMAND_TEXTS = { "page.new": "page.new_game" };

/** @type {Map<string, string>} the character at each place, as far as it has been told in this tab */
const told = new Map();

/** Only Chromium tells the layout, and not to a frame. Elsewhere it is learnt from the keys that are bound. */
export async function askForLayout() {
  const layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap().catch(() => null);
  for (const [code, character] of layout ?? []) told.set(code, character);
}

export const layout = { get: (/** @type {string} */ code) => told.get(code) ?? settings.letters[code] };

/** @param {string} code @param {string} key @returns {string | undefined} the character that a binding would go by */
function characterOf(code, key) {
  return keyNames({ key, code, altKey: false, ctrlKey: false, metaKey: false, shiftKey: false })[1];
}

/** @param {KeyboardEvent} press */
export function learnLetter({ code, key, shiftKey, altKey }) {
  const character = characterOf(code, key);
  if (!character || shiftKey || altKey || code.startsWith("Numpad")) return;
  told.set(code, character);
  const unusual = character === characterOf(code, "") ? undefined : character;
  if (unusual !== settings.letters[code]) changeEntries("letters", { [code]: unusual });
}

/** @param {string} name such as `Ctrl+Shift+z` @returns {[modifiers: string, key: string]} */
export function partsOf(name) {
  const [modifiers = ""] = name.match(/^(?:(?:Ctrl|Alt|Shift)\+(?=.))*/) ?? [];
  return [modifiers, name.slice(modifiers.length)];
}

/** What is printed on a key, so the same for its place and its character. @param {string} name */
export function keyLabel(name) {
  const [modifiers, key] = partsOf(name);
  const character = characterOf(key, layout.get(key) ?? "") ?? key;
  const capital = character.toUpperCase();
  if ([...capital].length === 1) return modifiers + capital;
  if (key === "Space") return modifiers + t("keys.name.Space");
  return modifiers + (SIGNS[key] ?? CAPS[key] ?? character.replace("Numpad", "Num "));
}

/** For a sentence, which may be read aloud. @param {string} name */
export function keyWords(name) {
  const [modifiers, key] = partsOf(name);
  return key in SIGNS ? modifiers + t(`keys.name.${key}`) : keyLabel(name);
}

/** A control with no button may have no words of its own. @param {Action} action */
export function actionLabel({ id, name }) {
  const text = [COMMAND_TEXTS[id] ?? id, `keys.control.${name}`].find(hasText);
  return text ? t(text) : name.replaceAll("_", " ");
}

/** @param {Game} game @param {Needs} needs */
export function needsWords(game, needs) {
  const parts = game.options
    .filter(({ name }) => name in needs)
    .map((option) => {
      const values = needs[option.name].map((value) => valueWords(game, option, value));
      return `${t(`${game.id}.option.${option.name}`)}: ${values.join(" / ")}`;
    });
  return parts.join(" · ");
}
