/** The card at the end of a game. It stands beside the board, so the final board stays in sight. */

import { button, byId, el, fill, icon } from "../common/dom.js";
import { clockFace, figureWords, rankingOf, resultWords, scoreWords } from "../common/games.js";
import { announce } from "../common/notices.js";
import { hasText, language, say, t } from "../common/texts.js";
import { changeSettings, LONGEST_NAME, tidyName } from "../store/settings.js";
import { presetButtons } from "./curtain.js";
import { thenFocusBoard } from "./focus.js";

/**
 * @import { Store } from "../store/player-store.js"
 * @import { Commands } from "./commands.js"
 */

/** @param {NonNullable<ReturnType<Store["placingOf"]>>} placing @param {Store} store */
function signature({ score, rank }, store) {
  const oninput = () => {
    store.rename(score, tidyName(input.value));
    changeSettings({ name: score.name });
  };
  const attributes = {
    value: score.name,
    maxlength: LONGEST_NAME,
    placeholder: t("page.your_name"),
    oninput,
  };
  const input = el("input", {
    ...attributes,
    name: "name",
    autocomplete: "nickname",
    "aria-label": t("page.your_name"),
  });
  const place = rank === 1 && score.score > 0 ? t("page.record") : t("page.place", { rank });
  return el("div", { class: "signature" }, el("span", {}, icon("trophy"), place), input);
}

export class ResultCard {
  #commands;
  #shown = "";

  /** @param {Commands} commands */
  constructor(commands) {
    this.#commands = commands;
  }

  /** @param {import("./visit.js").Visit} visit */
  show({ game, status, store }) {
    const commands = this.#commands;
    const card = byId("result");
    const result = status?.result;
    const showing = JSON.stringify([language, result]);
    if (showing === this.#shown) return;
    this.#shown = showing;
    card.hidden = !result;
    if (!result) return fill(card);
    const ownVerdict = `${game.id}.verdict.${result.reason}`;
    const isTimeLossForTwo = result.reason === "time" && "winner" in result.values;
    const verdict =
      hasText(ownVerdict) && !isTimeLossForTwo ? t(ownVerdict, result.values) : say(result.verdict);
    const reason = t(`${game.id}.result.${result.reason}`, result.values);
    const { unit } = rankingOf(game, status.options);
    const figures = [
      // A win on time may come with no lead to speak of.
      ((result.won && result.score > 0) || unit === "points") &&
        unit !== "seconds" &&
        scoreWords(game, result.score, status.options),
      // A whole game from a link took no time here.
      result.seconds > 0 &&
        (unit === "seconds"
          ? resultWords(game, { ...result, options: status.options })
          : clockFace(result.seconds)),
      ...figureWords(game, result),
      result.assisted && t("page.assisted"),
    ];
    const placing = store.placingOf(game, status.options, result);
    const again = button(
      "again",
      icon("refresh-cw"),
      t("page.again"),
      thenFocusBoard(commands.again),
      "primary",
    );
    fill(
      card,
      el("h2", {}, verdict),
      el("p", {}, reason, " ", el("span", { class: "figures" }, figures.filter(Boolean).join(" · "))),
      placing && signature(placing, store),
      game.opensOnPresets && el("div", { class: "row" }, ...presetButtons(game, commands, "")),
      el(
        "div",
        { class: "row" },
        again,
        status.can.review && button("review", icon("chart-spline"), t("page.review"), commands.review),
        button("scores", icon("trophy"), t("page.scores"), commands.scores, "bare"),
      ),
    );
    announce(`${verdict}. ${reason}`);
  }
}
