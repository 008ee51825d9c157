/** The side of the arena on which bots are entered and the terms are set. */
import { button, el, fill, icon, setText } from "../../common/dom.js";
import { announce, notify } from "../../common/notices.js";
import { say, t } from "../../common/texts.js";
import { openInput } from "../work/controls.js";
import { explaining } from "../work/telling.js";
import { MOST_BOTS, readBots } from "./bot-files.js";
import { openOwnBots } from "./own-bots.js";
import { TermFields } from "./terms.js";
import { levelWords } from "./wording.js";

/**
 * @import { Found, Skipped } from "./bot-files.js"
 * @import { LineUp } from "./line-up.js"
 */

const MOST_NAMED = 3;
const MOST_SKIPPED_SHOWN = 20;

export class EntryPanel {
  /** Settles when all the files that were given have been entered. @type {Promise<unknown>} */
  reading = Promise.resolve();
  #lineUp;
  #heading = el("h2", { id: "arena-bots", tabindex: -1 });
  #list = el("ul", { class: "arena-entrants", "aria-labelledby": this.#heading.id });
  #skipped = el("div", { class: "arena-skipped", role: "status" });
  #clear = button("clear", null, t("arena.remove_all"), () => this.#remove(this.#lineUp.bots), "quiet");

  /** @param {{id: string, levels: string[]}} game @param {LineUp} lineUp */
  constructor(game, lineUp) {
    this.#lineUp = lineUp;
    this.terms = new TermFields(lineUp.terms, (changes) => lineUp.set(changes));
    const fromStudio = () => openOwnBots(game.id, (bot) => this.#enter([bot]));
    this.element = el(
      "div",
      { class: "arena-side stack" },
      el(
        "section",
        { class: "stack tight" },
        el("div", { class: "arena-heading" }, this.#heading, this.#clear),
        el(
          "div",
          { class: "row" },
          openInput((files) => this.#take(files)),
          button("own-bots", icon("pencil"), t("arena.from_studio"), fromStudio),
        ),
        this.#skipped,
        this.#list,
      ),
      this.#levels(game),
      this.terms.element,
    );
    lineUp.addEventListener("change", () => this.#draw());
    this.#draw();
  }

  /** @param {{id: string, levels: string[]}} game */
  #levels({ levels }) {
    const onchange = () =>
      this.#lineUp.set({ levels: boxes.filter((box) => box.checked).map((box) => box.value) });
    const boxes = levels.map((value) =>
      el("input", {
        type: "checkbox",
        name: "level",
        value,
        checked: this.#lineUp.levels.includes(value),
        onchange,
      }),
    );
    const labels = boxes.map((box) =>
      el("label", {}, box, el("span", {}, icon("check"), levelWords(box.value))),
    );
    return el(
      "fieldset",
      {},
      el("legend", {}, t("arena.levels")),
      el("div", { class: "choices" }, ...labels),
    );
  }

  #draw() {
    const { bots } = this.#lineUp;
    setText(this.#heading, t("arena.bots", { n: bots.length, most: MOST_BOTS }));
    this.#clear.hidden = bots.length < 2;
    const row = (/** @type {{name: string}} */ bot) =>
      el(
        "li",
        {},
        el("span", { translate: "no" }, bot.name),
        button("remove-bot", icon("x"), t("arena.remove", bot), () => this.#remove([bot]), "quiet bare"),
      );
    fill(this.#list, ...bots.map(row));
    this.#list.hidden = !bots.length;
  }

  /** @param {{name: string}[]} bots */
  #remove(bots) {
    const names = bots.map(({ name }) => name);
    const place = this.#lineUp.bots.findIndex(({ name }) => name === names[0]);
    const undo = this.#lineUp.remove(names);
    (this.#list.children[place]?.querySelector("button") ?? this.#heading).focus();
    notify(listed("arena.removed", names), { name: "undo", label: t("page.undo"), act: undo });
  }

  /** @param {File[]} files */
  #take(files) {
    const take = async () => {
      const { bots, skipped } = await readBots(files);
      this.#showSkipped(skipped);
      if (bots.length) await this.#enter(bots);
      else notify(skipped.length === 1 ? say(skipped[0].error) : t("arena.none_found"));
    };
    this.reading = this.reading.then(() => explaining(take));
  }

  /** @param {Found[]} found @param {boolean} [replaces] */
  #enter(found, replaces) {
    return explaining(async () => {
      const { added, replaced, undo } = this.#lineUp.enter(found, replaces);
      const keepBoth = () => {
        undo();
        const kept = new Set(this.#lineUp.bots.map(({ source }) => source));
        this.#enter(
          found.filter(({ source }) => !kept.has(source)),
          false,
        );
      };
      if (replaced.length)
        notify(listed("arena.replaced", replaced), {
          name: "keep-both",
          label: t("arena.keep_both"),
          act: keepBoth,
        });
      else if (added.length) announce(listed("arena.entered", added));
      else notify(t("arena.entered_before"));
    });
  }

  /** @param {Skipped[]} skipped */
  #showSkipped(skipped) {
    const rows = skipped
      .slice(0, MOST_SKIPPED_SHOWN)
      .map(({ path, error }) => el("li", {}, path.includes("/") && `${path}: `, say(error)));
    const summary = el("summary", {}, t("arena.skipped", { n: skipped.length }));
    fill(
      this.#skipped,
      rows.length > 0 && el("details", { open: rows.length <= MOST_NAMED }, summary, el("ul", {}, ...rows)),
    );
  }
}

/** @param {string} key @param {string[]} names */
function listed(key, names) {
  return t(key, {
    names: names.length > MOST_NAMED ? t("arena.many", { n: names.length }) : names.join(", "),
  });
}
