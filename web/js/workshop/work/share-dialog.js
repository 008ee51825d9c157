/** A link that carries a project, and a frame that shows it. */
import { button, el, icon } from "../../common/dom.js";
import { site } from "../../common/files.js";
import { addressOf, hashOf } from "../../common/routes.js";
import { language, t } from "../../common/texts.js";
import { closeDialog, copyButton, openDialog } from "../../dialogs/dialog.js";
import { frameFor, hasAddress, isServed } from "../../dialogs/share.js";
import { download } from "./download.js";
import { codeFor, LONGEST_CODE } from "./link-code.js";
import { titleOf } from "./taking.js";

/** @import { Project } from "./project.js" */

const TALL_ENOUGH_FOR_CODE = 720;

/** @param {string} id @param {string} label @param {string} text */
function copyable(id, label, text) {
  const box = el("textarea", { id, readonly: true, rows: 3 }, text);
  return el("div", { class: "stack tight" }, el("label", { for: id }, label), box, copyButton(box));
}

/** @param {Project} project @param {string} code */
function linkParts(project, code) {
  const path = project.standsAlone ? ["studio"] : [String(project.game), "edit"];
  const [plain, framed] = [false, true].map((embed) => hashOf({ path, link: { code }, lang: null, embed }));
  const frame = frameFor(`${framed}&lang=${language}`, titleOf(project), TALL_ENOUGH_FOR_CODE);
  return [
    el("p", {}, t("work.share_about")),
    copyable(
      "share-link",
      t(hasAddress ? "page.link" : "course.ending"),
      hasAddress ? addressOf(plain) : plain,
    ),
    !hasAddress && el("p", {}, t("work.ending_about")),
    !site.scorm && copyable("share-embed", t(isServed ? "page.embed" : "course.embed_beside"), frame),
  ];
}

/** @param {Project} project */
export function openShareDialog(project) {
  const code = codeFor(project);
  const downloadInstead = () => {
    closeDialog();
    download(project);
  };
  const parts = code
    ? linkParts(project, code)
    : [
        el("p", {}, t("work.link_too_long", { most: LONGEST_CODE.toLocaleString(language) })),
        button("download-instead", icon("download"), t("work.download"), downloadInstead, "primary"),
      ];
  openDialog(t("work.share"), el("div", { class: "stack" }, ...parts));
}
