/** The dialog in which keys are changed. Each change holds at once. */
import { button, el, fill, icon } from "../../common/dom.js";
import { PageError } from "../../common/errors.js";
import { games } from "../../common/games.js";
import { keyNames } from "../../common/key-names.js";
import { currentRoute } from "../../common/routes.js";
import { say, t } from "../../common/texts.js";
import { openDialog } from "../../dialogs/dialog.js";
import { settings } from "../../store/settings.js";
import { bindingsOf, conditionOf, isChanged, ownActionsOf, PAGE_ACTIONS } from "./actions.js";
import { keyCatcher } from "./catcher.js";
import { actionLabel, askForLayout, keyLabel, keyWords, learnLetter, needsWords } from "./labels.js";
import { Rebinder } from "./rebinding.js";

/**
 * @import { Game } from "../../common/types.js"
 * @import { Action, Binding } from "./actions.js"
 */

class KeyEditor {
  #game;
  #rebinder;
  #lists = el("div");
  #report = el("p", { id: "keys-report", role: "status" }, t("keys.about"));
  /** The changes that the lists show. */
  #shown = "";

  /** @param {Game[]} known @param {Game} game the one to show first @param {boolean} mayChoose */
  constructor(known, game, mayChoose) {
    this.#game = game;
    this.#rebinder = new Rebinder(known);
    this.element = el(
      "div",
      { class: "key-editor" },
      mayChoose && this.#chooser(known),
      this.#lists,
      this.#report,
    );
    this.#show();
  }

  /** Another tab may have changed the keys. */
  catchUp() {
    if (this.#shown !== JSON.stringify(settings.keys)) this.#show();
  }

  /** @param {Game[]} known */
  #chooser(known) {
    const onchange = () => {
      this.#game = known[select.selectedIndex];
      this.#show();
    };
    const choices = known.map((game) =>
      el("option", { value: game.id, selected: game === this.#game }, t(`${game.id}.title`)),
    );
    const select = el("select", { name: "game", onchange }, ...choices);
    return el("label", { class: "line" }, el("span", {}, t("keys.game")), select);
  }

  /** The focus stays in its row, or its list. */
  #show() {
    this.#shown = JSON.stringify(settings.keys);
    const focused = document.activeElement?.closest(".key-editor [data-keys]")?.getAttribute("data-keys");
    const game = this.#game;
    fill(
      this.#lists,
      this.#list(game.id, t(`${game.id}.title`), ownActionsOf(game)),
      this.#list("page", t("keys.every_game"), PAGE_ACTIONS),
    );
    const part = [...this.#lists.querySelectorAll("[data-keys]")].find(
      (each) => each.getAttribute("data-keys") === focused,
    );
    /** @type {HTMLElement | null | undefined} */ (part?.querySelector('[data-name="add-key"]'))?.focus();
  }

  /** @param {string} name @param {string} title @param {Action[]} actions */
  #list(name, title, actions) {
    const reset = () => this.#reset(actions, title);
    return el(
      "section",
      { "data-keys": name },
      el("h3", {}, title),
      ...actions.map((action) => this.#row(action)),
      !actions.length && el("p", {}, t("keys.no_actions")),
      actions.some(isChanged) &&
        button("reset-keys", icon("rotate-ccw"), t("keys.reset", { what: title }), reset),
    );
  }

  /** @param {Action} action */
  #row(action) {
    const label = actionLabel(action);
    const bindings = bindingsOf(action);
    const add = button(
      "add-key",
      icon("plus"),
      t("keys.add", { action: label }),
      () => this.#listen(action, add),
      "bare",
    );
    const reset = () => this.#reset([action], label);
    const conditions = bindings.map((binding) => {
      const needs = conditionOf(action, binding);
      const key = keyLabel(binding.names[0]);
      return needs && el("small", {}, t("keys.only_with", { key, options: needsWords(this.#game, needs) }));
    });
    return el(
      "div",
      { class: "key-row", role: "group", "aria-label": label, "data-keys": action.id },
      el("span", { class: "key-action" }, label, ...conditions),
      el(
        "div",
        { class: "row" },
        isChanged(action) &&
          button("reset-key", icon("rotate-ccw"), t("keys.reset", { what: label }), reset, "quiet bare"),
        ...bindings.map((binding) => this.#keyButton(action, binding)),
        !bindings.length && el("small", {}, t("keys.none")),
        add,
      ),
    );
  }

  /** @param {Action} action @param {Binding} binding */
  #keyButton(action, binding) {
    const [name] = binding.names;
    const words = { key: keyWords(name), action: actionLabel(action) };
    const onclick = (/** @type {MouseEvent} */ event) => {
      // By a double click's second half, another key has slid under the mouse.
      if (event.detail > 1) return;
      this.#rebinder.remove(action, binding);
      this.#tell(t("keys.removed", words));
    };
    const title = t("keys.remove", words);
    const attributes = { type: "button", class: "button key", "data-name": "remove-key", title, onclick };
    return el("button", { ...attributes, "aria-label": title }, el("kbd", {}, keyLabel(name)), icon("x"));
  }

  /** The catcher stands in the button's place, so nothing moves under a click that ends the wait.
   * @param {Action} action @param {HTMLElement} add */
  #listen(action, add) {
    const prompt = t("keys.press", { action: actionLabel(action) });
    let isWaiting = true;
    const onKey = (/** @type {KeyboardEvent} */ press) => {
      learnLetter(press);
      isWaiting = false;
      isWaiting = !this.#attempt(() => {
        const name = this.#rebinder.add(action, keyNames(press));
        return t("keys.added", { key: keyWords(name), action: actionLabel(action) });
      });
    };
    const catcher = keyCatcher(prompt, onKey, (by) => {
      if (!isWaiting) return;
      isWaiting = false;
      add.hidden = false;
      if (by !== "blur" || !document.hasFocus()) add.focus();
      // Chromium lets nothing remove an element in the middle of its own blur.
      queueMicrotask(() => catcher.remove());
      catcher.hidden = true;
      this.#tell(t(by === "Tab" ? "keys.tab" : "keys.unchanged"), by === "Tab");
    });
    add.after(catcher);
    catcher.focus();
    add.hidden = true;
    this.#tell(prompt);
  }

  /** @param {Action[]} actions @param {string} what */
  #reset(actions, what) {
    this.#attempt(() => {
      this.#rebinder.reset(actions);
      return t("keys.was_reset", { what });
    });
  }

  /** @param {() => string} change says what it did @returns {boolean} false if it was refused */
  #attempt(change) {
    try {
      this.#tell(change());
      return true;
    } catch (refusal) {
      if (!(refusal instanceof PageError)) throw refusal;
      this.#tell(say(refusal), true);
      return false;
    }
  }

  /** New elements each time, so that the same refusal is read out again. @param {string} words */
  #tell(words, isRefusal = false) {
    this.#report.classList.toggle("refusal", isRefusal);
    fill(this.#report, isRefusal && icon("ban"), el("span", {}, words));
  }
}

/** @type {KeyEditor | undefined} */
let editor;

/** @param {Game} [playing] the game on the screen, which in the Studio is the student's own version */
export async function openKeys(playing) {
  await askForLayout();
  const known = games.map((game) => (game.id === playing?.id ? playing : game));
  if (playing && !known.includes(playing)) known.unshift(playing);
  const isAlone = known.length === 1 || (Boolean(playing) && currentRoute().embed);
  editor = new KeyEditor(known, playing ?? known[0], !isAlone);
  openDialog(t("page.keys"), editor.element);
}

document.addEventListener("igroteka:settings", () => editor?.element.isConnected && editor.catchUp());
