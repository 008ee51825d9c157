/** A SCORM package's script: the page, with each round graded. The site itself runs none of this. */

// First, because the page reads storage and its address as it starts.
import "./launch.js";
import { commands } from "../app/main.js";
import { byId, el, setText } from "../common/dom.js";
import { rankingOf, scoreWords } from "../common/games.js";
import { notify } from "../common/notices.js";
import { hasText, t } from "../common/texts.js";
import { ownOptions } from "../store/own-options.js";
import { tableName } from "../store/scores.js";
import { attend, standingWords } from "./attendance.js";
import { Gradebook } from "./gradebook.js";
import { assignment, game } from "./launch.js";
import { session } from "./student.js";

const { options, target, pass_mark: mark } = assignment;
const gradebook = session && new Gradebook(session, mark, showStanding);
const standing = el("p", { id: "standing", role: "status" });
/** @type {HTMLElement | undefined} */
let unsentNotice;
/** @type {HTMLElement | undefined} */
let openingNotice;

/** The one rule: how near the result came to the target, in hundredths, rounded down. @param {number} score */
function gradeOf(score) {
  const share = rankingOf(game, options).best === "most" ? (100 * score) / target : (100 * target) / score;
  return Math.min(100, Math.floor(share));
}

function showStanding() {
  if (!hasText("course.standing")) return;
  setText(standing, standingWords(gradebook, "course.no_credit"));
  standing.classList.toggle("warning", !gradebook?.counts || gradebook.isBehind);
  if (!gradebook?.isBehind) unsentNotice?.remove();
}

/** @param {{options: import("../common/types.js").Options, assisted: boolean, ranked: boolean, position?: string, score: number}} round */
function gradeRound(round) {
  if (!gradebook) {
    notify(t("course.unreachable"));
  } else if (!gradebook.counts) {
    notify(t("course.no_credit"));
  } else if (tableName(game, round.options) !== tableName(game, options)) {
    notify(t("course.other_options"), {
      name: "restore",
      label: t("course.restore"),
      act: () => commands.newGame({ ...options, ...ownOptions(game) }),
    });
  } else if (round.position) {
    notify(t("course.set_up"));
  } else if (round.assisted) {
    notify(t("course.assisted"));
  } else {
    const grade = round.ranked ? gradeOf(round.score) : 0;
    openingNotice?.remove();
    gradebook.enter(grade);
    showStanding();
    if (gradebook.isBehind) unsentNotice = notify(t("course.grade_unsent", { grade }));
    else notify(t("course.grade", { grade, best: gradebook.best }));
  }
}

byId("bar").append(standing);
document.addEventListener("igroteka:ready", () => {
  // On a narrow screen a notice covers the standing grade, so it repeats that.
  const aim = gradebook?.counts ? t("course.target", { target: scoreWords(game, target, options) }) : "";
  openingNotice = notify(`${standingWords(gradebook, "course.no_credit")} ${aim}`);
});
document.addEventListener("igroteka:finished", (event) =>
  gradeRound(/** @type {CustomEvent} */ (event).detail),
);
attend(gradebook, showStanding);
