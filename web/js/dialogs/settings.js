/** Language, theme, sound and keys, and in a game everything that has no room in the bar. */

import { button, el, emit, icon } from "../common/dom.js";
import { PageError } from "../common/errors.js";
import { extras } from "../common/extras.js";
import { notify } from "../common/notices.js";
import { currentRoute } from "../common/routes.js";
import { LANGUAGES, say, t } from "../common/texts.js";
import { changeSettings, settings } from "../store/settings.js";
import { choiceField, openDialog, switchField } from "./dialog.js";

/** @param {HTMLElement | null} gameEntries @param {import("../common/types.js").Game} [game] the one on the screen */
export function openSettings(gameEntries, game) {
  const openKeys = () =>
    extras().then(
      (offered) => offered.openKeys(game),
      (error) => notify(say(PageError.from(error))),
    );
  /** @type {[string, string][]} */
  const languages = [["auto", t("page.theme.auto")], ...Object.entries(LANGUAGES)];
  const themes = ["auto", "light", "dark"].map(
    (theme) => /** @type {[string, string]} */ ([theme, t(`page.theme.${theme}`)]),
  );
  openDialog(
    t(gameEntries ? "page.more" : "page.settings"),
    el(
      "div",
      { class: "stack" },
      gameEntries,
      choiceField(
        "language",
        t("page.language"),
        languages,
        currentRoute().lang ?? settings.language,
        (language) => emit("language-chosen", language),
      ),
      choiceField("theme", t("page.colours"), themes, settings.theme, (theme) => changeSettings({ theme })),
      switchField("sound", t("page.sound"), settings.sound, (sound) => changeSettings({ sound })),
      button("keys", icon("keyboard"), t("page.keys"), openKeys),
    ),
  );
}
