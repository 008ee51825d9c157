/** Finds names in Python text. It goes by patterns, because code that is being typed seldom parses. */

/**
 * @typedef {object} Library
 * @property {Map<string, string | Uint8Array>} files the project's
 * @property {Map<string, string>} engine
 * @property {string | null} game
 */

/** In characters: a longer file is data. */
const LONGEST_READ = 200_000;
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]{0,79}`;

/** @param {string} source in which NAME stands for a name */
const pattern = (source) => new RegExp(source.replaceAll("NAME", NAME), "gmu");

const TOP_LEVEL = pattern(String.raw`^(?:(?:async def|def|class) +(NAME)|(NAME) *(?::[^=\n]+)?=(?!=))`);
const MEMBER = pattern(
  String.raw`^[ \t]+(?:async )?def +(NAME)|\bself\.(NAME)|^(?: {4}|\t)(NAME)(?:: *\S| *=)`,
);
const ATTRIBUTE = pattern(String.raw`[\p{L}\p{N}_)\]]\.(NAME)`);
const CLASS = pattern(String.raw`^class +(NAME)(?:\[.*?\])?(?:\((.*)\))?.*(?:\n(?:[ \t#].*)?$)*`);
const IMPORT = pattern(String.raw`^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]{0,2000}\)|.{0,2000})`);

/** What a value is, by how it is made. Python knows the members of these. @type {[RegExp, string][]} */
const MAKERS = [
  [/\b(Rect|get_rect)\(/, "pygame.Rect"],
  [/\b(Surface|set_mode|image\.load|transform\.\w+|render)\(/, "pygame.Surface"],
  [/\bClock\(/, "pygame.time.Clock"],
  [/\b(Font|SysFont)\(/, "pygame.font.Font"],
  [/\bGroup\(/, "pygame.sprite.Group"],
  [/\bVector2\(/, "pygame.Vector2"],
  [/^(\[|list\()/, "builtins.list"],
  [/^(\{\}|\{.*:|dict\()/, "builtins.dict"],
  [/^(\{|set\()/, "builtins.set"],
  [/^(f?["']|str\(|input\()/, "builtins.str"],
];

/** @param {string} text @param {RegExp} what */
function matches(text, what) {
  return text.length > LONGEST_READ ? [] : [...text.matchAll(what)];
}

/** @param {string} text @param {RegExp} what */
function namesIn(text, what) {
  return matches(text, what).map((match) => match.slice(1).find(Boolean) ?? "");
}

/** @param {string} text */
export const topLevelNames = (text) => namesIn(text, TOP_LEVEL);

/** Whatever follows a dot anywhere, or is a member of a class. @param {string} text */
export const attributeNames = (text) => [...namesIn(text, ATTRIBUTE), ...namesIn(text, MEMBER)];

/** @param {Library} library @returns {[string, string][]} the project's Python files */
export function modulesOf({ files }) {
  const modules = [...files].filter(([path, text]) => path.endsWith(".py") && typeof text === "string");
  return /** @type {[string, string][]} */ (modules);
}

/** @param {string} text @returns {{named: Map<string, string>, starred: string[]}} in full, what was imported */
export function importsOf(text) {
  const named = new Map();
  const starred = [];
  for (const [, from, list] of matches(text, IMPORT)) {
    for (const item of list.replace(/#.*|[()]/g, "").split(",")) {
      const [name, alias] = item.trim().split(/ +as +/);
      if (!name) continue;
      const full = from ? `${from.replace(/\.$/, "")}.${name}` : name;
      if (name === "*") starred.push(from);
      else if (alias || from) named.set(alias ?? name, full);
      else named.set(name.split(".")[0], name.split(".")[0]);
    }
  }
  return { named, starred };
}

/** @param {string} module such as `game.tetris.well` @param {Library} library @returns {string | undefined} */
export function ownModule(module, library) {
  const stem = module.replace(`game.${library.game}.`, "").replace(/^\.+/, "").replaceAll(".", "/");
  return modulesOf(library).find(([path]) => path === `${stem}.py` || path === `${stem}/__init__.py`)?.[1];
}

/** @param {string} text @param {number} at @returns {string | undefined} the name of the class round that place */
export function classAround(text, at) {
  return matches(text, CLASS).find((match) => match.index < at && at <= match.index + match[0].length)?.[1];
}

/**
 * @param {string} name a class
 * @param {string[]} texts where to look for it and its ancestors, nearest first
 * @returns {{names: string[], foreign: string[]}} its members, and the ancestors that are in none of the texts
 */
export function membersOfClass(name, texts) {
  const classes = texts.flatMap((text) => matches(text, CLASS));
  const names = [];
  const foreign = [];
  const lineage = new Set([name]);
  for (const each of lineage) {
    const found = classes.find((match) => match[1] === each);
    if (found) names.push(...namesIn(found[0], MEMBER));
    else foreign.push(each);
    for (const base of found?.[2]?.replace(/\[.*?\]/g, "").match(/[\p{L}\p{N}_.]+/gu) ?? [])
      lineage.add(base);
  }
  return { names, foreign };
}

/** @param {string} text @param {string} variable dotted names only @returns {string | undefined} its class */
export function classOf(text, variable) {
  const escaped = variable.replaceAll(".", "\\.");
  const assignment = String.raw`(?:^[ \t]*|[(,] ?)${escaped}(?:: *([\w.]+)|(?= *=))(?:[^=\n]{0,80}= *(.{0,200}))?`;
  for (const [, annotation, value = ""] of matches(text, pattern(assignment))) {
    const made = /^(\p{Lu}[\p{L}\p{N}_]*)\(/u.exec(value)?.[1];
    const kind = annotation ?? MAKERS.find(([maker]) => maker.test(value))?.[1] ?? made;
    if (kind) return /^(list|dict|set|str)$/.test(kind) ? `builtins.${kind}` : kind;
  }
}
