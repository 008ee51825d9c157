/** What `#/studio` shows before there is a project: three ways to begin. */

import { el, icon } from "../../common/dom.js";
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

/** @param {(kind: string) => void} onChosen given a starter's name @param {(HTMLElement | false)[]} otherWays */
export function starts(onChosen, otherWays) {
  // A double click must not make two projects.
  const choose = (/** @type {string} */ kind) => {
    screen.inert = true;
    onChosen(kind);
  };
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
    links.length > 0 && el("h3", {}, t("studio.start.or_change")),
    links.length > 0 && el("ul", {}, ...links),
  );
  return screen;
}
