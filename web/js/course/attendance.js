/** What every package does as the student comes and goes. */
import { t } from "../common/texts.js";
import * as storage from "../store/storage.js";
import { onLeaving } from "./leaving.js";
import { session, student } from "./student.js";

/** @import { Gradebook } from "./gradebook.js" */

/** @param {Gradebook | null} gradebook @param {string} noCredit the key of the words for that */
export function standingWords(gradebook, noCredit) {
  if (!gradebook) return t("course.unreachable");
  const { best, counts, isBehind, passMark } = gradebook;
  if (isBehind) return t("course.unsent", { best });
  const grade = best === null ? t("course.no_grade") : t("course.standing", { best });
  return `${grade} ${counts ? t("course.pass_mark", { mark: passMark }) : t(noCredit)}`;
}

/** @param {Gradebook | null} gradebook @param {() => void} showStanding @param {() => void} [forgetMore] */
export function attend(gradebook, showStanding, forgetMore) {
  /** @param {boolean} isForGood */
  function leave(isForGood) {
    gradebook?.leave();
    if (isForGood) session?.finish();
    if (student || (session && !isForGood)) return;
    // Nobody will ever have a stranger's keys again.
    for (const key of storage.keys("")) storage.remove(key);
    forgetMore?.();
  }

  function arrive() {
    gradebook?.open();
    showStanding();
    onLeaving(session?.host ?? window, leave);
  }

  document.addEventListener("igroteka:language", showStanding);
  addEventListener("online", () => gradebook?.retry());
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    // The browser's Back has revived a page that had taken its leave.
    session?.begin();
    arrive();
  });
  arrive();
}
