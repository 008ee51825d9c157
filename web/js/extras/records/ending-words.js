/** How a round ended, in a few words: “won, 112 moves, 1:35”. */
import { clockFace, rankingOf, resultWords } from "../../common/games.js";
import { t } from "../../common/texts.js";

/**
 * @import { Game } from "../../common/types.js"
 * @typedef {Omit<import("../../store/rounds.js").Played, "game" | "date">} Ended
 */

/** @param {Game} game @param {Ended} ended */
export function endingWords(game, { ending, score, options, seconds, assisted }) {
  const isTimed = score !== null && rankingOf(game, options).unit === "seconds";
  const parts = [
    ending !== "played" && t(`records.ending.${ending}`),
    score !== null && resultWords(game, { score, options, seconds }),
    !isTimed && clockFace(seconds),
    assisted && t("page.assisted"),
  ];
  return parts.filter(Boolean).join(t("records.comma"));
}
