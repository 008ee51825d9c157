/** Markup from the sandbox, cut down to text, tables and line drawings. None of it can load or do anything. */
import createPurifier from "dompurify";

const TAGS = [
  ..."h2 h3 h4 p div section ul li dl dt dd table thead tbody tr th td code small i a".split(" "),
  ..."svg defs marker g path rect text".split(" "),
];
const NUMBERS = /^-?[\d. -]+$/;
const MEASURES = "x y rx width height viewbox markerwidth markerheight colspan".split(" ");
const CLASSES =
  "lesson-(key|diagrams|head|prose|class)|inherits|owns|relation|many|box|engine|abstract|name|wide";
/** Every attribute that is kept, with the values that it may have. */
const ATTRIBUTES = new Map([
  ...MEASURES.map((name) => /** @type {const} */ ([name, NUMBERS])),
  ["class", new RegExp(`^((${CLASSES})( |$))+$`)],
  ["id", /^report-mark-\w+$/],
  ["marker-start", /^url\(#report-mark-\w+\)$/],
  ["markerunits", /^userSpaceOnUse$/],
  ["orient", /^auto$/],
  ["d", /^[MLCHVZ\d. -]+$/],
  ["transform", /^translate\([\d -]+\)$/],
  ["scope", /^col$/],
  ["translate", /^no$/],
  ["aria-hidden", /^true$/],
]);

/** @param {string} html */
export function sanitise(html) {
  const purifier = createPurifier(window);
  purifier.addHook("uponSanitizeAttribute", (_, attribute) => {
    attribute.keepAttr = ATTRIBUTES.get(attribute.attrName)?.test(attribute.attrValue) ?? false;
  });
  const clean = purifier.sanitize(html, {
    ALLOWED_TAGS: TAGS,
    ALLOWED_ATTR: [...ATTRIBUTES.keys()],
    RETURN_DOM_FRAGMENT: true,
  });
  return clean ?? "";
}
