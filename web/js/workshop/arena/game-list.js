/** One bot's games, each with a way to watch it. */
import { button, el, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { pointsOf } from "./results.js";
import { faultWords, pointWords } from "./wording.js";

/** @import { Played, Results } from "./results.js" */

const ENDINGS = ["lost", "drawn", "won"];

/** @param {Played} played @param {(played: Played) => void} watch */
export function watchButton(played, watch) {
  return button("watch", icon("eye"), t("arena.watch"), () => watch(played));
}

/** `anna – oleg (1 : 0)`, since a name may end in a number. @param {Results} results @param {Played} played */
export function scoreLine(results, played) {
  const [one, other] = played.names.map((name) => results.titleOf(name));
  return `${one} – ${other} (${pointWords(pointsOf(played, 0))}\u00a0:\u00a0${pointWords(pointsOf(played, 1))})`;
}

/** @param {Results} results @param {Played} played @param {string} name @param {(played: Played) => void} watch */
export function gameRow(results, played, name, watch) {
  const { names, fault, moves } = played;
  const ending = t(`arena.ending.${ENDINGS[2 * pointsOf(played, names.indexOf(name))]}`);
  const how = fault
    ? `${results.titleOf(names[fault.side])}: ${faultWords(fault, results.secondsAllowed)}`
    : t("arena.moves", { n: moves.length });
  const line = el("div", { translate: "no" }, scoreLine(results, played));
  return el(
    "li",
    {},
    el("div", {}, line, el("small", {}, el("b", {}, ending), ` · ${how}`)),
    watchButton(played, watch),
  );
}

/** @param {Results} results @param {Played[]} games @param {string} name @param {(played: Played) => void} watch */
export function gameList(results, games, name, watch) {
  if (!games.length) return el("p", {}, t("arena.no_games"));
  return el("ul", { class: "arena-list" }, ...games.map((played) => gameRow(results, played, name, watch)));
}
