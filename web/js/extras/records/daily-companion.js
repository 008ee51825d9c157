/** What a daily deal adds to the game screen. */
import { dayOfDeal } from "../../common/daily.js";
import { dayWords, localDay } from "../../common/days.js";
import { byId } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { currentRoute, go, hashOf } from "../../common/routes.js";
import { language, t } from "../../common/texts.js";
import { isInTime } from "../../store/endings.js";
import { copyResultButton } from "./daily-result.js";

/** @import { Visit } from "../../game/visit.js" */

export class DailyCompanion {
  /** @type {Visit | null} */
  #greeted = null;
  /** @type {HTMLElement | undefined} */
  #notice;

  /** @param {Visit | null} visit */
  show(visit) {
    if (!visit || !("daily" in currentRoute().link)) this.#notice?.remove();
    if (!visit?.status) return;
    if (visit !== this.#greeted) this.#greet(visit);
    const { game, status } = visit;
    const { result, options } = status;
    const day = result && dayOfDeal(game, result.seed, options);
    const card = byId("result");
    if (!day || card.querySelector('[data-name="copy-result"]')) return;
    const isRanked = result.ending === "won" || result.ending === "played";
    const ended = { ...result, options, score: isRanked ? result.score : null };
    [...card.querySelectorAll(".row")].at(-1)?.append(copyResultButton(game, day, ended, notify));
  }

  /** Nothing on the board tells another day's deal from today's. @param {Visit} visit */
  async #greet(visit) {
    this.#greeted = visit;
    const { link, embed } = currentRoute();
    if (embed || !("daily" in link) || "moves" in link) return;
    const snapshot = await visit.ask({ type: "snapshot" });
    const day = visit.status && dayOfDeal(visit.game, snapshot?.seed, visit.status.options);
    if (!day || day === localDay() || snapshot?.phase === "over") return;
    const key = isInTime(visit.game.id, day) ? "records.begun_yesterday" : "records.other_day";
    this.#notice = notify(t(key, { day: dayWords(day, language) }), {
      name: "today",
      label: t("records.today"),
      act: () => go(hashOf({ link: { daily: localDay() } })),
    });
  }
}
