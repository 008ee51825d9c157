/** Turns keys into controls and commands. Tab and the browser's own shortcuts pass untouched. */

import { byId } from "../common/dom.js";
import { applies } from "../common/games.js";
import { keyNames } from "../common/key-names.js";
import { keysOf, usesOf } from "./bindings.js";
import { focusBoard } from "./focus.js";

/** @import { Use } from "./bindings.js" */
/** @import { GameScreen } from "./screen.js" */

/** @param {KeyboardEvent} event @param {string[]} names whether the focused element has its own use for this key */
function belongsToPage(event, [name = ""]) {
  const target = /** @type {Element} */ (event.target);
  // Beside an editor, the game has only the keys that are pressed in it.
  if (byId("workshop").contains(byId("game")) && !byId("game").contains(target)) return true;
  // In a text box, Alt with a letter may be typing.
  if (target.closest("input, select, textarea")) return !/^(F\d|Alt\+)/.test(name) || event.key > "~";
  return /^(Enter|Space|Shift)$/.test(name) && target.closest("button, a, summary") !== null;
}

/** @param {GameScreen} screen */
export function watchKeyboard(screen) {
  const { commands } = screen;
  /** @type {Map<string, string>} the control that each held key pressed */
  const held = new Map();

  /** @param {KeyboardEvent} event @param {Use} use */
  function act({ code }, { kind, name }) {
    if (kind === "control") hold(code, name);
    else if (kind === "option") commands.flip(name);
    else commands[/** @type {"new"} */ (name)]();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    // A Mac says nothing of the keys that are let go while Cmd is down.
    if (event.key === "Meta") return releaseAll();
    // A browser that fills in a form sends key events with no key.
    if (event.key === undefined || byId("dialog").hasAttribute("open")) return;
    if (!screen.visit?.status) return;
    const { game, status } = screen.visit;
    const names = keyNames(event);
    const uses = usesOf(game).filter((each) => applies(each, status.options));
    const [use] = names.flatMap((name) => uses.filter((each) => keysOf(each).includes(name)));
    const resumes = status.phase !== "playing" && /^(Enter|Space)$/.test(names[0]);
    if (!(use || resumes) || belongsToPage(event, names)) return;
    event.preventDefault();
    // Real-time games repeat keys by their own tick, and nothing else but a cursor or undo should repeat at all.
    if (event.repeat && !(game.turns && /^(Arrow|Ctrl)/.test(use?.keys[0]))) return;
    if (use) act(event, use);
    else commands.resume();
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
