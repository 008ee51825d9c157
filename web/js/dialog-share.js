/** A link to the game, and a frame for a course page. */
import { choiceField, copyButton, openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { askSnapshot } from "./engine.js";
import { applies, optionsQuery, spelled } from "./games.js";
import { addressOf, hashOf } from "./routes.js";
import { language, t } from "./texts.js";

/** @import { Game, Option, Options } from "./types.js" */

/** @param {Game} game @param {Options} options @param {string} carries `options`, `deal` or `position` */
function linkFor(game, options, carries) {
  const isTold = (/** @type {Option} */ option) => {
    const staysOnDevice =
      option.kind === "name" || (option.kind === "picture" && String(options[option.name]).startsWith("own"));
    return !staysOnDevice && applies(option, options) && (!option.hidden || carries === "deal");
  };
  const told = Object.fromEntries(game.options.filter(isTold).map(({ name }) => [name, options[name]]));
  const { position, link, seed, origin } = askSnapshot() ?? {};
  const deal = { seed, ...(origin ? { position: origin } : link) };
  const extra = { options: {}, deal, position: { position } }[carries];
  return { ...optionsQuery(game, told), ...spelled({ ...extra }) };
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
  // A game begun from a position is not ranked, so an opening is shared as a deal.
  const first = game.listsMoves && askSnapshot()?.moves ? "position" : "deal";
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
