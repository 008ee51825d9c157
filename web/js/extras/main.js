/** A script that joins the page later. It borrows the page's modules, and brings its own words, style and icons. */
import { el, emit } from "../common/dom.js";
import { addTexts, language } from "../common/texts.js";
import { Captions } from "./captions.js";
import { openKeys } from "./keys/editor.js";
import { showKeysInHelp } from "./keys/help.js";
import { KeyPrompts } from "./keys/prompts.js";
import { MoreControls } from "./more-controls.js";
import { DailyCompanion } from "./records/daily-companion.js";
import { dailyLink } from "./records/daily-link.js";
import { statisticsPanel } from "./records/statistics-panel.js";
import { SameDeal } from "./repeats/same-deal.js";
import { openMoves } from "./replay/moves.js";
import { Watching, watchButton } from "./replay/watch.js";
import { ReviewDoors } from "./review/doors.js";
import { ReviewPanel } from "./review/panel.js";
import { Sight } from "./sight/sight.js";

/** @import { Game } from "../common/types.js" */
/** @import { Companion, GameScreen } from "../game/screen.js" */
/** @import { Score } from "../store/scores.js" */

export const offered = {
  openKeys,
  showKeysInHelp,
  openMoves,
  dailyLink,
  statisticsPanel,
  /** @type {((game: Game, score: Score) => HTMLElement | null)[]} each may put a button beside a high score */
  scoreActions: [watchButton],
  /** @param {GameScreen} screen @returns {Companion[]} */
  companionsOf: (screen) => [
    new Captions(),
    new KeyPrompts(screen),
    new DailyCompanion(),
    new ReviewPanel(screen),
    new ReviewDoors(screen),
    new Sight(screen),
    new SameDeal(screen),
    new MoreControls(screen),
    new Watching(screen),
  ],
};

const addWords = () => addTexts("extras", BUILT.words[language]);

addWords();
document.addEventListener("igroteka:language", addWords);
document.head.append(el("style", {}, BUILT.style));
// Markup from our own build.
document.body.insertAdjacentHTML("afterbegin", BUILT.icons);
emit("extras", offered);
