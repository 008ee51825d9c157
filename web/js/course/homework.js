/** The script of a SCORM package of exercises: the page, with each check graded. The site runs none of this. */

// First, because the page reads storage and its address as it starts.
import "./homework-launch.js";
import "../app/main.js";
import { byId, el, setText } from "../common/dom.js";
import { site } from "../common/files.js";
import { addTexts, hasText, language, t } from "../common/texts.js";
import { PREFIX } from "../store/prefix.js";
import { attend, standingWords } from "./attendance.js";
import { HomeworkGradebook } from "./homework-gradebook.js";
import { homework, openExercise } from "./homework-launch.js";
import { session, student } from "./student.js";

const gradebook = session && new HomeworkGradebook(session, homework, showStanding);
const standing = el("p", { id: "standing", role: "status" });

/** On another computer these are all that there is of the student's work. */
function bestWords() {
  const open = openExercise();
  const keys = Object.keys(gradebook?.passed ?? {}).filter((key) => !open || key === open);
  const result = (/** @type {string} */ key) => {
    const [game, number] = key.split("-");
    const figures = { passed: gradebook?.passed[key], total: homework.checks[key] };
    return t(open ? "homework.result" : "homework.result_in", {
      ...figures,
      game: t(`${game}.title`),
      number,
    });
  };
  return (
    keys.length > 0 &&
    t(open ? "homework.best_here" : "homework.best", { results: keys.map(result).join("; ") })
  );
}

function showStanding() {
  if (!hasText("course.standing")) return;
  addTexts("homework", site.words[language]);
  const words = [
    standingWords(gradebook, "homework.no_credit"),
    gradebook?.isBehind ? t("homework.come_back") : bestWords(),
    !student && t("homework.not_kept"),
  ];
  setText(standing, words.filter(Boolean).join(" "));
  standing.classList.toggle("warning", !student || !gradebook?.counts || gradebook.isBehind);
}

byId("bar").append(standing);
addEventListener("hashchange", showStanding);
document.addEventListener("igroteka:checked", (event) => {
  const { game, exercise, passed } = /** @type {CustomEvent} */ (event).detail;
  if (gradebook?.counts) gradebook.enterResult(`${game}-${exercise}`, passed);
  showStanding();
});
attend(gradebook, showStanding, () => indexedDB.deleteDatabase(`${PREFIX}work`));
