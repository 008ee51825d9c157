/** Pictures for any game that declares a `Picture` option: choosing one, and handing over its pixels. */

import { el, icon, setText } from "../common/dom.js";
import { PageError } from "../common/errors.js";
import { fetchBytes } from "../common/files.js";
import { notify } from "../common/notices.js";
import { go, hashOf } from "../common/routes.js";
import { say, t } from "../common/texts.js";
import { canReadCanvas, LIMITS, openImage, paint, readPicture, shortName } from "./files.js";
import { patternPicture } from "./pattern.js";
import { keepPicture, keptPicture } from "./store.js";

/**
 * @import { Game, Options } from "../common/types.js"
 * @typedef {{name: string, built_in: string[]}} PictureOption
 */

/**
 * The options form's newest picture field. While it is on show, it gets a file in place of the game.
 * @type {{element: HTMLElement, offer: (value: string) => void, say: (message: string) => void} | null}
 */
let newestField = null;
/** @type {Promise<boolean> | null} the file that is being read; it settles on whether it became the choice */
let reading = null;
/** @type {() => Game | undefined} */
let openGame;
/** @type {(options: Options) => void} */
let newGame;

const shownField = () => (newestField?.element.getClientRects().length ? newestField : null);

export const isReadingPicture = () => reading !== null;

/** Wait for the file that the player has chosen, if it is still being read. False if it was refused. */
export async function pictureIsRead() {
  let isRead = true;
  while (reading) isRead = await reading;
  return isRead;
}

/** @param {string} value */
const isOwn = (value) => value.startsWith("own-");

/** @param {string} value */
async function imageOf(value) {
  if (!isOwn(value)) {
    return openImage(new Blob([await fetchBytes(`pictures/${value}.svg`)], { type: "image/svg+xml" }));
  }
  const kept = await keptPicture(value);
  if (!kept) throw new PageError("pictures.gone", {});
  return openImage(new Blob([kept.bytes], { type: kept.type }));
}

/**
 * A picture's pixels as opaque RGBA. Throws a PageError if the picture is gone.
 * @param {string} value
 * @returns {Promise<{width: number, height: number, pixels: Uint8Array}>}
 */
export async function loadPicture(value) {
  if (!canReadCanvas()) {
    notify(t("pictures.pattern_instead"));
    return patternPicture();
  }
  const image = await imageOf(value);
  const { naturalWidth: width, naturalHeight: height } = image;
  const { data } = paint(image, width, height).getImageData(0, 0, width, height);
  return { width, height, pixels: new Uint8Array(data.buffer) };
}

/**
 * Read a file, and give it to the form or the game. A large photo takes a while, and either may be gone by then.
 * @param {File} file @param {PictureOption} option
 */
function take(file, option) {
  const name = shortName(file);
  const game = openGame()?.id ?? "";
  const wasInForm = shownField() !== null;
  const isStillOpen = () => openGame()?.id === game;
  const play = (/** @type {string} */ value) =>
    isStillOpen()
      ? newGame({ [option.name]: value })
      : go(hashOf({ path: [game], link: { [option.name]: value } }));

  /** @param {Awaited<ReturnType<typeof keepPicture>>} kept */
  function deliver({ name: value, lasting }) {
    const field = shownField();
    if (field) field.offer(value);
    else if (isStillOpen() && !wasInForm) play(value);
    else
      notify(t("pictures.ready", { name }), {
        name: "use-picture",
        label: t("page.play"),
        act: () => play(value),
      });
    if (!lasting) notify(t("pictures.not_kept"));
    return true;
  }

  /** @param {unknown} error */
  function refuse(error) {
    (shownField()?.say ?? notify)(say(PageError.from(error)));
    return false;
  }

  /** @template T @param {(result: T) => boolean} settle @returns {(result: T) => boolean} */
  const unlessOvertaken = (settle) => (result) => {
    if (reading !== thisReading) return true;
    endReading();
    return settle(result);
  };
  /** @type {Promise<boolean>} */
  const thisReading = readPicture(file)
    .then(keepPicture)
    .then(unlessOvertaken(deliver), unlessOvertaken(refuse));
  reading = thisReading;
  shownField()?.element.setAttribute("aria-busy", "true");
  shownField()?.say(t("pictures.reading", { name }));
}

function endReading() {
  reading = null;
  newestField?.element.removeAttribute("aria-busy");
  newestField?.say("");
}

/**
 * One picture to choose: a radio button under a thumbnail.
 * @param {PictureOption} option
 * @param {string} value
 * @param {boolean} checked
 * @param {(value: string) => void} onChange
 */
function pictureChoice(option, value, checked, onChange) {
  const radio = Object.assign(document.createElement("input"), {
    type: "radio",
    name: option.name,
    value,
    checked,
  });
  radio.addEventListener("change", () => {
    // This choice is newer than any file that is still being read.
    endReading();
    onChange(value);
  });
  const blank = el("img", { alt: "" });
  imageOf(value).then(
    (image) => blank.replaceWith(Object.assign(image, { alt: "" })),
    // A picture that is gone leaves its thumbnail blank; the game has said so already.
    () => {},
  );
  const caption = isOwn(value) ? t("pictures.own") : t(`pictures.name.${value}`);
  return el("label", { class: "picture-choice" }, radio, blank, el("span", {}, caption));
}

/**
 * The options form's field: a thumbnail for each picture, and a file picker.
 * @param {PictureOption} option
 * @param {string} value
 * @param {(value: string) => void} onChange
 * @returns {HTMLElement}
 */
export function pictureField(option, value, onChange) {
  const offered = isOwn(value) ? [...option.built_in, value] : option.built_in;
  const choices = offered.map((each) => pictureChoice(option, each, each === value, onChange));
  const gallery = el("div", { class: "picture-gallery" }, ...choices);
  const message = el("p", { class: "picture-message", role: "alert" });
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
  const element = el(
    "fieldset",
    { class: "picture-field" },
    el("legend", {}, t("pictures.picture")),
    gallery,
    el(
      "label",
      { class: "picture-picker" },
      picker,
      el("span", { class: "picture-invitation" }, icon("image-plus"), t("pictures.choose")),
    ),
    message,
    el("p", { class: "picture-note" }, t("pictures.note", LIMITS)),
  );

  /** @param {string} chosen */
  function offer(chosen) {
    gallery.children[option.built_in.length]?.remove();
    gallery.append(pictureChoice(option, chosen, true, onChange));
    onChange(chosen);
  }

  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    // Emptied, or choosing the same file again would be no change.
    picker.value = "";
    if (file) take(file, option);
  });
  newestField = { element, offer, say: (text) => setText(message, text) };
  return element;
}

/**
 * Let a file be dropped or pasted anywhere on the page, while the game has a picture option.
 * @param {typeof openGame} whichGame @param {typeof newGame} deal
 */
export function watchPictures(whichGame, deal) {
  openGame = whichGame;
  newGame = deal;
  // In the workshop a dropped file is the project's.
  const wanting = () => (document.body.dataset.screen === "game" ? openGame() : undefined);
  const option = () =>
    /** @type {PictureOption | undefined} */ (wanting()?.options.find(({ kind }) => kind === "picture"));

  /** @param {boolean} hovering */
  function invite(hovering) {
    if (hovering) document.body.dataset.dropInvitation = t("pictures.drop");
    else delete document.body.dataset.dropInvitation;
  }

  /** @param {Event} event @param {DataTransfer | null} transfer */
  function receive(event, transfer) {
    const files = [...(transfer?.files ?? [])];
    const file = files.find((each) => each.type.startsWith("image/")) ?? files[0];
    const wanted = option();
    if (!file || !wanted) return;
    event.preventDefault();
    take(file, wanted);
  }

  document.addEventListener("dragover", (event) => {
    if (!option() || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    invite(true);
  });
  document.addEventListener("dragleave", () => invite(false));
  document.addEventListener("drop", (event) => {
    invite(false);
    receive(event, event.dataTransfer);
  });
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
}
