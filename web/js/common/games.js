/** Questions about the games' declarations, which the build exports from Python. */
import { site } from "./files.js";
import { hasText, language, t } from "./texts.js";

/** @import { Game, Needs, Option, Options, Value } from "./types.js" */

export const games = /** @type {Game[]} */ (site.games);

/** @param {string} id */
export function findGame(id) {
  return games.find((game) => game.id === id);
}

/** @param {Game} game @returns {Options} */
export function defaultOptions(game) {
  return Object.fromEntries(game.options.map((option) => [option.name, option.initial]));
}

/** @param {{needs: Needs, unless?: Needs | null}} thing an option or a control @param {Options} options */
export function applies({ needs, unless }, options) {
  const meet = (/** @type {Needs} */ wanted) =>
    Object.entries(wanted).every(([name, values]) => values.includes(options[name]));
  return meet(needs) && !(unless && meet(unless));
}

/**
 * The value that a file spells, in the type that the option has.
 * @param {Option} option @param {Value} given @returns {Value | undefined} undefined if it has no such value
 */
export function readValue({ kind, values, low = 0, high = 0 }, given) {
  const word = String(given).trim().toLowerCase();
  if (kind === "toggle")
    return /^(1|true|on|yes)$/.test(word) || (/^(0|false|off|no)$/.test(word) ? false : undefined);
  if (kind === "number") return /^\d+$/.test(word) && +word >= low && +word <= high ? +word : undefined;
  return kind === "choice" ? values?.find((each) => each === word) : given;
}

/** @param {Option} option @param {Options} options */
export function isOwnPicture(option, options) {
  return option.kind === "picture" && String(options[option.name]).startsWith("own-");
}

/** The options that make one table of high scores differ from another. @param {Game} game @param {Options} given */
export function rankedOptions(game, given) {
  const options = { ...defaultOptions(game), ...given };
  const counts = (/** @type {Option} */ option) =>
    !option.cosmetic && !option.hidden && option.kind !== "picture" && applies(option, options);
  return Object.fromEntries(game.options.filter(counts).map(({ name }) => [name, options[name]]));
}

/** @param {Game} game @param {Option} option @param {Value} value */
export function valueWords(game, option, value) {
  if (option.kind === "toggle") return t(value ? "page.on" : "page.off");
  const isWord = option.values?.includes(String(value)) && !/^\d+$/.test(String(value));
  return isWord ? t(`${game.id}.choice.${option.name}.${value}`) : String(value);
}

/** A set of options in words, naming only what is not the default. @param {Game} game @param {Options} options */
export function optionWords(game, options) {
  const unusual = game.options.filter(({ name, initial }) => name in options && options[name] !== initial);
  const words = unusual.map(
    (each) => `${t(`${game.id}.option.${each.name}`)}: ${valueWords(game, each, options[each.name])}`,
  );
  return words.join(" · ") || t("page.standard");
}

/** @param {number} seconds */
export function clockFace(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** @param {Game} game @param {number} score @param {Options} options */
export function scoreWords(game, score, options) {
  const { unit } = rankingOf(game, options);
  return unit === "seconds" ? clockFace(score) : t(`page.unit.${unit}`, { n: score });
}

/** How the results of one set of options are ordered. @param {Game} game @param {Options} options */
export function rankingOf(game, options) {
  return game.otherRankings.find((each) => applies(each, options)) ?? game.ranking;
}

/** @param {Game} game @param {{options: Options, score: number, seconds: number}} result */
export function resultWords(game, { options, score, seconds }) {
  if (rankingOf(game, options).unit !== "seconds") return scoreWords(game, score, options);
  // A time is kept rounded, so 12.996 seconds have the score 12 and the time 13.
  const fraction = Math.min(Math.max(seconds - score, 0), 0.99);
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return clockFace(score) + fraction.toLocaleString(language, digits).slice(1);
}

/** A game's own figures of a result. @param {Game} game @param {{figures?: Record<string, number>}} result */
export function figureWords(game, { figures = {} }) {
  const keys = Object.keys(figures).map((name) => `${game.id}.figure.${name}`);
  return keys.filter(hasText).map((key) => t(key, figures));
}

/** @param {Record<string, unknown>} values @returns {Record<string, string>} as a link writes them */
export function spelled(values) {
  const spell = (/** @type {unknown} */ value) => String(typeof value === "boolean" ? Number(value) : value);
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, spell(value)]));
}

/**
 * The shortest query that asks for these options. It always names one that shapes the deal,
 * because a bare route would resume whatever game the visitor has saved.
 * @param {Game} game @param {Options} options
 */
export function optionsQuery(game, options) {
  const given = game.options.filter(({ name }) => name in options);
  const unusual = given.filter(({ name, initial }) => options[name] !== initial);
  const named = unusual.some((option) => !option.cosmetic)
    ? unusual
    : [...given.filter((option) => !option.cosmetic).slice(0, 1), ...unusual];
  return spelled(Object.fromEntries(named.map(({ name }) => [name, options[name]])));
}
