/** The readings and the headline. */

import { button, byId, el, fill, icon, setText } from "../common/dom.js";
import { applies } from "../common/games.js";
import { say, t } from "../common/texts.js";
import { thenFocusBoard } from "./focus.js";

/**
 * @import { Plate, Status } from "../bridge/messages.js"
 * @import { Game, Options } from "../common/types.js"
 * @import { Commands } from "./commands.js"
 */

/** @type {Map<string, boolean>} Measuring lays the whole page out, and the same headlines keep coming back. */
const needMoreRoom = new Map();
new ResizeObserver(() => needMoreRoom.clear()).observe(byId("headline"));

/** @param {Game} game @param {Options} expected the options that are likely, until Python tells */
export function buildReadings(game, expected) {
  const span = (/** @type {string} */ name, text = "") => el("span", { class: name }, text);
  const build = (/** @type {string} */ name) =>
    /^side\d$/.test(name)
      ? el(
          "div",
          { class: "plate", "data-field": name },
          ...["dot", "name", "detail", "figure"].map((part) => span(part)),
        )
      : el(
          "div",
          {
            class: "field",
            "data-field": name,
            hidden: !applies({ needs: game.statusNeeds[name] ?? {} }, expected),
          },
          span("name", t(`${game.id}.status.${name}`)),
          span("figure", "–"),
        );
  fill(byId("fields"), ...game.status.map(build));
  needMoreRoom.clear();
}

/** @param {HTMLElement} element @param {Plate} plate */
function showPlate(element, plate) {
  const [dot, name, detail, figure] = /** @type {HTMLElement[]} */ ([...element.children]);
  dot.style.backgroundColor = plate.colour;
  setText(name, say(plate.name));
  setText(detail, [plate.clock, say(plate.player)].filter(Boolean).join(" · "));
  setText(figure, say(plate.figure));
  element.classList.toggle("brief", !detail.textContent);
  element.setAttribute("aria-current", String(plate.active));
}

/**
 * Words that need more than the room kept for them are set smaller, so that the board stays put.
 * @param {HTMLElement} element @param {string} words
 */
function fitWords(element, words) {
  if (element.textContent === words) return;
  element.textContent = words;
  if (!needMoreRoom.has(words)) {
    element.classList.remove("long");
    const room = Number.parseFloat(getComputedStyle(element).minHeight);
    needMoreRoom.set(words, room > 0 && element.offsetHeight > room + 1);
  }
  element.classList.toggle("long", needMoreRoom.get(words));
}

/** Where only the computer could go on, a button stands in place of the words.
 * @param {Status | null} status @param {Commands} commands */
function showHeadline(status, commands) {
  const headline = byId("headline");
  if (!status?.can.play_on) fitWords(headline, say(status?.headline));
  else if (headline.textContent !== t("page.play_on"))
    fill(headline, button("play-on", icon("play"), t("page.play_on"), thenFocusBoard(commands.playOn)));
}

/** @param {Game} game @param {Status | null} status @param {Commands} commands */
export function showReadings(game, status, commands) {
  showHeadline(status, commands);
  if (!status) return;
  game.status.forEach((name, index) => {
    const element = /** @type {HTMLElement} */ (byId("fields").children[index]);
    const value = status.readings[name];
    element.hidden = value == null;
    if (value && typeof value === "object" && "colour" in value) showPlate(element, value);
    else setText(element.children[1], say(value));
  });
}
