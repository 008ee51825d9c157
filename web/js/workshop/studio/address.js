/** Where in the code the Studio's address points. */

import { notify } from "../../common/notices.js";
import { currentRoute, hashOf, rewrite } from "../../common/routes.js";
import { t } from "../../common/texts.js";

/** A chat may leave its sentence's punctuation at the end. */
const PLACE = /^\s*(.*?)(?::(\d+))?[\s\p{P}]*$/u;
const LONGEST_PLACE = 300;

/**
 * Open `file:line`, or else the file that was open before a reload.
 * @param {import("./studio.js").Studio} studio @param {string} [place]
 */
export async function openPlace(studio, place) {
  const before = history.state?.studioFile;
  await studio.engineListed;
  const [, file, line] = PLACE.exec(place?.slice(0, LONGEST_PLACE) ?? "") ?? [];
  if (file && !studio.has(file)) notify(t("studio.no_such_file", { path: file }));
  else if (file) studio.goTo(file, Number(line), { takesFocus: false });
  else if (before) studio.goTo(before, null, { takesFocus: false });
}

/** These are followed once: a reload comes back to where the student has gone since. */
export function forgetPlace() {
  const { at, project, bot, ...link } = currentRoute().link;
  if (at || project || bot) rewrite(hashOf({ link }));
}
