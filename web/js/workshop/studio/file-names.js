/** What a student may call a file: a name that Python can import and every system can unzip. */

const LONGEST = 100;
const FORBIDDEN = /[<>:"|?*\p{C}]/u;
const RESERVED_BY_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const IDENTIFIER = /^[\p{XID_Start}_]\p{XID_Continue}*$/u;
const KEYWORD =
  /^(False|None|True|and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield)$/;
/** A program's file of such a name would be imported in the library's place. */
const OFTEN_IMPORTED = /^(pygame|random|math|time|sys|os|json|asyncio)(\.py$|\/.*\.py$)/;

/** @param {string} typed @returns {string} a name with no ending is a Python file's */
export function tidyPath(typed) {
  const parts = typed.normalize("NFKC").replaceAll("。", ".").split(/[\\/]/);
  const path = parts
    .map((part) => part.trim())
    .filter((part) => part && part !== ".")
    .join("/");
  return path && !/\.[^/]*$/.test(path) ? `${path}.py` : path.replace(/\.py$/i, ".py");
}

/**
 * @param {string} path tidied
 * @param {Iterable<string>} taken
 * @param {{isProgram: boolean}} project
 * @returns {{key: string, values: Record<string, unknown>} | null} the text that says why not
 */
export function refusalOf(path, taken, { isProgram }) {
  const refusal = (/** @type {string} */ why, values = {}) => ({ key: `studio.refusal.${why}`, values });
  const parts = path.split("/");
  if (!path) return refusal("empty");
  if (path.length > LONGEST) return refusal("long", { most: LONGEST });
  if (FORBIDDEN.test(path)) return refusal("character");
  const odd = parts.find((part) => /^\.|\.$|^__pycache__$/.test(part) || RESERVED_BY_WINDOWS.test(part));
  if (odd) return refusal("reserved", { name: odd });
  const modules = path.endsWith(".py") ? path.slice(0, -".py".length).split("/") : [];
  const unusable = modules.find((name) => !IDENTIFIER.test(name) || KEYWORD.test(name));
  if (unusable !== undefined) return refusal("not_importable", { name: unusable });
  const library = isProgram && OFTEN_IMPORTED.exec(path)?.[1];
  if (library) return refusal("library", { name: library });
  const other = [...taken].find((each) => clashes(path, each));
  return other ? refusal("taken", { name: other }) : null;
}

/** Windows and macOS ignore case, and a file cannot also be a folder. @param {...string} paths */
function clashes(...paths) {
  const [one, other] = paths.map((path) => `${path.toLowerCase()}/`);
  return one.startsWith(other) || other.startsWith(one);
}
