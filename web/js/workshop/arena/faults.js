/** Why bots lost by their own doing. The same fault in many games is told once. */
import { el, fill, setText } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { adviceParts } from "../output/report.js";
import { watchButton } from "./game-list.js";
import { faultWords } from "./wording.js";

/**
 * @import { Fault } from "./engine/bot.js"
 * @import { Played, Results } from "./results.js"
 */

/** The reason, and the bot's own line. @param {Fault} fault @param {number} seconds the time for a move */
export function faultNote(fault, seconds) {
  const { kind, report } = fault;
  const code = (/** @type {string} */ text) => el("code", { translate: "no" }, text);
  const advice = kind === "crash" && report ? adviceParts(report) : [];
  return el(
    "div",
    { class: "arena-fault" },
    el("p", {}, faultWords(fault, seconds)),
    advice.length > 0 && el("p", {}, ...advice.map((part, at) => (at % 2 ? code(part) : part))),
    report?.file &&
      report.line !== null &&
      el(
        "p",
        { class: "arena-line" },
        el("span", {}, t("output.place", report)),
        code(report.excerpt?.join("").trim() ?? ""),
      ),
  );
}

export class FaultList {
  #list = el("ul", { class: "arena-list" });
  #none = el("p", {}, t("arena.no_faults"));
  element = el("div", {}, this.#none, this.#list);
  /** @type {Map<string, {count: number, counter: HTMLElement}>} by bot, kind and line */
  #told = new Map();
  #read = 0;
  #results;
  #watch;

  /** @param {Results} results @param {(played: Played) => void} watch */
  constructor(results, watch) {
    this.#results = results;
    this.#watch = watch;
  }

  draw() {
    const { games } = this.#results;
    for (; this.#read < games.length; this.#read++) this.#tell(games[this.#read]);
    this.#none.hidden = this.#told.size > 0;
  }

  /** @param {Played} played */
  #tell(played) {
    const { fault, names } = played;
    if (!fault) return;
    const name = names[fault.side];
    const key = JSON.stringify([name, fault.kind, fault.report?.type, fault.report?.line]);
    const told = this.#told.get(key) ?? { count: 0, counter: el("small") };
    told.count += 1;
    setText(told.counter, t("arena.in_games", { n: told.count }));
    if (this.#told.has(key)) return;
    this.#told.set(key, told);
    const who = el("p", {}, el("b", { translate: "no" }, this.#results.titleOf(name)), " ", told.counter);
    const item = el("li", { "data-bot": name });
    fill(
      item,
      el("div", {}, who, faultNote(fault, this.#results.secondsAllowed)),
      watchButton(played, this.#watch),
    );
    const kin = [...this.#list.children].filter((each) => each.getAttribute("data-bot") === name);
    this.#list.insertBefore(item, kin.at(-1)?.nextSibling ?? null);
  }
}
