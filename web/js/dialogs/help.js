/** A game's rules and controls. */

import { el, emit, fill, icon } from "../common/dom.js";
import { findGame } from "../common/games.js";
import { withOwnLetters } from "../common/key-names.js";
import { currentRoute, hashOf } from "../common/routes.js";
import { paragraphs, t } from "../common/texts.js";
import { openDialog } from "./dialog.js";

/** @param {import("../common/types.js").Game} game */
export function openHelp(game) {
  const { embed } = currentRoute();
  const shortcuts = [
    ["F2, Alt+R", t("page.new_game")],
    ["F3, Esc", t("page.pause")],
    ...(game.turns
      ? [
          ["Ctrl+Z", t("page.undo")],
          ["Ctrl+Y", t("page.redo")],
          ["H", t("page.hint_twice")],
        ]
      : []),
    ...(embed ? [] : [["Alt+X", t("page.menu")]]),
  ];
  const hows = paragraphs(`${game.id}.how`);
  const list = el("ul");
  const showHows = (/** @type {Map<string, string>} */ layout) =>
    fill(list, ...hows.map((how) => el("li", {}, withOwnLetters(how, layout))));
  showHows(new Map());
  // Only Chromium tells the layout, and not to a frame.
  /** @type {any} */ (navigator).keyboard?.getLayoutMap().then(showHows, () => {});
  const additions = el("div");
  emit("help", additions);
  openDialog(
    t(`${game.id}.title`),
    el("h3", {}, t("page.rules")),
    ...paragraphs(`${game.id}.rules`).map((rule) => el("p", {}, rule)),
    el("h3", {}, t("page.controls")),
    list,
    el(
      "dl",
      { class: "keys" },
      ...shortcuts.flatMap(([keys, does]) => [el("dt", {}, el("kbd", {}, keys)), el("dd", {}, does)]),
    ),
    ...additions.children,
    !embed &&
      findGame(game.id) &&
      el(
        "a",
        { class: "button", href: hashOf({ path: [game.id, "code"] }) },
        icon("code"),
        t("page.how_it_is_made"),
      ),
  );
}
