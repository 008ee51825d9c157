/** The menu's links to the whole site as one file. They alone are not kept for offline use. */
import { el, icon } from "../common/dom.js";
import { notify } from "../common/notices.js";
import { t } from "../common/texts.js";

/** @param {string} id @param {string} file beside the page @param {string} label */
export function downloadLink(id, file, label) {
  // A browser can believe itself online with no way to the server, so the server is asked first.
  const onclick = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const answer = await fetch(file, { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (answer?.ok) el("a", { href: file, download: file }).click();
    else notify(t("page.download_unreachable"));
  };
  const attributes = { id, href: file, download: file, hidden: !navigator.onLine, onclick };
  return el("a", attributes, icon("download"), label);
}

for (const change of ["online", "offline"]) {
  addEventListener(change, () => {
    for (const link of document.querySelectorAll("#footer [download]"))
      link.toggleAttribute("hidden", !navigator.onLine);
  });
}
