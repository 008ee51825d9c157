/** The part of Share that gives a teacher the game as a SCORM package. */

import { el, saveFile } from "../common/dom.js";
import { site } from "../common/files.js";
import { defaultOptions, isOwnPicture, rankingOf, scoreWords } from "../common/games.js";
import { LANGUAGES, language, t } from "../common/texts.js";
import { choiceField } from "./dialog.js";
import { packageDownload } from "./package-download.js";

/**
 * @import { Snapshot } from "../bridge/messages.js"
 * @import { Game, Options } from "../common/types.js"
 */

/** @param {Game} game @param {Options} options @param {Snapshot} snapshot
 * @returns {string | null} the text that says why there is no package */
function obstacle(game, options, snapshot) {
  if (site.scorm) return "course.not_in_package";
  if (!site.packer) return "course.not_in_file";
  if (game.options.some((option) => isOwnPicture(option, options))) return "course.not_own_picture";
  return snapshot.people.length === 1 ? null : "course.not_one_person";
}

/** @param {import("../course/packer.js").Assignment} assignment */
async function download(assignment) {
  /** @type {typeof import("../course/packer.js")} */
  const { makePackage } = await import(new URL(site.packer.script, location.href).href);
  saveFile(`${assignment.game}.zip`, await makePackage(site.packer.kit, assignment));
}

/** @param {Game} game @param {Options} options */
function form(game, options) {
  const number = (/** @type {string} */ name, /** @type {number} */ value, /** @type {number} */ max) =>
    el("input", { name, value, type: "number", min: 1, max, required: true, inputmode: "numeric" });
  const target = number("target", rankingOf(game, options).target, Number.MAX_SAFE_INTEGER);
  const mark = number("pass-mark", 100, 100);
  const targetWords = el("small");
  /** @type {string} */
  let lang = language;

  function oninput() {
    targetWords.textContent = target.validity.valid
      ? `(${scoreWords(game, target.valueAsNumber, options)})`
      : "";
  }

  const { submit, report, onsubmit } = packageDownload(
    [
      [target, "course.bad_target"],
      [mark, "course.bad_mark"],
    ],
    () => {
      const figures = { target: target.valueAsNumber, pass_mark: mark.valueAsNumber };
      return download({ game: game.id, options, ...figures, lang: lang || null });
    },
  );

  oninput();
  /** @type {[string, string][]} */
  const languages = [["", t("page.theme.auto")], ...Object.entries(LANGUAGES)];
  return el(
    "form",
    { class: "stack tight", novalidate: true, oninput, onsubmit },
    el("p", {}, t("course.about")),
    el("label", { class: "line" }, el("span", {}, t("course.target_field"), " ", targetWords), target),
    el("label", { class: "line" }, el("span", {}, t("course.mark_field"), el("small", {}, " 1–100")), mark),
    choiceField("package-language", t("page.language"), languages, lang, (chosen) => {
      lang = chosen;
    }),
    submit,
    report,
  );
}

/** @param {Game} game @param {Options} options as they are set @param {Options} told those that leave this device
 * @param {Snapshot} snapshot */
export function packagePart(game, options, told, snapshot) {
  const reason = obstacle(game, options, snapshot);
  const part = el(
    "details",
    { id: "package" },
    el("summary", { "data-name": "package" }, t("course.package")),
    reason ? el("p", {}, t(reason)) : form(game, { ...defaultOptions(game), ...told }),
  );
  part.addEventListener(
    "toggle",
    () => part.open && part.lastElementChild?.scrollIntoView({ block: "nearest" }),
  );
  return part;
}
