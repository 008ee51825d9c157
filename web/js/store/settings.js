/** The player's choices for the whole site. */
import { Format } from "./format.js";
import { PREFIX } from "./prefix.js";
import * as storage from "./storage.js";

/**
 * @typedef {Record<string, {added: string[], removed: string[]}>} KeyChanges by action, against its standard keys
 * @typedef {object} Tables
 * @property {KeyChanges} keys
 * @property {Record<string, string>} letters what the player's keyboard types at a place, where a US one differs
 * @property {import("../common/types.js").Options} options the personal ones, as `tetris.das`
 */

export const LONGEST_NAME = 20;
const DEFAULTS = { language: "auto", theme: "auto", sound: true, name: "", languageChosenAt: 0 };
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** @param {Record<string, unknown>} entry */
function isSound(entry) {
  return Object.entries(DEFAULTS).every(
    ([name, value]) => !(name in entry) || typeof entry[name] === typeof value,
  );
}

const SETTINGS = new Format(isSound, [(first) => ({ ...first, keys: {}, letters: {}, options: {} })]);

/** @param {any} name */
const isKeyName = (name) => typeof name === "string" && name.length < 40 && !name.endsWith("Tab");

/** Each entry stands alone: a damaged one is dropped, and costs no other. @param {any} entry @returns {Tables} */
function tablesOf(entry) {
  const sound = (/** @type {keyof Tables} */ table, /** @type {(value: any) => boolean} */ isKept) =>
    Object.fromEntries(Object.entries(entry?.[table] ?? {}).filter(([, value]) => isKept(value)));
  const isKeyList = (/** @type {unknown} */ names) => Array.isArray(names) && names.every(isKeyName);
  return {
    keys: sound("keys", (change) => isKeyList(change?.added) && isKeyList(change.removed)),
    letters: sound("letters", isKeyName),
    options: sound("options", (value) => value != null),
  };
}

/** @returns {typeof DEFAULTS & Tables} */
function stored() {
  const entry = storage.read("settings", SETTINGS);
  return { ...DEFAULTS, ...entry, ...tablesOf(entry) };
}

export const settings = stored();

/** Reads before it writes, so as to keep what another tab has changed. @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  storage.write("settings", SETTINGS.stamp({ ...stored(), ...changes }));
  Object.assign(settings, changes);
  applyTheme();
}

/** @param {keyof Tables} table @param {Record<string, unknown>} entries undefined is a removal */
export function changeEntries(table, entries) {
  changeSettings({ [table]: tablesOf({ [table]: { ...stored()[table], ...entries } })[table] });
}

/** One name is one text, however its accents and spaces were typed. @param {string} name */
export function tidyName(name) {
  return name
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

export function isDark() {
  return settings.theme === "dark" || (settings.theme !== "light" && darkSystem.matches);
}

function applyTheme() {
  const root = document.documentElement;
  root.dataset.theme = isDark() ? "dark" : "light";
  const colour = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  document.dispatchEvent(new Event("igroteka:settings"));
}

/** Keys that are changed in another tab work here at once. @param {StorageEvent} event */
function followOtherTab({ key, newValue }) {
  if (key !== `${PREFIX}settings`) return;
  Object.assign(settings, tablesOf(storage.parsed(newValue ?? "")));
  applyTheme();
}

addEventListener("storage", followOtherTab);
darkSystem.addEventListener("change", applyTheme);
applyTheme();
