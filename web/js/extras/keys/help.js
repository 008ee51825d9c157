/** The keys in Help, as the player has them. */
import { button, el, fill, icon } from "../../common/dom.js";
import { applies } from "../../common/games.js";
import { currentRoute } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { actionsOf, isChanged, labelsOf } from "./actions.js";
import { openKeys } from "./editor.js";
import { actionLabel, askForLayout, layout } from "./labels.js";

/**
 * @import { Game, Options } from "../../common/types.js"
 * @import { Action } from "./actions.js"
 */

/** @param {Action[]} actions @param {Options} options */
function keyTable(actions, options) {
  const rows = actions.flatMap((action) => [
    el("dt", {}, el("kbd", {}, labelsOf(action, options).join(", ") || t("keys.none"))),
    el("dd", {}, action.id === "page.hint" ? t("page.hint_twice") : actionLabel(action)),
  ]);
  return el("dl", { class: "keys" }, ...rows);
}

/**
 * A game's own words speak of its standard keys. Once those are changed, a table comes first, and the words fold away.
 * @param {HTMLElement} part @param {Game} game @param {Options} options
 * @param {(letters: typeof layout) => HTMLElement} inWords
 */
export async function showKeysInHelp(part, game, options, inWords) {
  await askForLayout();
  const working = actionsOf(game).filter(
    ({ id, uses }) =>
      uses.some((use) => applies(use, options)) && !(id === "page.menu" && currentRoute().embed),
  );
  const isOwn = working.some((action) => action.kind !== "page" && isChanged(action));
  const listed = working.filter(({ kind }) => isOwn || kind === "page");
  fill(
    part,
    !isOwn && inWords(layout),
    keyTable(listed, options),
    isOwn && el("details", {}, el("summary", {}, t("keys.standard")), inWords(layout)),
    button("keys", icon("keyboard"), t("keys.change"), () => openKeys(game)),
  );
}
