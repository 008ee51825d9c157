/** The game screen. It shows one visit at a time, over whichever line and store that visit is given. */
import { byId } from "../common/dom.js";
import { PageError } from "../common/errors.js";
import { extras } from "../common/extras.js";
import { defaultOptions } from "../common/games.js";
import { announce, callOut, forgetAnnouncements, notify } from "../common/notices.js";
import { isFramed } from "../common/routes.js";
import { say, t } from "../common/texts.js";
import { loadPicture, watchPictures } from "../pictures/pictures.js";
import { ownOptions } from "../store/own-options.js";
import { settings } from "../store/settings.js";
import { Commands } from "./commands.js";
import { Curtain } from "./curtain.js";
import { Display } from "./display.js";
import { focusBoard } from "./focus.js";
import { watchKeyboard } from "./keyboard.js";
import { MoveList } from "./move-list.js";
import { watchPointer } from "./pointer.js";
import { buildReadings, showReadings } from "./readings.js";
import { ResultCard } from "./result.js";
import { loadSounds, playSound, prepareSound, setMusic } from "./sound.js";
import { Toolbar } from "./toolbar.js";
import { Visit } from "./visit.js";

/**
 * @import { Line } from "../bridge/line.js"
 * @import { Finished, Status, ToPage } from "../bridge/messages.js"
 * @import { Game } from "../common/types.js"
 * @import { Store } from "../store/player-store.js"
 * @import { Save } from "../store/saves.js"
 * @import { Audience, Order } from "./visit.js"
 *
 * @typedef {object} Surroundings What the screen needs of the page round it.
 * @property {(game: Game, score: number) => void} onReady
 * @property {(game: Game, ending: Finished) => void} onFinished
 * @property {() => void} onOwnDeal The round is no longer the link's.
 * @property {(error: PageError) => void} onProblem
 * @property {(game: Game) => void} reopen Come to the game anew, with no link.
 *
 * @typedef {object} Companion A part of the screen that comes with the extras.
 * @property {(visit: Visit | null) => void} show Called whenever anything may have changed.
 * @property {(message: ToPage) => void} [hear] Given each message that only companions have a use for.
 */

export class GameScreen {
  /** @type {Record<string, string>} what the present game was opened with */
  #link = {};
  /** @type {Visit | null} one that has failed stays, so that there can be a way on from it */
  visit = null;
  hasFailed = false;
  /** @type {Commands} */
  commands = new Commands(this);
  /** @param {Order} order */
  tell = (order) => this.visit?.tell(order);
  #surroundings;
  #display = new Display(this.tell);
  #moveList = new MoveList(this.tell);
  #toolbar = new Toolbar(this.commands);
  #curtain = new Curtain(this.commands);
  #result = new ResultCard(this.commands);
  /** @type {HTMLElement | undefined} */
  #takeBackOffer;
  /** @type {Companion[] | undefined} */
  #companions;

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    this.#surroundings = surroundings;
    watchKeyboard(this);
    watchPointer(this);
    prepareSound();
    watchPictures(() => this.visit?.game, this.commands.newGame);
    const lookAway = () => this.tell({ type: "blur" });
    addEventListener("blur", lookAway);
    // A closing tab runs no later task, so only a Python on the main thread gets this last save in.
    addEventListener("pagehide", lookAway);
    document.addEventListener("visibilitychange", () => document.hidden && lookAway());
    document.addEventListener("igroteka:settings", () => this.#render());
    document.addEventListener("igroteka:dialog-opened", () => this.tell({ type: "cover" }));
    document.addEventListener("igroteka:dialog-closed", () => {
      this.tell({ type: "uncover" });
      if (this.visit?.status && document.activeElement?.id !== "typed") focusBoard();
    });
  }

  /** The game counts as loading from now. `open` it once its words have come.
   * @param {Game} game @param {Line} line @param {Store} store @param {Surroundings} [surroundings] if not the page's own */
  expect(game, line, store, surroundings = this.#surroundings) {
    this.close();
    this.visit = new Visit(game, line, store, this.#audience(game, surroundings));
  }

  /** @param {Record<string, string>} link @param {boolean} isReturn as for `Visit.open` */
  async open(link, isReturn) {
    const { visit } = this;
    this.#link = link;
    this.relabel();
    loadSounds();
    await visit?.open({ ...ownOptions(visit.game), ...link }, isReturn, () =>
      this.#display.fitTo(visit.game),
    );
  }

  close() {
    this.visit?.leave();
    this.visit = null;
    this.hasFailed = false;
    this.#takeBackOffer?.remove();
    forgetAnnouncements();
    this.#showCompanions();
    setMusic(null);
  }

  fail() {
    this.visit?.leave();
    this.hasFailed = true;
    setMusic(null);
  }

  /** Go on with another save in place of the present one, which is shelved.
   * @param {Save | null} save one from the shelf, or none for a new deal */
  async reopenWith(save) {
    const { visit } = this;
    if (!visit) return;
    // Or the last save of the round that is being left would land on top.
    await visit.leave();
    if (save) visit.store.takeBack(visit.game.id, save);
    else visit.store.putAway(visit.game.id);
    if (visit === this.visit) this.#surroundings.reopen(visit.game);
  }

  /** Make the screen afresh, for a new game or language. */
  relabel() {
    if (!this.visit) return;
    const { game, status, store } = this.visit;
    const asked = Object.keys(this.#link).length ? this.#link : store.readSave(game.id)?.round?.options;
    byId("board").setAttribute("aria-label", t("page.board", { title: t(`${game.id}.title`) }));
    buildReadings(game, { ...defaultOptions(game), ...asked });
    this.#moveList.build(game, status === null);
    this.#render();
  }

  /** The contract's `window.igroteka.snapshot()`. Python on the main thread answers in time; any other is a step behind. */
  snapshot() {
    const { visit } = this;
    visit?.ask({ type: "snapshot" });
    const idle = this.hasFailed ? "error" : visit ? "loading" : "ready";
    const { phase, moves, score, position } = visit?.snapshot ?? {
      phase: idle,
      moves: 0,
      score: 0,
      position: null,
    };
    return { game: visit?.game.id ?? null, phase, moves, score, position };
  }

  #render() {
    if (!this.visit) return;
    const { game, status } = this.visit;
    byId("game").dataset.phase = status?.phase ?? "loading";
    showReadings(game, status, this.commands);
    this.#toolbar.show(game, status);
    this.#curtain.show(game, status);
    this.#result.show(this.visit);
    this.#showCompanions();
    setMusic(status?.phase === "playing" && status.options.music && settings.sound ? game.music : null);
  }

  #showCompanions() {
    for (const companion of this.#companions ?? []) companion.show(this.visit);
  }

  /** The game is playable without them, so a failed download only waits for the next game. */
  async #inviteCompanions() {
    const offered = await extras().catch(() => null);
    this.#companions ??= offered?.companionsOf(this);
    this.#showCompanions();
  }

  /** @param {Game} game @param {Surroundings} surroundings @returns {Audience} */
  #audience(game, { onReady, onFinished, onOwnDeal, onProblem }) {
    let isLoading = true;
    const passOn = (/** @type {ToPage} */ message) => {
      for (const companion of this.#companions ?? []) companion.hear?.(message);
    };
    return {
      grids: passOn,
      cells: passOn,
      answer: passOn,
      status: (status) => {
        this.#render();
        if (isLoading) this.#greet(game, status, onReady);
        isLoading = false;
      },
      moves: (moves) => this.#moveList.show(moves),
      review: passOn,
      dealt: ({ from_link, is_sequel }, interrupted) => {
        this.#offerToTakeBack(is_sequel ? null : interrupted);
        if (!from_link) onOwnDeal();
      },
      finished: (ending) => onFinished(game, ending),
      picture: ({ name }) => this.#fetchPicture(name),
      sound: ({ name }) => playSound(name),
      callout: ({ text, at: [x, y] }) => callOut(say(text), x, y),
      announce: ({ text }) => announce(say(text)),
      notify: ({ text }) => notify(say(text)),
      refused: ({ text }) => onProblem(new PageError(text.key, text.values)),
      crashed: ({ details }) => onProblem(new PageError("page.crashed", {}, details)),
    };
  }

  /** @param {Game} game @param {Status} status the first @param {Surroundings["onReady"]} onReady */
  async #greet(game, status, onReady) {
    if (!isFramed && !status.offer) focusBoard();
    this.#inviteCompanions();
    const snapshot = await this.visit?.ask({ type: "snapshot" });
    if (snapshot) onReady(game, snapshot.score);
  }

  /** @param {Save | null} save */
  #offerToTakeBack(save) {
    this.#takeBackOffer?.remove();
    if (!save) return;
    const offer = { name: "take-back", label: t("page.take_back"), act: () => this.reopenWith(save) };
    this.#takeBackOffer = notify(t("page.replaced"), offer);
  }

  /** @param {string} name */
  async #fetchPicture(name) {
    const { visit } = this;
    try {
      const { width, height, pixels } = await loadPicture(name);
      visit?.tell({ type: "picture", name, size: [width, height] }, pixels);
    } catch (error) {
      if (!visit?.hasLeft) notify(say(PageError.from(error)));
      visit?.tell({ type: "picture", name, size: null });
    }
  }
}
