/** A game's course page, which the build has written. It needs no Python. */
import { byId } from "../common/dom.js";
import { fetchText, hasFile, hasWorkshop } from "../common/files.js";
import { language } from "../common/texts.js";
import { returnToPlace } from "./places.js";

const ROOM_ABOVE_TARGET = 80;

let wanted = "";
let shown = "";

/** @param {string} id @param {string | undefined} anchor an element to scroll to */
export async function showLesson(id, anchor) {
  const article = byId("lesson");
  const name = `lessons/${id}-${language}.html`;
  wanted = name;
  if (shown !== name) {
    shown = "";
    article.replaceChildren();
    const source = `lessons/${id}-source.html`;
    const parts = await Promise.all(
      [name, ...(hasFile(source) ? [source] : [])].map((part) => fetchText(part)),
    );
    if (wanted !== name) return;
    // Markup from our own build, never from a player.
    article.innerHTML = parts.join("");
    article.classList.toggle("editable", hasWorkshop);
    shown = name;
  }
  const target = anchor ? article.querySelector(`#${CSS.escape(anchor)}`) : null;
  for (const marked of article.querySelectorAll(".targeted")) marked.classList.remove("targeted");
  target?.classList.add("targeted");
  if (article.hidden || returnToPlace(article)) return;
  if (!(target instanceof HTMLElement)) return scrollTo(0, 0);
  target.closest("details")?.setAttribute("open", "");
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  // Not scrollIntoView, which would scroll the page round a frame as well.
  scrollBy(0, target.getBoundingClientRect().top - ROOM_ABOVE_TARGET);
}

/** @type {HTMLDetailsElement[]} */
let openedForPrint = [];

// A closed section would be missing from the printed report.
addEventListener("beforeprint", () => {
  openedForPrint.push(...[...byId("lesson").querySelectorAll("details")].filter((section) => !section.open));
  for (const section of openedForPrint) section.open = true;
});
addEventListener("afterprint", () => {
  for (const section of openedForPrint) section.open = false;
  openedForPrint = [];
});
