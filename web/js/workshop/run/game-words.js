/** A student's texts, for the game screen. They reach only their own game's keys. */
import { addTexts, hasText } from "../../common/texts.js";

/** @import { Game } from "../../common/types.js" */

const SOURCE = "student";

/** What the screen will ask for, each with the name that stands in for it. @param {Game} game */
function labelsOf({ id, options, presets, controls, status }) {
  return [
    ["title", id],
    ...options.map(({ name }) => [`option.${name}`, name]),
    ...options.flatMap(({ name, values = [] }) => values.map((value) => [`choice.${name}.${value}`, value])),
    ...presets.map(({ name }) => [`preset.${name}`, name]),
    ...controls.map(({ name }) => [`control.${name}`, name]),
    ...status.map((name) => [`status.${name}`, name]),
  ];
}

/** An option works before its label is written. @param {Game} game @param {Record<string, string | string[]>} texts */
export function useWords(game, texts) {
  const words = Object.fromEntries(Object.entries(texts).filter(([key]) => key.startsWith(`${game.id}.`)));
  addTexts(SOURCE, words);
  for (const [key, name] of labelsOf(game)) {
    const plain = name.replaceAll("_", " ");
    if (!hasText(`${game.id}.${key}`))
      words[`${game.id}.${key}`] = plain.replace(/^./, (first) => first.toUpperCase());
  }
  for (const key of [`${game.id}.rules`, `${game.id}.how`]) words[key] = [words[key] ?? []].flat();
}

export function forgetWords() {
  addTexts(SOURCE, {});
}
