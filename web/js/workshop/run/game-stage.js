/** A student's game, on the page's ordinary game screen. Nothing of it is stored, or told to a host page. */
import { Line } from "../../bridge/line.js";
import { button, byId, el, icon } from "../../common/dom.js";
import { complainTo } from "../../common/errors.js";
import { notify } from "../../common/notices.js";
import { language, say, t } from "../../common/texts.js";
import { focusBoard } from "../../game/focus.js";
import { addSounds } from "../../game/sound.js";
import { filesOnDisk } from "../sandbox/disk.js";
import { GamePort } from "./game-port.js";
import { DECLARED } from "./game-shapes.js";
import { forgetWords, useWords } from "./game-words.js";

/**
 * @import { ToPage } from "../../bridge/messages.js"
 * @import { Game } from "../../common/types.js"
 * @import { GameScreen } from "../../game/screen.js"
 * @import { Sandbox } from "../sandbox/sandbox.js"
 * @import { Inspector } from "./inspector.js"
 * @import { KeptDeal } from "./deal.js"
 *
 * @typedef {{name: string, facts: object}} Job one that plays a game on the game screen
 *
 * @typedef {object} Audience
 * @property {(words: string) => void} onComplaint A text or a sound is missing.
 * @property {(words: string) => void} onRefused The game will not start.
 */

const nothing = () => {};
/** @type {import("../../store/player-store.js").Store} */
const FORGETFUL_STORE = {
  readSave: () => null,
  takeUpSave: () => null,
  writeSave: nothing,
  setSaveAside: nothing,
  putAway: () => null,
  shelf: () => [],
  takeBack: nothing,
  addScore: nothing,
  countRound: nothing,
  placingOf: () => null,
  rename: nothing,
};

/** The site has only the icons that it uses. A button with any other gets its label, or a circle. @param {Game} game */
function withKnownIcons(game) {
  const isKnown = (/** @type {string | null | undefined} */ name) => !name || byId(`icon-${name}`) !== null;
  return {
    ...game,
    controls: game.controls.map((control) => (isKnown(control.icon) ? control : { ...control, icon: null })),
    options: game.options.map((option) => (isKnown(option.icon) ? option : { ...option, icon: "circle" })),
  };
}

export class GameStage {
  element = el("div", { class: "game-stage" });
  #screen;
  #inspector;
  #audience;
  #section = byId("game");
  #canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  /** Puts the screen back as it was borrowed. @type {(() => void) | null} */
  #giveBack = null;
  #help;
  #hasLeft = false;
  /** One snapshot is asked for at a time. @type {Promise<void> | null} */
  #asking = null;
  #isStale = false;
  /** @type {Set<string>} */
  #picturesChosen = new Set();

  /** @param {GameScreen} screen @param {Inspector} inspector @param {Audience} audience */
  constructor(screen, inspector, audience) {
    this.#inspector = inspector;
    this.#screen = screen;
    this.#audience = audience;
    this.#help = button("help", icon("circle-help"), t("page.help"), screen.commands.help, "quiet bare");
  }

  /**
   * @param {Sandbox} box @param {{game: string, files: Map<string, string | Uint8Array>}} project
   * @param {KeptDeal} deal @param {Job} job
   */
  begin(box, project, deal, job = { name: "game", facts: {} }) {
    let isDeclared = false;
    this.#inspector.listenTo(box);
    box.on("declared", DECLARED, ({ game: declared, texts, sounds }) => {
      if (isDeclared) return;
      isDeclared = true;
      const game = withKnownIcons({ ...declared, id: project.game });
      this.element.classList.toggle("with-options", game.options.length > 0);
      useWords(game, texts);
      addSounds(
        Object.fromEntries(Object.entries(sounds).map(([name, sound]) => [`${game.id}.${name}`, sound])),
      );
      this.#borrow();
      const port = new GamePort(box, this.#picturesChosen, (message) => this.#follow(message, deal));
      this.#open(game, new Line(port, nothing), deal);
    });
    box.start(job.name, { ...job.facts, game: project.game, language }, filesOnDisk(project));
  }

  /** @param {ImageData} picture */
  draw(picture) {
    if (!this.#giveBack) return;
    const { width, height } = picture;
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      Object.assign(this.#canvas, { width, height });
    this.#canvas.getContext("2d")?.putImageData(picture, 0, 0);
  }

  /** The last picture stays. */
  end() {
    this.#screen.close();
    this.#section.inert = this.#giveBack !== null;
    this.#help.remove();
    this.#inspector.clear();
    this.#inspector.buttons.remove();
    document.removeEventListener("focusin", this.#pauseIfLeft);
    complainTo(console.error);
    forgetWords();
    addSounds({});
  }

  close() {
    this.end();
    this.#giveBack?.();
    this.#giveBack = null;
  }

  #borrow() {
    const section = this.#section;
    if (!this.#giveBack) {
      const neighbour = section.previousElementSibling;
      // The page's own Python believes that the canvas has the size that it last gave it.
      const { width, height } = this.#canvas;
      this.#giveBack = () => {
        Object.assign(this.#canvas, { width, height });
        neighbour?.after(Object.assign(section, { hidden: true, inert: false }));
      };
      this.element.append(section);
    }
    Object.assign(section, { hidden: false, inert: false });
    byId("stage").append(this.#inspector.buttons);
    byId("bar-tools").prepend(this.#help);
    document.addEventListener("focusin", this.#pauseIfLeft);
    complainTo(this.#audience.onComplaint);
  }

  /** @param {Game} game @param {Line} line @param {KeptDeal} deal */
  #open(game, line, deal) {
    /** @param {import("../../common/errors.js").PageError} refusal */
    const onProblem = (refusal) => {
      if (!deal.simplify()) return this.#audience.onRefused(say(refusal));
      notify(say(refusal));
      this.#open(game, line, deal);
    };
    const surroundings = {
      onReady: nothing,
      onFinished: nothing,
      onOwnDeal: nothing,
      reopen: nothing,
      onProblem,
    };
    this.#screen.expect(game, line, FORGETFUL_STORE, surroundings);
    this.#screen.open(deal.linkFor(game), false);
    focusBoard();
  }

  /** @param {ToPage} message @param {KeptDeal} deal */
  #follow(message, deal) {
    if (message.type === "status") {
      // The inspector shows the round itself, and not a recording of it.
      if (message.phase !== "paused" || message.can.stop_watching) this.#inspector.resume();
      else this.#inspector.pause(!this.#screen.visit?.game.turns, !this.#hasLeft);
    }
    if (!["status", "moves", "configured", "save"].includes(message.type)) return;
    this.#isStale = true;
    this.#asking ??= this.#takeSnapshots(deal).finally(() => {
      this.#asking = null;
    });
  }

  /** Keeps the page's snapshot fresh, and the deal with it. @param {KeptDeal} deal */
  async #takeSnapshots(deal) {
    while (this.#isStale) {
      this.#isStale = false;
      const { visit } = this.#screen;
      const snapshot = await visit?.ask({ type: "snapshot" });
      if (snapshot && visit?.status) deal.keep(visit.game, visit.status.options, snapshot);
    }
  }

  /** Pieces must not go on falling while the student types. @param {Event} event */
  #pauseIfLeft = ({ target }) => {
    this.#hasLeft = !(/** @type {Element} */ (target).closest("#game"));
    // The screen itself sees to a dialog.
    if (this.#hasLeft && !byId("dialog").hasAttribute("open")) this.#screen.tell({ type: "blur" });
  };
}
