/** A game's rules and controls. */

import { el, emit, icon } from "../common/dom.js";
import { extras } from "../common/extras.js";
import { defaultOptions, findGame } from "../common/games.js";
import { withOwnLetters } from "../common/key-names.js";
import { currentRoute, hashOf } from "../common/routes.js";
import { paragraphs, t } from "../common/texts.js";
import { openDialog } from "./dialog.js";

/** @import { Game, Options } from "../common/types.js" */

/** @param {Game} game @param {Options} options */
export function openHelp(game, options = defaultOptions(game)) {
  const { embed } = currentRoute();
  const inWords = (/** @type {Parameters<typeof withOwnLetters>[1]} */ layout) =>
    el("ul", {}, ...paragraphs(`${game.id}.how`).map((how) => el("li", {}, withOwnLetters(how, layout))));
  const keys = el("div", { id: "help-keys" }, inWords(new Map()));
  extras().then(
    (offered) => offered.showKeysInHelp(keys, game, options, inWords),
    () => {},
  );
  const additions = el("div");
  emit("help", additions);
  openDialog(
    t(`${game.id}.title`),
    el("h3", {}, t("page.rules")),
    ...paragraphs(`${game.id}.rules`).map((rule) => el("p", {}, rule)),
    el("h3", {}, t("page.controls")),
    keys,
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
