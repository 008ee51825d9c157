/** Which of the page's screens is showing. */
import { byId } from "../common/dom.js";

/** @param {"menu" | "game" | "lesson" | "workshop" | "problem"} name */
export function showScreen(name) {
  if (document.body.dataset.screen !== name) scrollTo(0, 0);
  document.body.dataset.screen = name;
  for (const id of ["unstarted", "menu", "game", "lesson", "workshop", "problem"])
    byId(id).hidden = id !== name;
}
