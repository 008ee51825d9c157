/** The bar at the top of every screen. */

import { button, byId, el, fill, icon } from "../common/dom.js";
import { hasWorkshop, site } from "../common/files.js";
import { addressOf, currentRoute, hashOf } from "../common/routes.js";
import { t } from "../common/texts.js";
import { focusBoard } from "../game/focus.js";
import { settings } from "../store/settings.js";

/** @import { Commands } from "../game/commands.js" */

/** @param {string} name @param {SVGElement} picture @param {string} label @param {() => unknown} act @param {string} [look] */
const tool = (name, picture, label, act, look = "") =>
  button(name, picture, label, act, `quiet bare ${look}`);

/** @param {string} name @param {SVGElement} picture @param {string} label @param {Record<string, unknown>} attributes @param {string} [look] */
function link(name, picture, label, attributes, look = "quiet bare") {
  return el(
    "a",
    { class: `button ${look}`, "data-name": name, title: label, ...attributes },
    picture,
    el("span", { class: "label" }, label),
  );
}

/** @param {Commands} commands */
function soundSwitch(commands) {
  const toggle = (/** @type {MouseEvent} */ event) => {
    commands.sound();
    if (event.detail) focusBoard();
  };
  return button("sound", null, t("page.sound"), toggle, "quiet bare");
}

function showSound() {
  const element = byId("bar").querySelector('[data-name="sound"]');
  element?.setAttribute("aria-pressed", String(settings.sound));
  element?.querySelector("svg")?.remove();
  element?.prepend(settings.sound ? icon("volume-2") : icon("volume-x"));
}

function frameTools() {
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const address = () => addressOf(hashOf({ link: currentRoute().link, embed: false }));
  // A new game changes the address, so the link is read afresh as it is pressed.
  const refresh = (/** @type {Event} */ event) =>
    /** @type {Element} */ (event.currentTarget).setAttribute("href", address());
  return [
    document.fullscreenEnabled &&
      tool("fullscreen", icon("maximize"), t("page.full_screen"), toggleFullScreen),
    // A new tab would be cut off from the gradebook.
    !site.scorm &&
      link(
        "new-tab",
        icon("external-link"),
        t("page.new_tab"),
        { href: address(), onpointerdown: refresh, onclick: refresh, target: "_blank", rel: "noopener" },
        `quiet bare ${document.fullscreenEnabled ? "roomy" : ""}`,
      ),
  ];
}

/** @param {Commands} commands @param {string} screen @param {string} id */
function toolsFor(commands, screen, id) {
  const more = tool(
    "more",
    screen === "game" ? icon("ellipsis-vertical") : icon("settings"),
    t(screen === "game" ? "page.more" : "page.settings"),
    commands.more,
  );
  if (screen === "lesson") {
    const play = link("play", icon("play"), t("page.play"), { href: hashOf({ path: [id] }) });
    return [play, tool("print", icon("printer"), t("page.print"), () => print()), more];
  }
  if (screen === "workshop")
    return [soundSwitch(commands), ...(currentRoute().embed ? frameTools() : []), more];
  if (screen !== "game") return [tool("scores", icon("trophy"), t("page.scores"), commands.scores), more];
  const { embed } = currentRoute();
  return [
    !embed &&
      link(
        "code",
        icon("code"),
        t("page.how_it_is_made"),
        { href: hashOf({ path: [id, "code"] }) },
        "quiet bare roomy",
      ),
    !embed &&
      hasWorkshop &&
      link(
        "edit",
        icon("pencil"),
        t("page.edit"),
        { href: hashOf({ path: [id, "edit"] }) },
        "quiet bare roomy",
      ),
    tool("share", icon("share-2"), t("page.share"), commands.share, "roomy"),
    tool("scores", icon("trophy"), t("page.scores"), commands.scores, "roomy"),
    tool("options", icon("sliders-horizontal"), t("page.options"), commands.options),
    soundSwitch(commands),
    tool("help", icon("circle-help"), t("page.help"), commands.help),
    ...(embed ? frameTools() : []),
    more,
  ];
}

/** @param {string} title none for the site's own */
export function showTitle(title) {
  byId("title").textContent = title || t("page.title");
  document.title = title ? `${title} · ${t("page.title")}` : t("page.title");
}

/** @param {Commands} commands
 * @param {string} screen `menu`, `game`, `lesson`, `workshop` or `problem` @param {string} [id] the game's */
export function showBar(commands, screen, id = "") {
  showTitle(id && t(`${id}.title`));
  byId("home").hidden = screen === "menu" || currentRoute().embed;
  byId("home").setAttribute("href", hashOf({ path: [] }));
  fill(byId("bar-tools"), ...toolsFor(commands, screen, id));
  showSound();
}

document.addEventListener("igroteka:settings", showSound);
document.addEventListener("igroteka:title", (event) =>
  showTitle(/** @type {CustomEvent<string>} */ (event).detail),
);
