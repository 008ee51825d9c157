/** Language and theme, and in a game everything that has no room in the bar. */
import { commands } from "./commands.js";
import { choiceField, closeDialog, openDialog, switchField } from "./dialog.js";
import { button, el, emit, icon } from "./dom.js";
import { currentRoute, hashOf, rewrite } from "./routes.js";
import { hasPrevious } from "./saves.js";
import { changeSettings, settings } from "./settings.js";
import { table } from "./table.js";
import { LANGUAGES, t } from "./texts.js";

/** @param {string} language */
function setLanguage(language) {
  changeSettings({ language });
  // A link's language would otherwise win over the player's own choice.
  rewrite(hashOf({ link: currentRoute().link, lang: null }));
  emit("language-chosen");
}

/** @param {import("./types.js").Game} game */
function gameEntries(game) {
  const takeBack = () => {
    closeDialog();
    commands.takeBack();
  };
  return el(
    "div",
    { class: "entries" },
    button("scores", icon("trophy"), t("page.scores"), commands.scores),
    table.status && button("share", icon("share-2"), t("page.share"), commands.share),
    !currentRoute().embed &&
      el(
        "a",
        { class: "button", href: hashOf({ path: [game.id, "code"] }) },
        icon("code"),
        t("page.how_it_is_made"),
      ),
    hasPrevious(game.id) && button("previous", icon("history"), t("page.previous"), takeBack),
  );
}

export function openSettings() {
  /** @type {[string, string][]} */
  const languages = [["auto", t("page.theme.auto")], ...Object.entries(LANGUAGES)];
  const themes = ["auto", "light", "dark"].map(
    (theme) => /** @type {[string, string]} */ ([theme, t(`page.theme.${theme}`)]),
  );
  openDialog(
    t(table.game ? "page.more" : "page.settings"),
    el(
      "div",
      { class: "stack" },
      table.game && gameEntries(table.game),
      choiceField(
        "language",
        t("page.language"),
        languages,
        currentRoute().lang ?? settings.language,
        setLanguage,
      ),
      choiceField("theme", t("page.colours"), themes, settings.theme, (theme) => changeSettings({ theme })),
      switchField("sound", t("page.sound"), settings.sound, (sound) => changeSettings({ sound })),
    ),
  );
}
