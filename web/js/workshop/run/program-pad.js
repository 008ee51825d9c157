/** The keys that most programs want, for a screen with no keyboard. */
import { button, el, icon } from "../../common/dom.js";
import { t } from "../../common/texts.js";

/** @param {import("./program-keys.js").Tell} tell */
export function keyPad(tell) {
  /** @param {string} name @param {SVGElement} picture @param {string} code @param {number} keyCode */
  function padKey(name, picture, code, keyCode) {
    const key = { key: code === "Space" ? " " : code, code, keyCode, location: 0 };
    const press = () => tell({ type: "keydown", ...key, typed: code === "Space" ? " " : "" });
    const release = () => tell({ type: "keyup", ...key });
    // A keyboard or a screen reader clicks with no pointer.
    const onClick = (/** @type {MouseEvent} */ event) => {
      if (event.detail) return;
      press();
      setTimeout(release, 100);
    };
    const element = button(`key-${name}`, picture, t(`program.key_${name}`), onClick, "bare");
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      press();
    });
    element.addEventListener("lostpointercapture", release);
    // The window keeps the focus, or it would let go of the other keys.
    for (const type of ["mousedown", "contextmenu"])
      element.addEventListener(type, (event) => event.preventDefault());
    return element;
  }

  return el(
    "div",
    { class: "program-pad", role: "group", "aria-label": t("program.pad") },
    padKey("left", icon("arrow-left"), "ArrowLeft", 37),
    padKey("up", icon("arrow-up"), "ArrowUp", 38),
    padKey("down", icon("arrow-down"), "ArrowDown", 40),
    padKey("right", icon("arrow-right"), "ArrowRight", 39),
    padKey("space", icon("space"), "Space", 32),
    padKey("enter", icon("corner-down-left"), "Enter", 13),
  );
}
