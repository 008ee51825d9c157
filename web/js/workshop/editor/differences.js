/** A read-only view of what has changed in some files: the Studio's own, or those that a student handed in. */

import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { el, fill } from "../../common/dom.js";
import { t } from "../../common/texts.js";
import { reading } from "./reading.js";

/** @typedef {string | Uint8Array} Content */

/** Past this the comparison grows coarser, and not slower. */
export const DIFF_EFFORT = { scanLimit: 5000, timeout: 200 };
const OPEN_AT_FIRST = 5;
/** In characters. Removed text is drawn whole, not only the part in sight. */
const LONGEST_COMPARED = 200_000;

/** @param {Content | undefined} before @param {Content | null} after @returns {"added" | "removed" | "changed"} */
export function kindOfChange(before, after) {
  return before === undefined ? "added" : after === null ? "removed" : "changed";
}

export class Differences {
  element = el("div", { class: "differences" });
  /** @type {EditorView[]} */
  #views = [];

  /**
   * @param {Map<string, Content>} originals
   * @param {Map<string, Content | null>} changes null for a file that was removed
   * @param {(path: string) => (HTMLElement | false)[]} [controlsFor] what may be done about a file
   */
  show(originals, changes, controlsFor = () => []) {
    this.close();
    const sections = [...changes].map(([path, after], place) => {
      const before = originals.get(path);
      const summary = el(
        "summary",
        {},
        el("code", { translate: "no" }, path),
        el("small", {}, t(`editor.${kindOfChange(before, after)}`)),
      );
      const section = el("details", { "data-path": path, open: place < OPEN_AT_FIRST }, summary);
      const compare = () =>
        section.append(
          this.#compare(path, before ?? "", after ?? ""),
          el("div", { class: "row" }, ...controlsFor(path)),
        );
      if (section.open) compare();
      else section.addEventListener("toggle", compare, { once: true });
      return section;
    });
    fill(this.element, ...sections, !changes.size && el("p", {}, t("editor.no_changes")));
  }

  close() {
    for (const view of this.#views.splice(0)) view.destroy();
    fill(this.element);
  }

  /** @param {string} path @param {Content} original @param {Content} doc */
  #compare(path, original, doc) {
    if (typeof original !== "string" || typeof doc !== "string") return el("p", {}, t("editor.not_text"));
    if (original.length > LONGEST_COMPARED) return el("p", {}, t("editor.too_long_to_compare"));
    const extensions = [
      reading(path, t("editor.changes_in", { path })),
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      unifiedMergeView({
        original,
        mergeControls: false,
        collapseUnchanged: { margin: 2, minSize: 4 },
        diffConfig: DIFF_EFFORT,
      }),
    ];
    const view = new EditorView({ doc, extensions });
    this.#views.push(view);
    return view.dom;
  }
}
