/** What the keeping of work has to tell the student. The controls put it on the screen. */

/** @typedef {"blocked" | "full" | "newer"} Trouble why work is not being stored */

/** Events: `notice`, with the detail `{key, values, salvage?}`; `trouble`; and `desk`, when the student has changed. */
export const news = new EventTarget();

/** @type {Trouble | null} */
export let trouble = null;

/** @param {Trouble | null} present */
export function setTrouble(present) {
  if (present === trouble) return;
  trouble = present;
  news.dispatchEvent(new Event("trouble"));
}

/** @param {string} key a text @param {Record<string, unknown>} values
 * @param {import("./contents.js").Files} [salvage] files to offer as a download */
export function tell(key, values, salvage) {
  news.dispatchEvent(new CustomEvent("notice", { detail: { key, values, salvage } }));
}
