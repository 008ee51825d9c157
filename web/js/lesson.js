/** A game's course page, which the build has written. It needs no Python. */
import { byId } from "./dom.js";
import { fetchText, hasFile } from "./files.js";
import { language } from "./texts.js";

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
    shown = name;
  }
  const target = anchor ? article.querySelector(`#${CSS.escape(anchor)}`) : null;
  for (const marked of article.querySelectorAll(".targeted")) marked.classList.remove("targeted");
  if (!(target instanceof HTMLElement)) return;
  target.closest("details")?.setAttribute("open", "");
  target.classList.add("targeted");
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

// A closed section would be missing from the printed report.
addEventListener("beforeprint", () => {
  for (const section of byId("lesson").querySelectorAll("details")) section.open = true;
});
