/** What the buttons and shortcuts do. None works out its effect from the status, which may be out of date. */
import { PageError } from "../common/errors.js";
import { extras } from "../common/extras.js";
import { notify } from "../common/notices.js";
import { currentRoute, go, hashOf } from "../common/routes.js";
import { hasText, say, t } from "../common/texts.js";
import { openHelp } from "../dialogs/help.js";
import { openOptions } from "../dialogs/options.js";
import { openScores } from "../dialogs/scores.js";
import { openSettings } from "../dialogs/settings.js";
import { openShare } from "../dialogs/share.js";
import { keepOwnOptions } from "../store/own-options.js";
import { changeSettings, settings } from "../store/settings.js";
import { moreEntries } from "./more.js";
import { freshSeed } from "./visit.js";

/**
 * @import { Configure, Flip } from "../bridge/messages.js"
 * @import { Options } from "../common/types.js"
 * @import { GameScreen } from "./screen.js"
 */

export class Commands {
  #screen;
  /** @type {Record<string, string> | null} in a course page, the link to the teacher's deal, which Play again replays */
  setLink = null;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  playOn = () => this.#screen.tell({ type: "play_on" });
  undo = () => this.#screen.tell({ type: "undo" });
  redo = () => this.#screen.tell({ type: "redo" });
  hint = () => this.#screen.tell({ type: "hint" });
  review = () =>
    extras().then(
      () => this.#screen.tell({ type: "review" }),
      (error) => notify(say(PageError.from(error))),
    );
  pause = () => this.#screen.tell({ type: "toggle_pause" });
  resume = () => this.#screen.tell({ type: "resume" });
  /** @param {string} name one of the game's controls @param {boolean} down */
  press = (name, down) => this.#screen.tell({ type: "control", name, down });

  new = () => this.newGame({});
  /** @param {Options} options changes to the present ones */
  newGame = (options) => this.#demand({ type: "new", options, seed: freshSeed() });
  /** @param {string} name a toggle among the game's options */
  flip = (name) => this.#demand({ type: "flip", name, seed: freshSeed() });
  again = () =>
    this.#demand({ type: this.setLink ? "replay" : "new", options: this.setLink ?? {}, seed: freshSeed() });

  sound = () => changeSettings({ sound: !settings.sound });
  menu = () => currentRoute().embed || go(hashOf({ path: [] }));
  more = () => openSettings(moreEntries(this.#screen), this.#visit?.game);
  help = () => this.#visit && openHelp(this.#visit.game, this.#visit.status?.options);
  scores = () => openScores(this.#visit?.game ?? null, this.#visit?.status?.options);
  options = () => {
    const visit = this.#visit;
    const apply = async (/** @type {Options} */ options) => {
      const refusal = await this.#configure({ type: "configure", options, seed: freshSeed() });
      if (visit && !refusal) keepOwnOptions(visit.game, options);
      return refusal;
    };
    if (visit?.status) openOptions(visit.game, visit.status, apply);
  };
  share = async () => {
    const visit = this.#visit;
    const snapshot = await visit?.ask({ type: "snapshot" });
    const played = visit?.game.turns ? await visit.ask({ type: "transcribe" }) : null;
    if (snapshot && visit?.status) openShare(visit.game, visit.status.options, snapshot, played);
  };

  get #visit() {
    return this.#screen.visit;
  }

  /** @param {Configure | Flip} change @returns {Promise<string>} why Python refused it, if it did */
  async #configure(change) {
    const refusal = (await this.#visit?.ask(change))?.refusal;
    if (!refusal) return "";
    // A link names an option as Python does, but the form has its own label for it.
    const { key, values } = refusal;
    const label = `${this.#visit?.game.id}.option.${values.name}`;
    return t(key, hasText(label) ? { ...values, name: t(label) } : values);
  }

  /** A change that has no form to show its refusal in. @param {Configure | Flip} change */
  async #demand(change) {
    const refusal = await this.#configure(change);
    if (refusal) notify(refusal);
  }
}
