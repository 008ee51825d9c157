/** A link to the game, a frame for a course page, and a package for a gradebook. */

import { el } from "../common/dom.js";
import { site } from "../common/files.js";
import { applies, isOwnPicture, optionsQuery, spelled } from "../common/games.js";
import { addressOf, hashOf } from "../common/routes.js";
import { language, t } from "../common/texts.js";
import { choiceField, copyButton, openDialog } from "./dialog.js";
import { packagePart } from "./package.js";

/**
 * @import { Snapshot, Transcribed } from "../bridge/messages.js"
 * @import { Game, Option, Options } from "../common/types.js"
 */

export const isServed = location.protocol.startsWith("http");
/** A file's address is on one device, and a package's is behind its course's sign-in. */
export const hasAddress = isServed && !site.scorm;

/**
 * One plain iframe with a height in pixels is all that some course systems let through.
 * With no `sandbox` it may download; copying has to be allowed.
 * @param {string} hash @param {string} title @param {number} height
 */
export function frameFor(hash, title, height) {
  const src = isServed ? addressOf(hash) : location.pathname.split("/").at(-1) + hash;
  const allow = "fullscreen; clipboard-write";
  return el("iframe", { src, title, width: "100%", height, allow, style: "border:0" }).outerHTML;
}

/** The options that mean something to another person.
 * @param {Game} game @param {Options} options @param {string} carries `options`, `deal`, `moves` or `position` */
function toldOptions(game, options, carries) {
  const isTold = (/** @type {Option} */ option) => {
    const staysOnDevice = option.personal || option.kind === "name" || isOwnPicture(option, options);
    return !staysOnDevice && applies(option, options) && (!option.hidden || carries === "deal");
  };
  return Object.fromEntries(game.options.filter(isTold).map(({ name }) => [name, options[name]]));
}

/** @param {Game} game @param {Options} options @param {Snapshot} snapshot @param {Transcribed | null} played
 * @param {string} carries */
function linkFor(game, options, { position, link, seed, origin }, played, carries) {
  const deal = { seed, ...(origin ? { position: origin } : link) };
  const extra = { options: {}, deal, moves: played?.link, position: { position } }[carries];
  return { ...optionsQuery(game, toldOptions(game, options, carries)), ...spelled({ ...extra }) };
}

/** @param {Game} game @param {Options} options @param {Snapshot} snapshot @param {Transcribed | null} played */
export function openShare(game, options, snapshot, played) {
  const box = (/** @type {string} */ id, /** @type {number} */ rows) =>
    el("textarea", { id, readonly: true, rows });
  const [address, snippet] = [box("share-link", 2), box("share-embed", 4)];

  /** @param {string} carries */
  function refresh(carries) {
    const link = linkFor(game, options, snapshot, played, carries);
    const [plain, framed] = [false, true].map((embed) => hashOf({ link, lang: language, embed }));
    address.value = hasAddress ? addressOf(plain) : plain;
    snippet.value = frameFor(framed, t(`${game.id}.title`), 640);
  }

  const hasMoves = played?.count && !played.is_too_long;
  const kinds = ["options", "deal", ...(hasMoves ? ["moves"] : []), ...(game.listsMoves ? ["position"] : [])];
  // A game begun from a position is not ranked, so an opening is shared as a deal.
  const usual = game.listsMoves && snapshot.moves ? "position" : "deal";
  const first = hasMoves && snapshot.people.length > 1 ? "moves" : usual;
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
      part(t(hasAddress ? "page.link" : "course.ending"), address),
      !hasAddress && el("p", {}, t("course.ending_about")),
      !site.scorm && part(t(isServed ? "page.embed" : "course.embed_beside"), snippet),
      packagePart(game, options, toldOptions(game, options, "options"), snapshot),
    ),
  );
}
