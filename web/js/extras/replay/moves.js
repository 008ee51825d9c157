/** The game's moves as text, to copy; and a box for moves from elsewhere. */
import { button, el, icon } from "../../common/dom.js";
import { readRoute } from "../../common/links.js";
import { notify } from "../../common/notices.js";
import { go, hashOf, isFreeText } from "../../common/routes.js";
import { hasText, say, t } from "../../common/texts.js";
import { closeDialog, copyButton, openDialog } from "../../dialogs/dialog.js";

/** @import { Visit } from "../../game/visit.js" */

/** @param {string} text @returns {import("../../common/links.js").Route | null} the link in it, if that has moves */
function linkIn(text) {
  const [hash] = /#\/\w+(?:\?|%3F).*/is.exec(text) ?? [];
  // Mail breaks a long link into lines, and may quote each.
  const route = hash ? readRoute(hash.replace(/\r?\n[> ]*/g, ""), isFreeText) : null;
  return route && "moves" in route.link ? route : null;
}

/** @param {Visit} visit @param {string} text @returns {Promise<string>} why it was not opened, if it was not */
async function openPasted(visit, text) {
  const route = linkIn(text);
  if (route && route.path.join() !== visit.game.id) return t("replay.other_game");
  if (route) {
    go(hashOf({ path: route.path, link: route.link }));
    return "";
  }
  const answer = await visit.ask({ type: "paste", text });
  if (answer?.refusal) return say(answer.refusal);
  if (answer) notify(t("replay.pasted"));
  return "";
}

/** @param {Visit} visit */
function pastePart(visit) {
  const example = `replay.example.${visit.game.id}`;
  const box = el("textarea", {
    id: "moves-pasted",
    rows: 3,
    placeholder: hasText(example) && t(example),
    spellcheck: "false",
    autocapitalize: "off",
    "aria-describedby": "moves-refusal",
  });
  const refusal = el("p", { id: "moves-refusal", role: "alert" });
  const refuse = (/** @type {string} */ words) => {
    refusal.textContent = words;
    box.focus();
    refusal.scrollIntoView({ block: "nearest" });
  };
  let isOpening = false;

  async function open() {
    if (isOpening) return;
    isOpening = true;
    const words = await openPasted(visit, box.value);
    if (!words) return closeDialog();
    isOpening = false;
    refuse(words);
  }

  async function readClipboard() {
    try {
      box.value = await navigator.clipboard.readText();
      refusal.textContent = "";
    } catch {
      refuse(t("replay.paste_by_hand"));
    }
  }

  return el(
    "div",
    { class: "stack tight" },
    el("label", { for: box.id }, t("replay.other_moves")),
    box,
    refusal,
    el(
      "div",
      { class: "row" },
      button("paste", icon("clipboard-paste"), t("replay.paste"), readClipboard),
      button("open-moves", icon("play"), t("replay.open"), open, "primary"),
    ),
  );
}

/** @param {Visit} visit */
export async function openMoves(visit) {
  const played = await visit.ask({ type: "transcribe" });
  if (!played) return;
  const box = el("textarea", { id: "moves-played", readonly: true, rows: 3 }, played.text);
  const copyPart = el(
    "div",
    { class: "stack tight" },
    el("label", { for: box.id }, t("replay.these_moves", { count: played.count })),
    box,
    played.is_too_long && el("p", {}, t("replay.too_long")),
    copyButton(box),
  );
  openDialog(
    t("page.moves"),
    el("div", { class: "stack moves" }, played.count > 0 && copyPart, pastePart(visit)),
  );
}
