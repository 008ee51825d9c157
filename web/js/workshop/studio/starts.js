/** What `#/studio` shows before there is a project: the ways to begin. */

import { button, el, icon } from "../../common/dom.js";
import { games } from "../../common/games.js";
import { currentRoute, hashOf } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { keepingBanner } from "../work/controls.js";

/** @param {string} kind @param {SVGElement} picture @param {(kind: string) => void} onChosen */
function card(kind, picture, onChosen) {
  return el(
    "button",
    { type: "button", class: "card", "data-name": `start-${kind}`, onclick: () => onChosen(kind) },
    el("span", { class: "start-picture" }, picture),
    el("b", {}, t(`studio.start.${kind}.title`)),
    el("span", {}, t(`studio.start.${kind}.about`)),
  );
}

function exercisesLink() {
  const attributes = { class: "button", "data-name": "exercises", href: hashOf({ path: ["exercises"] }) };
  return el("a", attributes, icon("list-checks"), t("page.exercises"));
}

/** @param {string[]} botGames @param {(game: string) => void} onChosen */
function botChoice(botGames, onChosen) {
  const buttons = botGames.map((id) =>
    button(`start-bot-${id}`, icon("bot"), t(`${id}.title`), () => onChosen(id)),
  );
  const arena = { class: "button quiet", "data-name": "arena", href: hashOf({ path: ["arena"] }) };
  return [
    el("h3", {}, t("studio.start.or_bot")),
    el(
      "div",
      { class: "row" },
      ...buttons,
      !currentRoute().embed && el("a", arena, icon("swords"), t("arena.title")),
    ),
  ];
}

/**
 * @param {object} ways
 * @param {(kind: string) => void} ways.onChosen given a starter's name
 * @param {string[]} ways.botGames
 * @param {(game: string) => void} ways.onBotChosen
 * @param {(HTMLElement | false)[]} ways.otherWays
 */
export function starts({ onChosen, botGames, onBotChosen, otherWays }) {
  // A double click must not make two projects.
  const once = (/** @type {(choice: string) => void} */ act) => (/** @type {string} */ choice) => {
    screen.inert = true;
    act(choice);
  };
  const choose = once(onChosen);
  // A frame has no way back from one of these.
  const links = (currentRoute().embed ? [] : games).map(({ id }) =>
    el("li", {}, el("a", { href: hashOf({ path: [id, "edit"] }) }, t(`${id}.title`))),
  );
  const screen = el(
    "div",
    { class: "starts" },
    keepingBanner(),
    el("h2", {}, t("studio.start.question")),
    el(
      "div",
      { class: "start-cards" },
      card("program", icon("shapes"), choose),
      card("turns", icon("dices"), choose),
      card("real-time", icon("joystick"), choose),
    ),
    el("div", { class: "row" }, ...otherWays, !currentRoute().embed && exercisesLink()),
    ...(botGames.length ? botChoice(botGames, once(onBotChosen)) : []),
    links.length > 0 && el("h3", {}, t("studio.start.or_change")),
    links.length > 0 && el("ul", {}, ...links),
  );
  return screen;
}
