/** An error, shown at the student's own line. */
import { el } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { adviceParts, headline } from "./report.js";

/** @typedef {import("./report.js").ErrorReport} ErrorReport */
/** @typedef {(file: string, line: number) => void} GoTo */

/** @param {ErrorReport} report @param {GoTo} onGoTo @param {string} [words] in place of Python's own */
export function errorCard(report, onGoTo, words) {
  const advice = (words ? [words] : adviceParts(report)).map((part, index) =>
    index % 2 ? code(part) : part,
  );
  return el(
    "div",
    { class: "error-card", "data-name": "error" },
    el(
      "div",
      { class: "error-summary", role: "alert" },
      !words && el("p", { class: "error-headline", lang: "en", translate: "no" }, headline(report)),
      advice.length > 0 && el("p", { class: "error-advice" }, ...advice),
    ),
    el("div", { class: "error-place" }, place(report, onGoTo), report.excerpt && excerpt(report.excerpt)),
    report.values.length > 0 && values(report.values),
    ...trail(report, onGoTo),
    ...report.earlier.map((error) =>
      el(
        "div",
        { class: "error-earlier" },
        el("p", {}, t("output.earlier"), " ", code(headline(error))),
        link(error, onGoTo),
      ),
    ),
  );
}

/** @param {...import("../../common/dom.js").Child} children */
function code(...children) {
  return el("code", { translate: "no" }, ...children);
}

/** @param {{file: string | null, line: number | null}} place @param {GoTo} onGoTo */
function link({ file, line }, onGoTo) {
  if (file === null) return null;
  const onclick = () => onGoTo(file, line ?? 1);
  const label = line === null ? file : t("output.place", { file, line });
  return el("button", { type: "button", class: "error-link", "data-name": "error-line", onclick }, label);
}

/** The student's line or, with none, the engine's. @param {ErrorReport} report @param {GoTo} onGoTo */
function place(report, onGoTo) {
  const [innermost] = report.frames;
  return link(report, onGoTo) ?? (innermost && el("span", {}, t("output.place", innermost)));
}

/** @param {[string, string, string]} parts */
function excerpt([before, failing, after]) {
  return el("pre", { class: "error-excerpt" }, code(before, failing && el("mark", {}, failing), after));
}

/** @param {ErrorReport["values"]} named */
function values(named) {
  const rows = named.map(({ name, value }) => el("li", {}, code(el("b", {}, name), " = ", value)));
  return el("ul", { class: "error-values", "aria-label": t("output.values") }, ...rows);
}

/** How the program came to that line: the student's calls in sight, and everything folded away.
 * @param {ErrorReport} report @param {GoTo} onGoTo */
function trail({ frames, file, line }, onGoTo) {
  /** @param {ErrorReport["frames"]} some */
  const rows = (some) => el("ol", { class: "error-frames" }, ...some.map((frame) => frameRow(frame, onGoTo)));
  const callers = frames.filter(
    (frame) => frame.isOwn && (frame.file !== file || frame.line !== line || frame.times > 1),
  );
  const count = frames.filter((frame) => !frame.isOwn).length;
  return [
    callers.length > 0 &&
      el("div", {}, el("p", { class: "error-caption" }, t("output.callers")), rows(callers)),
    count > 0 && el("details", {}, el("summary", {}, t("output.folded", { count })), rows(frames)),
  ];
}

/** @param {ErrorReport["frames"][number]} frame @param {GoTo} onGoTo */
function frameRow(frame, onGoTo) {
  return el(
    "li",
    {},
    frame.isOwn ? link(frame, onGoTo) : el("span", {}, t("output.place", frame)),
    frame.name !== "<module>" && el("span", {}, t("output.inside", frame)),
    frame.times > 1 && el("b", {}, t("output.times", frame)),
    frame.code && code(frame.code),
  );
}
