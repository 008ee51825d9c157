/**
 * A bot is a project of one file, and both bear its name. Its `game` is `bot:<id>`, so whatever carries a
 * project, such as a link or a backup, also carries which game it plays.
 */
import * as v from "valibot";
import { fileNameFor, stemOf } from "./paths.js";

/** @import { Project } from "./project.js" */

const PREFIX = "bot:";
export const BOT_LABEL = v.pipe(v.string(), v.regex(/^bot:[a-z]\w{0,39}$/));

/** @param {{game: string | null}} project @returns {string | null} the game that it plays, if it is a bot */
export const gameOfBot = ({ game }) => (game?.startsWith(PREFIX) ? game.slice(PREFIX.length) : null);

/** @param {string} game @param {string} name @param {string} source */
export function botWork(game, name, source) {
  return { name, game: PREFIX + game, files: new Map([[`${fileNameFor(name)}.py`, source]]) };
}

/** Another tab's edit may have left a second file beside it. @param {Pick<Project, "files">} project */
export function botIn({ files }) {
  const [path = "bot.py"] = [...files.keys()].sort((one, other) => one.length - other.length);
  return { path, name: stemOf(path), source: String(files.get(path) ?? "") };
}

/** @param {import("./contents.js").Content} code */
export const looksLikeBot = (code) => /^def move\(/m.test(String(code));

/** Give a bot's file the name of its project. @param {Project} project */
export function renameBotFile(project) {
  const { path, source } = botIn(project);
  const wanted = `${fileNameFor(project.name)}.py`;
  if (wanted !== path) project.apply(new Map().set(path, null).set(wanted, source));
}
