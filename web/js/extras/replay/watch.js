/** The ways in to watching a game in real time: from its result, and from its best score. */
import { button, byId, icon } from "../../common/dom.js";
import { go, hashOf } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { closeDialog } from "../../dialogs/dialog.js";
import { focusBoard } from "../../game/focus.js";
import { WatchBar } from "./bar.js";
import { keepRecording, recordingOf } from "./best.js";

/**
 * @import { Game } from "../../common/types.js"
 * @import { GameScreen } from "../../game/screen.js"
 * @import { Visit } from "../../game/visit.js"
 * @import { Score } from "../../store/scores.js"
 * @typedef {Record<string, unknown>} Recording
 */

/** @type {Visit | null} */
let present = null;
/** @type {{hash: string, recording: Recording} | null} asked for outside its game, which is being opened */
let awaited = null;

/** @param {Visit} visit @param {Recording | null} recording null for that of the round on the board */
function watch(visit, recording) {
  visit.tell({ type: "watch", recording });
  focusBoard();
}

/** @param {Game} game @param {Score} score */
export function watchButton(game, score) {
  const recording = game.turns ? null : recordingOf(score);
  if (!recording) return null;
  const onclick = () => {
    closeDialog();
    if (present?.status && present.game === game) return watch(present, recording);
    awaited = { hash: hashOf({ path: [game.id] }), recording };
    go(awaited.hash);
  };
  return button("watch-best", icon("circle-play"), t("replay.watch"), onclick, "quiet bare");
}

addEventListener("hashchange", () => {
  if (awaited?.hash !== location.hash) awaited = null;
});

export class Watching {
  #bar;
  /** The id of the last score whose recording was seen to. */
  #kept = "";

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#bar = new WatchBar(screen.tell);
  }

  /** @param {Visit | null} visit */
  show(visit) {
    present = visit;
    const status = visit?.status ?? null;
    const hadFocus = this.#bar.element.contains(document.activeElement);
    this.#bar.show(status?.can.stop_watching ? status : null);
    if (!visit || !status) return;
    if (hadFocus && this.#bar.element.hidden) focusBoard();
    if (awaited) {
      const { recording } = awaited;
      awaited = null;
      watch(visit, recording);
    }
    const card = byId("result");
    if (!status.result || !status.can.watch || card.querySelector('[data-name="watch"]')) return;
    const offer = button("watch", icon("circle-play"), t("replay.watch"), () => watch(visit, null));
    card.querySelector('[data-name="again"]')?.after(offer);
    this.#keepIfBest(visit, visit.store.placingOf(visit.game, status.options, status.result));
  }

  /** @param {Visit} visit @param {ReturnType<Visit["store"]["placingOf"]>} placing */
  async #keepIfBest(visit, placing) {
    if (placing?.rank !== 1 || placing.score.id === this.#kept || recordingOf(placing.score)) return;
    this.#kept = placing.score.id;
    const answer = await visit.ask({ type: "recording" });
    if (answer) keepRecording(visit.game, placing.score, answer.recording);
  }
}
