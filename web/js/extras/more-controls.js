/** A game's own controls and switches that it has placed in More. */
import { button, icon } from "../common/dom.js";
import { applies } from "../common/games.js";
import { t } from "../common/texts.js";
import { closeDialog } from "../dialogs/dialog.js";

/** @import { Companion, GameScreen } from "../game/screen.js" */

/** @param {GameScreen} screen */
function entries({ visit, commands }) {
  if (!visit?.status || visit.status.phase === "over") return [];
  const { game } = visit;
  const { options } = visit.status;
  /** @param {{name: string, icon?: string | null}} thing @param {string} kind @param {() => void} act */
  const entry = ({ name, icon: picture }, kind, act) =>
    button(name, picture ? icon(picture) : null, t(`${game.id}.${kind}.${name}`), () => {
      closeDialog();
      act();
    });
  const switches = game.options
    .filter((option) => option.place === "more" && applies(option, options))
    .map((option) => {
      const element = entry(option, "option", () => commands.flip(option.name));
      element.setAttribute("aria-pressed", String(options[option.name]));
      if (options[option.name]) element.append(icon("check"));
      return element;
    });
  const controls = game.controls
    .filter((control) => control.place === "more" && applies(control, options))
    .map((control) =>
      entry(control, "control", () => {
        commands.press(control.name, true);
        commands.press(control.name, false);
      }),
    );
  return [...switches, ...controls];
}

/** @implements {Companion} */
export class MoreControls {
  /** @param {GameScreen} screen */
  constructor(screen) {
    document.addEventListener("igroteka:more", (event) =>
      /** @type {CustomEvent<HTMLElement>} */ (event).detail.prepend(...entries(screen)),
    );
  }

  show() {}
}
