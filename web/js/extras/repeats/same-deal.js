/** Playing a deal once more, in a game where knowing it is an advantage. */
import { button, byId, icon } from "../../common/dom.js";
import { site } from "../../common/files.js";
import { t } from "../../common/texts.js";
import { closeDialog } from "../../dialogs/dialog.js";
import { thenFocusBoard } from "../../game/focus.js";
import { playerStore } from "../../store/player-store.js";
import { isSeen, markSeen } from "./seen.js";

/**
 * @import { Companion, GameScreen } from "../../game/screen.js"
 * @import { Visit } from "../../game/visit.js"
 */

/** @implements {Companion} */
export class SameDeal {
  #screen;
  /** @type {Visit | null} */
  #visit = null;
  #wasUnderWay = false;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    document.addEventListener("igroteka:more", (event) => {
      const { visit } = screen;
      if (visit?.status?.can.restart) /** @type {CustomEvent} */ (event).detail.prepend(this.#button(visit));
    });
  }

  /** @param {Visit | null} visit */
  show(visit) {
    const isUnderWay = visit?.status?.can.restart;
    if (!visit || isUnderWay === undefined) return;
    const card = byId("result");
    const again = card.querySelector('[data-name="again"]');
    if (isUnderWay && again && !card.querySelector('[data-name="restart"]')) {
      again.after(this.#button(visit));
      again.parentElement?.classList.add("crowded");
    }
    if (visit !== this.#visit || isUnderWay !== this.#wasUnderWay) this.#keepTrack(visit, isUnderWay);
  }

  /** @param {Visit} visit */
  #button({ game }) {
    const restart = thenFocusBoard(() => {
      closeDialog();
      this.#screen.tell({ type: "restart" });
    });
    return button("restart", icon("repeat"), t(`${game.id}.restart`), restart);
  }

  /** A link can bring back a deal too. @param {Visit} visit @param {boolean} isUnderWay */
  async #keepTrack(visit, isUnderWay) {
    this.#visit = visit;
    this.#wasUnderWay = isUnderWay;
    // A course grades every try at the teacher's deal, and a student's game leaves no trace.
    if (site.scorm || visit.store !== playerStore) return;
    const snapshot = await visit.ask({ type: "snapshot" });
    if (!snapshot || snapshot.origin !== null || !visit.status) return;
    const { game, status } = visit;
    if (isSeen(game, snapshot.seed, status.options)) visit.tell({ type: "seen" });
    if (isUnderWay) markSeen(game, snapshot.seed, status.options);
  }
}
