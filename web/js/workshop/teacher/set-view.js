/** Setting exercises: the teacher picks some, and gets a link, a frame or a package. */

import { button, el, icon, setText } from "../../common/dom.js";
import { site } from "../../common/files.js";
import { addressOf, hashOf } from "../../common/routes.js";
import { LANGUAGES, language, t } from "../../common/texts.js";
import { choiceField, copyButton, switchField } from "../../dialogs/dialog.js";
import { packageDownload } from "../../dialogs/package-download.js";
import { frameFor, hasAddress, isServed } from "../../dialogs/share.js";
import { conceptName, wordingOf } from "../school/exercises.js";
import { keyOf, writeSet } from "../school/set.js";
import { saveOrCopy } from "../work/saving.js";
import { backToTable } from "./cell-view.js";
import { makePackage } from "./packer.js";
import { mostFor } from "./sheet.js";

/** @import { Exercise } from "../school/exercises.js" */

const FRAME_HEIGHT = 720;

/** Kept through a change of language. The exercises are in the order in which they were picked. */
const chosen = {
  /** @type {Set<Exercise>} */
  exercises: new Set(),
  /** @type {string | null} empty for each student's own; null for the teacher's */
  lang: null,
  passMark: "100",
  hasSolutions: true,
};
const chosenLanguage = () => (chosen.lang ?? language) || null;

/** @param {Exercise[]} exercises @param {HTMLElement} holder @returns {import("../../app/workshop.js").Shown} */
export function showSetting(exercises, holder) {
  const box = (/** @type {string} */ id, /** @type {number} */ rows) =>
    el("textarea", { id, readonly: true, rows });
  const [address, snippet] = [box("set-link", 2), box("set-embed", 4)];
  const part = (/** @type {string} */ label, /** @type {HTMLTextAreaElement} */ text) =>
    el("div", { class: "class-copy" }, el("label", { for: text.id }, label), copyButton(text), text);
  const summary = el("p", { role: "status" });
  /** @type {[string, string][]} */
  const languages = [["", t("page.theme.auto")], ...Object.entries(LANGUAGES)];
  const ways = el(
    "div",
    { class: "stack" },
    choiceField("set-language", t("page.language"), languages, chosenLanguage() ?? "", (lang) => {
      chosen.lang = lang;
      refresh();
    }),
    part(t(hasAddress ? "page.link" : "course.ending"), address),
    part(t(isServed ? "page.embed" : "course.embed_beside"), snippet),
    el("h3", {}, t("course.package")),
    site.packer
      ? packageForm(exercises.some(({ solution }) => solution))
      : el("p", {}, t("class.set.no_package")),
  );

  const heading = el("h2", { tabindex: -1 }, t("class.set.yours"));
  const toWays = button("to-set", icon("arrow-down"), "", showWays, "primary");

  /** On a narrow screen they come after all the exercises. */
  function showWays() {
    element.scrollTo({ top: heading.offsetTop - 24 });
    heading.focus({ preventScroll: true });
  }

  function refresh() {
    const set = [...chosen.exercises];
    const minutes = set.reduce((sum, exercise) => sum + exercise.minutes, 0);
    const figures = { count: set.length, checks: mostFor(set), minutes };
    setText(summary, t(set.length ? "class.set.summary" : "class.set.pick", figures));
    ways.hidden = !set.length;
    toWays.hidden = !set.length;
    setText(toWays.children[1], `${t("class.set.yours")} (${set.length})`);
    const route = { path: ["exercises"], link: { set: writeSet(set) }, lang: chosenLanguage() };
    const [plain, framed] = [false, true].map((embed) => hashOf({ ...route, embed }));
    address.value = hasAddress ? addressOf(plain) : plain;
    snippet.value = frameFor(framed, t("class.set.frame_title"), FRAME_HEIGHT);
  }

  refresh();
  const element = el(
    "div",
    { class: "class-screen" },
    el("div", { class: "row" }, backToTable()),
    el(
      "div",
      { class: "class-setting" },
      el("div", {}, picker(exercises, refresh), toWays),
      el("section", { class: "stack class-ways" }, heading, summary, ways),
    ),
  );
  holder.append(element);
  return { title: t("class.set.title"), snapshot: () => ({}), close: () => element.remove() };
}

/** @param {Exercise[]} exercises @param {() => void} onChange */
function picker(exercises, onChange) {
  const choice = (/** @type {Exercise} */ exercise) => {
    const onchange = () => {
      if (!chosen.exercises.delete(exercise)) chosen.exercises.add(exercise);
      onChange();
    };
    const checked = chosen.exercises.has(exercise);
    const facts = [t("class.set.minutes", exercise), ...exercise.concepts.map(conceptName)];
    return el(
      "label",
      {},
      el("input", { type: "checkbox", name: "exercise", value: keyOf(exercise), checked, onchange }),
      el("span", {}, `${exercise.number}. ${wordingOf(exercise).title}`, el("small", {}, facts.join(" · "))),
    );
  };
  const ofGame = (/** @type {string} */ game) =>
    el(
      "fieldset",
      {},
      el("legend", {}, t(`${game}.title`)),
      ...exercises.filter((exercise) => exercise.game === game).map(choice),
    );
  return el("div", { class: "class-picker" }, ...[...new Set(exercises.map(({ game }) => game))].map(ofGame));
}

/** @param {boolean} siteHasSolutions */
function packageForm(siteHasSolutions) {
  const limits = { type: "number", min: 1, max: 100, required: true, inputmode: "numeric" };
  const oninput = () => {
    chosen.passMark = mark.value;
  };
  const mark = el("input", { name: "pass-mark", value: chosen.passMark, ...limits, oninput });
  const { submit, report, onsubmit } = packageDownload([[mark, "course.bad_mark"]], async () => {
    const terms = { passMark: mark.valueAsNumber, lang: chosenLanguage(), hasSolutions: chosen.hasSolutions };
    saveOrCopy("exercises.zip", await makePackage([...chosen.exercises], terms));
  });

  return el(
    "form",
    { class: "stack tight", novalidate: true, onsubmit },
    el("p", {}, t("class.set.package_about")),
    el("label", { class: "line" }, el("span", {}, t("course.mark_field"), el("small", {}, " 1–100")), mark),
    siteHasSolutions &&
      switchField("no-solutions", t("class.set.no_solutions"), !chosen.hasSolutions, (isLeftOut) => {
        chosen.hasSolutions = !isLeftOut;
      }),
    submit,
    report,
  );
}
