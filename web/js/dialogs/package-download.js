/** The end of a form that makes a SCORM package: its button, and word of how it went. */

import { el, icon } from "../common/dom.js";
import { t } from "../common/texts.js";

/** @param {[HTMLInputElement, string][]} fields each with the text that says what it takes
 * @param {() => Promise<void>} download */
export function packageDownload(fields, download) {
  const report = el("p", { id: "package-report", role: "status" });
  const submit = el(
    "button",
    { class: "button", "data-name": "scorm" },
    icon("download"),
    t("course.download"),
  );

  /** @param {string} key */
  function tell(key) {
    report.textContent = t(key);
    report.scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.hasAttribute("aria-disabled")) return;
    for (const [input, complaint] of fields) {
      if (input.validity.valid) continue;
      tell(complaint);
      return input.focus();
    }
    tell("course.making");
    submit.setAttribute("aria-disabled", "true");
    await download().then(
      () => tell("course.made"),
      () => tell("course.not_made"),
    );
    submit.removeAttribute("aria-disabled");
  }

  return { submit, report, onsubmit };
}
