/** A daily deal's result as a line of text, and the button that copies it. */
import { dayWords, localDay } from "../../common/days.js";
import { button, el, icon } from "../../common/dom.js";
import { addressOf, hashOf } from "../../common/routes.js";
import { language, t } from "../../common/texts.js";
import { copyButton, openDialog } from "../../dialogs/dialog.js";
import { hasAddress } from "../../dialogs/share.js";
import { DAILIES, dailyStanding } from "../../store/dailies.js";
import { endingWords } from "./ending-words.js";

/**
 * @import { Game } from "../../common/types.js"
 * @import { Ended } from "./ending-words.js"
 */

/** @param {Game} game @param {string} day @param {Ended} ended */
function resultLine(game, day, ended) {
  // A second try knows the deal, so it is the first that is told.
  const first = DAILIES.all(game.id).find((each) => each.day === day);
  const { streak } = dailyStanding(localDay());
  const values = {
    title: t(`${game.id}.title`),
    day: dayWords(day, language),
    result: endingWords(game, first ?? ended),
  };
  const hasStreak = first && day === localDay() && streak > 1;
  const words = t(hasStreak ? "records.line_with_streak" : "records.line", { ...values, n: streak });
  const hash = hashOf({ path: [game.id], link: { daily: day }, lang: null, embed: false });
  return { words, line: `${words} ${hasAddress ? addressOf(hash) : hash}` };
}

/** @param {string} line */
function showToCopy(line) {
  const box = el(
    "textarea",
    { id: "result-line", readonly: true, rows: 4, "aria-labelledby": "dialog-title" },
    line,
  );
  openDialog(t("records.copy_result"), el("div", { class: "stack tight" }, box, copyButton(box)));
  box.select();
}

/** @param {Game} game @param {string} day @param {Ended} ended @param {(words: string) => void} report */
export function copyResultButton(game, day, ended, report) {
  const copy = async () => {
    const { words, line } = resultLine(game, day, ended);
    try {
      await navigator.clipboard.writeText(line);
      report(t("records.copied", { words }));
    } catch {
      showToCopy(line);
    }
  };
  return button("copy-result", icon("copy"), t("records.copy_result"), copy, "bare");
}
