/** What a game has that finds no room in the bar. */
import { button, el, emit, icon } from "../common/dom.js";
import { PageError } from "../common/errors.js";
import { extras } from "../common/extras.js";
import { hasWorkshop } from "../common/files.js";
import { notify } from "../common/notices.js";
import { currentRoute, hashOf } from "../common/routes.js";
import { say, t } from "../common/texts.js";
import { closeDialog } from "../dialogs/dialog.js";
import { movesIn } from "../store/saves.js";

/** @param {import("./screen.js").GameScreen} screen @returns {HTMLElement | null} null with no game */
export function moreEntries(screen) {
  const { visit, commands } = screen;
  if (!visit || document.body.dataset.screen === "workshop") return null;
  const { game, status, store } = visit;
  const openMoves = () =>
    extras().then(
      (offered) => offered.openMoves(visit),
      (error) => notify(say(PageError.from(error))),
    );
  const shelved = store.shelf(game.id).map((save, place) => {
    const takeBack = () => {
      closeDialog();
      screen.reopenWith(save);
    };
    return place === 0
      ? button("previous", icon("history"), t("page.previous"), takeBack)
      : button("earlier", icon("history"), t("page.earlier", { n: movesIn(save) }), takeBack);
  });
  const entries = el(
    "div",
    { class: "entries" },
    button("scores", icon("trophy"), t("page.scores"), commands.scores),
    status && button("share", icon("share-2"), t("page.share"), commands.share),
    status && game.turns && button("moves", icon("clipboard-list"), t("page.moves"), openMoves),
    !currentRoute().embed &&
      el(
        "a",
        { class: "button", href: hashOf({ path: [game.id, "code"] }) },
        icon("code"),
        t("page.how_it_is_made"),
      ),
    !currentRoute().embed &&
      hasWorkshop &&
      el(
        "a",
        { class: "button", "data-name": "edit", href: hashOf({ path: [game.id, "edit"] }) },
        icon("pencil"),
        t("page.edit"),
      ),
  );
  emit("more", entries);
  entries.append(...shelved);
  return entries;
}
