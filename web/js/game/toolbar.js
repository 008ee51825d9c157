/** The buttons round the board, made from what the game declares. */

import { button, byId, fill, icon } from "../common/dom.js";
import { applies, defaultOptions } from "../common/games.js";
import { language, t } from "../common/texts.js";
import { focusBoard } from "./focus.js";

/**
 * @import { Status } from "../bridge/messages.js"
 * @import { Control, Game, Options } from "../common/types.js"
 * @import { Commands } from "./commands.js"
 */

/** @param {string} name @param {SVGElement} picture @param {string} label @param {() => unknown} act */
function tool(name, picture, label, act) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.detail) focusBoard();
    act();
  };
  return button(name, picture, label, onclick, "tool");
}

/** @param {Commands} commands @param {string} name */
function pressOnce(commands, name) {
  commands.press(name, true);
  commands.press(name, false);
}

/** A thumb button acts on going down, and can be held.
 * @param {Commands} commands @param {Game} game @param {Control} control */
function padButton(commands, game, { name, icon: picture }) {
  const onKeyboardClick = (/** @type {MouseEvent} */ event) =>
    event.detail === 0 && !("pointerType" in event && event.pointerType) && pressOnce(commands, name);
  const element = button(
    name,
    picture ? icon(picture) : null,
    t(`${game.id}.control.${name}`),
    onKeyboardClick,
    picture ? "bare" : "",
  );
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    focusBoard();
    element.setPointerCapture(event.pointerId);
    commands.press(name, true);
  });
  element.addEventListener("lostpointercapture", () => commands.press(name, false));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  return element;
}

/** @param {HTMLElement} element @param {SVGElement} picture @param {string} label */
function relabel(element, picture, label) {
  if (element.textContent === label) return;
  element.title = label;
  element.children[0].replaceWith(picture);
  element.children[1].textContent = label;
}

export class Toolbar {
  #commands;
  #builtFor = "";
  /** @type {Game | null} each run of a student's game declares it afresh */
  #game = null;

  /** @param {Commands} commands */
  constructor(commands) {
    this.#commands = commands;
  }

  /** @param {Game} game @param {Options} options */
  #build(game, options) {
    const commands = this.#commands;
    const controls = game.controls.filter((control) => control.place && applies(control, options));
    const toggles = game.options.filter(
      (option) => option.icon && option.place === "tools" && applies(option, options),
    );
    const signature = [language, ...[...controls, ...toggles].map((each) => each.name)].join();
    if (signature === this.#builtFor && game === this.#game) return;
    this.#game = game;
    this.#builtFor = signature;
    const at = (/** @type {string} */ place) => controls.filter((control) => control.place === place);
    const history = [
      tool("undo", icon("undo-2"), t("page.undo"), commands.undo),
      tool("redo", icon("redo-2"), t("page.redo"), commands.redo),
      tool("hint", icon("lightbulb"), t("page.hint"), commands.hint),
    ];
    const switches = toggles.map(({ name, icon: picture }) => {
      const element = tool(name, icon(picture ?? ""), t(`${game.id}.option.${name}`), () =>
        commands.flip(name),
      );
      element.dataset.option = name;
      return element;
    });
    const own = at("tools").map(({ name, icon: picture }) =>
      tool(name, picture ? icon(picture) : icon("circle"), t(`${game.id}.control.${name}`), () =>
        pressOnce(commands, name),
      ),
    );
    fill(byId("pad"), ...at("pad").map((control) => padButton(commands, game, control)));
    fill(
      byId("tools"),
      tool("new", icon("refresh-cw"), t("page.new"), commands.new),
      ...(game.turns ? history : []),
      tool("pause", icon("pause"), t("page.pause"), commands.pause),
      tool("options", icon("sliders-horizontal"), t("page.options"), commands.options),
      ...switches,
      ...own,
    );
  }

  /** @param {Game} game @param {Status | null} status */
  show(game, status) {
    this.#build(game, status?.options ?? defaultOptions(game));
    const isPaused = status?.can.resume === true;
    /** @type {Record<string, boolean | undefined>} */
    const can = { ...status?.can, pause: isPaused || status?.phase === "playing" };
    if (!game.turns && status?.phase === "over") for (const { name } of game.controls) can[name] = false;
    for (const element of /** @type {HTMLElement[]} */ ([...byId("tools").children])) {
      const { name = "", option } = element.dataset;
      // Not `disabled`, which would drop a keyboard user's focus when the last undo is used up.
      element.setAttribute("aria-disabled", String(!status || can[name] === false));
      if (option) element.setAttribute("aria-pressed", String(Boolean(status?.options[option])));
      if (name === "pause")
        relabel(
          element,
          isPaused ? icon("play") : icon("pause"),
          t(isPaused ? "page.resume_briefly" : "page.pause"),
        );
      if (name === "hint")
        relabel(
          element,
          can.follow ? icon("check") : icon("lightbulb"),
          t(can.follow ? "page.follow" : "page.hint"),
        );
    }
  }
}
