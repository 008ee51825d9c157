/** Words in the player's language. */
import { complain } from "./errors.js";
import { fetchJson } from "./files.js";

export const LANGUAGES = { en: "English", ru: "Русский", zh: "中文" };
const PLURAL_FORMS = { en: ["one", "other"], ru: ["one", "few", "many"], zh: ["other"] };

/** @typedef {keyof typeof LANGUAGES} Language */
/** @type {Language} */
export let language = "en";
/** @type {Record<string, string | string[]>} */
let texts = {};
/** @type {Map<string, typeof texts>} */
const added = new Map();
/** @type {Language} */
let lastWanted = language;
let plurals = new Intl.PluralRules(language);

/** @param {(string | null | undefined)[]} wishes most wanted first; the browser's own follow
 * @returns {Language} */
export function chooseLanguage(...wishes) {
  const codes = [...wishes, ...navigator.languages].map((wish) => wish?.toLowerCase().split("-")[0]);
  return /** @type {Language} */ (codes.find((code) => code && Object.hasOwn(LANGUAGES, code)) ?? "en");
}

/**
 * The last language asked for wins, whichever file comes first. If its file fails, the words stay as they are.
 * @param {Language} wanted
 * @returns {Promise<boolean>} whether the language changed
 */
export async function loadLanguage(wanted) {
  lastWanted = wanted;
  if (wanted === language && hasText("page.title")) return false;
  const loaded = await fetchJson(`texts/${wanted}.json`);
  if (wanted !== lastWanted) return false;
  texts = loaded;
  language = wanted;
  plurals = new Intl.PluralRules(wanted);
  document.documentElement.lang = wanted === "zh" ? "zh-Hans" : wanted;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", t(element.getAttribute("data-label") ?? ""));
  }
  return true;
}

/** Words from elsewhere, which win over the site's. @param {string} source @param {typeof texts} words */
export function addTexts(source, words) {
  added.set(source, words);
}

/** A game's text falls back on the common one of the same name. @param {string} key */
function find(key) {
  for (const words of added.values()) if (words[key] !== undefined) return words[key];
  return texts[key] ?? texts[key.replace(/^[^.]+/, "common")];
}

/** @param {string} key */
export function hasText(key) {
  return find(key) !== undefined;
}

/**
 * A text with its blanks filled: `{name}` is a value, and `{name|move|moves}` agrees with it.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const wording = find(key);
  if (typeof wording !== "string") {
    complain(key);
    return key;
  }
  return wording.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name, forms) => {
    if (!(name in values)) complain(`${key} {${name}}`);
    if (forms === undefined) return say(values[name]);
    const choices = forms.split("|");
    // Only English has two forms, so this text has fallen back on it.
    if (choices.length === 2) return choices[Number(values[name]) === 1 ? 0 : 1];
    // A fraction is `other` in Russian, and takes the form that two does.
    return choices[PLURAL_FORMS[language].indexOf(plurals.select(Number(values[name])))] ?? choices[1];
  });
}

/** @param {string} key a text that is a list of paragraphs */
export function paragraphs(key) {
  return /** @type {string[]} */ (find(key));
}

/** Put into words a value from Python, which may itself be a `Text`. @param {unknown} value */
export function say(value) {
  if (value && typeof value === "object") {
    const { key, values } = /** @type {{key: string, values: Record<string, unknown>}} */ (value);
    return t(key, values);
  }
  if (typeof value === "number" && !Number.isInteger(value)) return value.toLocaleString(language);
  return String(value ?? "");
}
