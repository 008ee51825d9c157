/** The ways into a review that are not on the result card: from More, and back from a try. */
import { button, byId, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { closeDialog } from "../../dialogs/dialog.js";

/**
 * @import { Companion, GameScreen } from "../../game/screen.js"
 * @import { Visit } from "../../game/visit.js"
 */

/** @implements {Companion} */
export class ReviewDoors {
  #screen;
  /** @type {HTMLElement | undefined} */
  #tool;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    document.addEventListener("igroteka:more", (event) =>
      /** @type {CustomEvent<HTMLElement>} */ (event).detail.prepend(...this.#entries()),
    );
  }

  /** The toolbar may have been made afresh. @param {Visit | null} visit */
  show(visit) {
    if (!visit?.status?.can.as_played) return this.#tool?.remove();
    if (this.#tool?.isConnected) return;
    const goBack = () => this.#screen.tell({ type: "as_played" });
    this.#tool = button("as-played", icon("chart-spline"), t("review.to_review"), goBack, "tool");
    this.#tool.title = t("review.as_played");
    byId("tools").append(this.#tool);
  }

  #entries() {
    const can = this.#screen.visit?.status?.can ?? {};
    const order = (/** @type {"review" | "as_played"} */ type) => () => {
      closeDialog();
      this.#screen.tell({ type });
    };
    return [
      can.review &&
        !can.reviewing &&
        button("review", icon("chart-spline"), t("page.review"), order("review")),
      can.as_played && button("as-played", icon("history"), t("review.as_played"), order("as_played")),
    ].filter((entry) => entry instanceof HTMLElement);
  }
}
