/** Physical keys, so that every layout plays alike. Tab and the browser's own shortcuts pass untouched. */
import { commands } from "./commands.js";
import { byId } from "./dom.js";
import { tell } from "./engine.js";
import { applies } from "./games.js";
import { table } from "./table.js";

/** @type {Record<string, keyof typeof commands>} */
const SHORTCUTS = {
  F1: "help",
  F2: "new",
  "Alt+KeyR": "new",
  F3: "pause",
  Escape: "pause",
  "Alt+KeyX": "menu",
  KeyH: "hint",
  "Ctrl+KeyZ": "undo",
  "Ctrl+KeyY": "redo",
  "Ctrl+Shift+KeyZ": "redo",
};

/** @type {Map<string, string>} the control that each held key pressed */
const held = new Map();

/** @param {KeyboardEvent} event */
function chord(event) {
  const hasControl = event.ctrlKey || event.metaKey;
  return [hasControl && "Ctrl", event.altKey && "Alt", hasControl && event.shiftKey && "Shift", event.code]
    .filter(Boolean)
    .join("+");
}

/** @param {KeyboardEvent} event whether the focused element has its own use for this key */
function belongsToPage(event) {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("input, select, textarea")) return !/^(F\d|Alt\+)/.test(chord(event));
  return /^(Enter|NumpadEnter|Space)$/.test(event.code) && target.closest("button, a, summary") !== null;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { game, status } = table;
  if (!game || !status || byId("dialog").hasAttribute("open") || belongsToPage(event)) return;
  const keys = chord(event);
  const control = game.controls.find((each) => each.keys.includes(keys) && applies(each, status.options));
  const toggle = game.options.find((each) => each.keys?.includes(keys) && applies(each, status.options));
  const isStartKey = status.phase !== "playing" && /^(Enter|Space)$/.test(keys);
  if (!control && !toggle && !SHORTCUTS[keys] && !isStartKey) return;
  event.preventDefault();
  // Real-time games repeat keys by their own tick, and nothing else but a cursor or undo should repeat at all.
  if (event.repeat && !(game.turns && /Arrow|Ctrl/.test(keys))) return;
  if (control) {
    byId("board").focus({ preventScroll: true });
    held.set(event.code, control.name);
    tell("control", { name: control.name, down: true });
  } else if (toggle) commands.flip(toggle.name);
  else if (isStartKey) tell("resume");
  else commands[SHORTCUTS[keys]]("");
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  const name = held.get(event.code);
  held.delete(event.code);
  if (name && ![...held.values()].includes(name)) tell("control", { name, down: false });
}

export function watchKeyboard() {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp);
  const board = byId("board");
  board.addEventListener("keyup", (event) => board.classList.toggle("tabbed-to", event.code === "Tab"));
  board.addEventListener("blur", () => board.classList.remove("tabbed-to"));
  addEventListener("blur", () => held.clear());
}
