/** Puts on the screen what the keeping of work has to tell. */
import { button, el, fill, icon } from "../../common/dom.js";
import { PageError } from "../../common/errors.js";
import { notify } from "../../common/notices.js";
import { t } from "../../common/texts.js";
import { zipOf } from "./archive.js";
import { download } from "./download.js";
import { news, trouble } from "./news.js";
import { saveOrCopy } from "./saving.js";
import { unstoredProjects } from "./shelf.js";
import { titleOf } from "./taking.js";

/** @type {HTMLElement | null} the latest made */
let banner = null;

/**
 * @template T @param {() => Promise<T>} act @param {string} [outcome] the key of words to put round the reason
 * @returns {Promise<T | undefined>} undefined if it failed, which is told
 */
export async function explaining(act, outcome) {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof PageError)) throw error;
    const why = t(error.key, error.values);
    notify(outcome ? t(outcome, { why }) : why);
    return undefined;
  }
}

/** Shows while work cannot be stored, with a download of each project that only this tab has. */
export function keepingBanner() {
  banner = el("div", { class: "keeping-banner", role: "status" });
  refreshBanner();
  return banner;
}

function refreshBanner() {
  if (!banner) return;
  const projects = trouble ? unstoredProjects() : [];
  const shows = JSON.stringify([trouble, projects.map(({ id, name }) => [id, name])]);
  if (banner.dataset.shows === shows) return;
  banner.dataset.shows = shows;
  banner.hidden = !trouble;
  const offers = projects.map((project) => {
    const save = () => download(unstoredProjects().find(({ id }) => id === project.id) ?? project);
    return button("download-unstored", icon("download"), titleOf(project), save);
  });
  fill(banner, trouble && el("span", {}, t(`work.storage_${trouble}`)), ...offers);
}

news.addEventListener("trouble", refreshBanner);
news.addEventListener("notice", (event) => {
  const { key, values, salvage } = /** @type {CustomEvent} */ (event).detail;
  const act = () => saveOrCopy("salvaged.zip", zipOf(salvage));
  notify(t(key, values), salvage?.size ? { name: "salvage", label: t("work.download"), act } : undefined);
});
