/** A link to the game, and a frame for a course page. */
import { choiceField, copyButton, openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { tell } from "./engine.js";
import { applies } from "./games.js";
import { addressOf, hashOf } from "./routes.js";
import { readSave } from "./saves.js";
import { language, t } from "./texts.js";

/** @import { Game, Option, Options } from "./types.js" */

/** @returns {{position: string, link: Options}} */
function askForSnapshot() {
  let answer = { position: "", link: {} };
  const hear = (/** @type {Event} */ event) => {
    answer = /** @type {CustomEvent} */ (event).detail;
  };
  document.addEventListener("igroteka:snapshot", hear, { once: true });
  tell("snapshot");
  return answer;
}

/** @param {Game} game @param {Options} options @param {string} carries `options`, `deal` or `position` */
export function linkFor(game, options, carries) {
  const isTold = (/** @type {Option} */ option) => {
    const value = options[option.name];
    const staysOnDevice = option.kind === "picture" && String(value).startsWith("own");
    return (
      value !== option.initial &&
      applies(option, options) &&
      !staysOnDevice &&
      option.kind !== "name" &&
      (!option.hidden || carries === "deal")
    );
  };
  const told = Object.fromEntries(game.options.filter(isTold).map(({ name }) => [name, options[name]]));
  const { position, link } = askForSnapshot();
  const { round } = readSave(game.id);
  const deal = { seed: round.seed, ...(round.position ? { position: round.position } : link) };
  const extra = { options: {}, deal, position: { position } }[carries];
  const spell = (/** @type {unknown} */ value) => String(typeof value === "boolean" ? Number(value) : value);
  return Object.fromEntries(
    Object.entries({ ...told, ...extra }).map(([name, value]) => [name, spell(value)]),
  );
}

/** @param {Game} game @param {Options} options */
export function openShare(game, options) {
  const box = (/** @type {string} */ id, /** @type {number} */ rows) =>
    el("textarea", { id, readonly: true, rows });
  const [address, snippet] = [box("share-link", 2), box("share-embed", 4)];

  /** @param {string} carries */
  function refresh(carries) {
    const link = linkFor(game, options, carries);
    address.value = addressOf(hashOf({ link, lang: language, embed: false }));
    // One plain iframe with a height in pixels is all that some course systems let through.
    const src = addressOf(hashOf({ link, lang: language, embed: true }));
    snippet.value = el("iframe", {
      src,
      title: t(`${game.id}.title`),
      width: "100%",
      height: 640,
      allow: "fullscreen",
      style: "border:0",
    }).outerHTML;
  }

  const kinds = ["options", "deal", ...(game.listsMoves ? ["position"] : [])];
  const first = game.listsMoves ? "position" : "deal";
  const choices = kinds.map((kind) => /** @type {[string, string]} */ ([kind, t(`page.carries.${kind}`)]));
  const part = (/** @type {string} */ label, /** @type {HTMLTextAreaElement} */ text) =>
    el("div", { class: "stack tight" }, el("label", { for: text.id }, label), text, copyButton(text));
  refresh(first);
  openDialog(
    t("page.share"),
    el(
      "div",
      { class: "stack" },
      choiceField("carries", t("page.link_carries"), choices, first, refresh),
      part(t("page.link"), address),
      part(t("page.embed"), snippet),
    ),
  );
}
