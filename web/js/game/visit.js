/**
 * The page's side of one session, from opening a game to leaving it: what Python last said, the questions that
 * it has yet to answer, and what is kept of it. It touches no element.
 */

/**
 * @import { Heard, Line } from "../bridge/line.js"
 * @import { Configure, Configured, Dealt, Flip, Paste, Recorded, Snapshot, Status, ToPython, Transcribed } from "../bridge/messages.js"
 * @import { Game } from "../common/types.js"
 * @import { Store } from "../store/player-store.js"
 * @import { Save } from "../store/saves.js"
 *
 * @typedef {{snapshot: Snapshot, transcribe: Transcribed, recording: Recorded} & Record<(Configure | Flip | Paste)["type"], Configured>} Answers
 * @typedef {Exclude<ToPython["type"], "open" | "close" | keyof Answers>} Unanswered
 * @typedef {ToPython & {type: Unanswered}} Order a message that needs no answer
 * @typedef {Answers[keyof Answers]["type"] | "save" | "damaged" | "newer" | "taken_back" | "dealt"} HandledHere
 *
 * @typedef {{[Type in Exclude<Heard["type"], HandledHere>]: (message: Heard & {type: Type}) => void}
 *   & {dealt: (message: Dealt, interrupted: Save | null) => void}} Audience
 * Must have a handler for every other message. Once the player has left, it hears only `finished`.
 */

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {Heard} message @returns {message is Answers[keyof Answers]} */
const isAnswer = (message) => ["snapshot", "configured", "transcribed", "recorded"].includes(message.type);

export class Visit {
  /** @type {Status | null} null while the game loads, and once it is left */
  status = null;
  /** @type {Snapshot | null} the last that came */
  snapshot = null;
  hasLeft = false;
  #line;
  #audience;
  #hasLine = false;
  /** @type {Save[]} the shelved saves that Python was offered */
  #earlier = [];
  /** @type {((answer: any) => void)[]} Python answers in the order of asking */
  #askers = [];

  /** @param {Game} game @param {Line} line @param {Store} store @param {Audience} audience */
  constructor(game, line, store, audience) {
    this.game = game;
    this.store = store;
    this.#line = line;
    this.#audience = audience;
  }

  /**
   * @param {Record<string, string>} link
   * @param {boolean} isReturn the player expects the game that they left at this link, as after Back or Forward
   * @param {() => void} prepare tells Python what it must know first
   */
  async open(link, isReturn, prepare) {
    const { game, store } = this;
    // The last visit may have been to this very game, and its last save be still on the way.
    await this.#line.free;
    await this.#line.start();
    if (this.hasLeft) return;
    this.#line.take((message) => this.#hear(message));
    this.#hasLine = true;
    prepare();
    const earlier = isReturn ? store.shelf(game.id).filter((save) => !save.over) : [];
    this.#earlier = earlier;
    this.#line.send({
      type: "open",
      game: game.id,
      link,
      save: store.takeUpSave(game.id),
      earlier,
      seed: freshSeed(),
    });
  }

  /** @returns {Promise<void>} settles when the last save is stored */
  leave() {
    if (this.#hasLine) this.#line.send({ type: "close" });
    this.hasLeft = true;
    this.#hasLine = false;
    this.status = this.snapshot = null;
    for (const answer of this.#askers.splice(0)) answer(null);
    return this.#line.free;
  }

  /** @param {Order} order @param {Uint8Array} [pixels] */
  tell(order, pixels) {
    if (this.#hasLine) this.#line.send(order, pixels);
  }

  /**
   * The answer is null if the game is not running, or is left or crashes before it answers.
   * @template {ToPython & {type: keyof Answers}} Question
   * @param {Question} question
   * @returns {Promise<Answers[Question["type"]] | null>}
   */
  ask(question) {
    return new Promise((resolve) => {
      if (!this.status) return resolve(null);
      this.#askers.push(resolve);
      this.#line.send(question);
    });
  }

  /** What must be kept is kept, even if it comes after the player has left. @param {Heard} message */
  #hear(message) {
    const { game, store } = this;
    switch (message.type) {
      case "save":
        return store.writeSave(game.id, message.save);
      case "damaged":
      case "newer":
        return store.setSaveAside(game.id, message.type);
      case "taken_back":
        return store.takeBack(game.id, this.#earlier[message.place]);
      case "finished":
        if (message.count) store.countRound(game, message);
        if (message.record) store.addScore(game, message.options, message.result);
        return this.#audience.finished(message);
      case "dealt": {
        const interrupted = store.putAway(game.id);
        return this.hasLeft || this.#audience.dealt(message, interrupted);
      }
    }
    if (this.hasLeft) return;
    if (message.type === "status") this.status = message;
    if (message.type === "snapshot") this.snapshot = message;
    if (isAnswer(message)) return this.#askers.shift()?.(message);
    const handle = /** @type {(message: any) => void} */ (this.#audience[message.type]);
    handle(message);
  }
}
