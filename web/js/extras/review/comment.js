/** What is said of the move in question. */
import { el } from "../../common/dom.js";
import { hasText, say, t } from "../../common/texts.js";
import { numberOf } from "./findings.js";
import { dot, markWord, sidesOf, sign } from "./words.js";

/**
 * @import { Remark, Status } from "../../bridge/messages.js"
 * @import { Child } from "../../common/dom.js"
 * @import { Game } from "../../common/types.js"
 * @import { Findings } from "./findings.js"
 */

/** @param {Remark} remark */
function reason({ why, better, mark }) {
  if (why) return say(why);
  return better ? t("why.stronger", { best: better }) : t(`review.plain.${mark}`);
}

/** @param {Findings} findings @param {Game} game @param {Status} status @returns {Child[]} a title, and the rest */
export function comment(findings, game, status) {
  const { at, count, move, remarks } = findings;
  const remark = remarks[at];
  const refusal = status.headline?.key === "review.only_looking" && say(status.headline);
  if (at >= count) return [el("h3", {}, t("review.end")), el("p", {}, refusal || t("review.how"))];
  const side = sidesOf(status)[remark?.side];
  const title = el(
    "h3",
    {},
    el(
      "span",
      {},
      dot(side),
      side && el("span", { class: "unseen" }, `${say(side.name)}, `),
      `${numberOf(findings, at)}. ${say(move)} `,
    ),
    remark && el("span", { "data-mark": remark.mark }, sign(remark.mark), markWord(remark.mark), " "),
    // The sentence names it too.
    remark?.better &&
      el("span", { class: "better", "aria-hidden": "true" }, sign("best"), say(remark.better)),
  );
  const legend = hasText(`review.odds.${game.id}`) ? t(`review.odds.${game.id}`) : t("review.odds.any");
  const words = refusal || (remark ? reason(remark) : t("review.pending"));
  return [title, el("p", {}, words, " ", remark?.has_odds && el("small", { "aria-hidden": "true" }, legend))];
}

/** Long words are set smaller, and then lose their footnote, so that they need no scrolling.
 * @param {HTMLElement} box */
export function fitWords(box) {
  box.classList.remove("long", "longer");
  for (const step of ["long", "longer"]) box.classList.toggle(step, box.scrollHeight > box.clientHeight + 1);
}
