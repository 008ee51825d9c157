/** Why a check failed: what was asked, what was expected and what happened. */
import { el } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { errorCard } from "../output/error-card.js";

/**
 * @import { GoTo } from "../output/error-card.js"
 * @import { Failure } from "./verdict.js"
 */

/** @param {Failure} failure @param {GoTo} onGoTo */
export function failureCard(failure, onGoTo) {
  const { kind, report, diagram, picture } = failure;
  return el(
    "div",
    { class: "failure", "data-name": "failure" },
    kind !== "differs" && el("p", {}, t(`checks.kind.${kind}`)),
    kind === "error" && report ? errorCard(report, onGoTo) : values(failure),
    kind === "endless" && report && stuckAt(report, onGoTo),
    diagram && el("pre", { translate: "no" }, diagram),
    picture && drawn(picture),
  );
}

/** @param {Failure} failure */
function values({ kind, asked, expected, got }) {
  const rows = Object.entries(kind === "missing" ? { missing: expected, asked } : { asked, expected, got })
    .filter(([, value]) => value)
    .flatMap(([name, value]) => [
      el("dt", {}, t(`checks.${name}`)),
      el("dd", {}, el("code", { lang: "en", translate: "no" }, value)),
    ]);
  return rows.length > 0 && el("dl", {}, ...rows);
}

/** @param {{file: string | null, line: number | null}} place @param {GoTo} onGoTo */
function stuckAt({ file, line }, onGoTo) {
  if (file === null || line === null) return null;
  const link = { type: "button", class: "error-link", onclick: () => onGoTo(file, line) };
  return el("p", {}, t("checks.stuck_at"), " ", el("button", link, t("output.place", { file, line })));
}

/** @param {ImageData} picture */
function drawn(picture) {
  const { width, height } = picture;
  const canvas = el("canvas", { width, height, role: "img", "aria-label": t("checks.board") });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  return canvas;
}
