/** Turns keys into controls and commands. Tab and the browser's own shortcuts pass untouched. */

import { byId } from "../common/dom.js";
import { applies } from "../common/games.js";
import { keyNames } from "../common/key-names.js";
import { focusBoard } from "./focus.js";

/** @import { GameScreen } from "./screen.js" */

/** @type {Record<string, "help" | "new" | "pause" | "menu" | "hint" | "undo" | "redo">} */
const SHORTCUTS = {
  F1: "help",
  F2: "new",
  "Alt+r": "new",
  F3: "pause",
  Escape: "pause",
  "Alt+x": "menu",
  h: "hint",
  "Ctrl+z": "undo",
  "Ctrl+y": "redo",
  "Ctrl+Shift+z": "redo",
};

/** @param {KeyboardEvent} event @param {string[]} names whether the focused element has its own use for this key */
function belongsToPage(event, [name = ""]) {
  const target = /** @type {Element} */ (event.target);
  // Beside an editor, the game has only the keys that are pressed in it.
  if (byId("workshop").contains(byId("game")) && !byId("game").contains(target)) return true;
  // In a text box, Alt with a letter may be typing.
  if (target.closest("input, select, textarea")) return !/^(F\d|Alt\+)/.test(name) || event.key > "~";
  return /^(Enter|Space)$/.test(name) && target.closest("button, a, summary") !== null;
}

/** @param {GameScreen} screen */
export function watchKeyboard(screen) {
  const { commands } = screen;
  /** @type {Map<string, string>} the control that each held key pressed */
  const held = new Map();

  /** @param {KeyboardEvent} event @param {string} name @returns {(() => unknown) | null} what the key of that name does now */
  function actionOf(event, name) {
    if (!screen.visit?.status) return null;
    const { game, status } = screen.visit;
    const control = game.controls.find((each) => each.keys.includes(name) && applies(each, status.options));
    const toggle = game.options.find((each) => each.keys?.includes(name) && applies(each, status.options));
    if (control) return () => hold(event.code, control.name);
    if (toggle) return () => commands.flip(toggle.name);
    if (status.phase !== "playing" && /^(Enter|Space)$/.test(name)) return commands.resume;
    return SHORTCUTS[name] ? commands[SHORTCUTS[name]] : null;
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    // A Mac says nothing of the keys that are let go while Cmd is down.
    if (event.key === "Meta") return releaseAll();
    // A browser that fills in a form sends key events with no key.
    if (event.key === undefined || byId("dialog").hasAttribute("open")) return;
    const names = keyNames(event);
    const act = names.map((name) => actionOf(event, name)).find(Boolean);
    if (!act || belongsToPage(event, names)) return;
    event.preventDefault();
    // Real-time games repeat keys by their own tick, and nothing else but a cursor or undo should repeat at all.
    if (!event.repeat || (screen.visit?.game.turns && /^(Arrow|Ctrl)/.test(names[0]))) act();
  }

  /** @param {string} code @param {string} name */
  function hold(code, name) {
    focusBoard();
    held.set(code, name);
    commands.press(name, true);
  }

  /** @param {string} code */
  function release(code) {
    const name = held.get(code);
    held.delete(code);
    if (name && ![...held.values()].includes(name)) commands.press(name, false);
  }

  function releaseAll() {
    for (const code of held.keys()) release(code);
  }

  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", (event) => (event.key === "Meta" ? releaseAll() : release(event.code)));
  const board = byId("board");
  board.addEventListener("keyup", (event) => board.classList.toggle("tabbed-to", event.key === "Tab"));
  board.addEventListener("blur", () => board.classList.remove("tabbed-to"));
  addEventListener("blur", releaseAll);
}
