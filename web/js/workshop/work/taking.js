/** Brings opened files and links into the student's work. Nothing of theirs is lost by it, and nothing runs. */
import { PageError } from "../../common/errors.js";
import { hasText, t } from "../../common/texts.js";
import { botIn, botWork, gameOfBot, looksLikeBot } from "./bots.js";
import { bytesOf, changesBetween, checksum, isSame, withChanges } from "./contents.js";
import { holdToLimits } from "./limits.js";
import { filesFrom } from "./link-code.js";
import { carryOver, keptChanges } from "./merge.js";
import { tell } from "./news.js";
import { originalsOf } from "./originals.js";
import { asProgram, belongTo, placedAmong } from "./placing.js";
import { createProject, listProjects, openOwnProject } from "./shelf.js";

/**
 * @import { Work } from "./archive.js"
 * @import { Changes, Files } from "./contents.js"
 * @import { Shared } from "./link-code.js"
 * @import { Project } from "./project.js"
 * @import { Opened } from "./reading.js"
 *
 * @typedef {object} Taken
 * @property {Project} project the one to show
 * @property {string[]} [paths] those that changed, unless the project is new
 * @property {() => void} [undo]
 * @property {string} [backup] the name of the project in which what was replaced is kept
 */

const LINKS_REMEMBERED = 50;

/** Work that was opened on the screen of another project. */
export class Misplaced extends PageError {
  /** @param {string | null} game null if its place is the Studio @param {string} name */
  constructor(game, name) {
    super("work.misplaced", { name: game ? titleOf({ game, name: "" }) : name });
    this.game = game;
  }
}

/** @param {{name: string, game: string | null}} work */
export function titleOf({ name, game }) {
  return name || (hasText(`${game}.title`) ? t(`${game}.title`) : (game ?? "program"));
}

/** Refuse what no project can hold. @param {Files} files */
function vet(files) {
  holdToLimits([...files.values()].map((content) => bytesOf(content).length));
  const paths = [...files.keys()];
  const alsoFolder = paths.find((path) => paths.some((other) => other.startsWith(`${path}/`)));
  if (alsoFolder) throw new PageError("work.name_twice", { name: alsoFolder });
}

/** @param {Files} files */
const markOf = (files) =>
  checksum(
    [...files]
      .map(([path, content]) => path + checksum(content))
      .sort()
      .join(),
  );

/**
 * An Undo does not outlast a reload, so what the student typed is first kept as a project of their own.
 * @param {Project} project @param {Changes} changes @returns {Promise<Taken>}
 */
async function replaceIn(project, changes) {
  const { files, originals, game } = project;
  vet(withChanges(files, changes));
  const paths = [...changes.keys()].filter((path) => !isSame(changes.get(path), files.get(path)));
  const isTheirs = (/** @type {string} */ path) =>
    files.has(path) && !isSame(files.get(path), originals.get(path));
  let backup;
  if (paths.some(isTheirs) && project.facts.asOpened !== markOf(files)) {
    const name = t("work.backup", { name: titleOf(project) });
    const copy = await createProject({ name, game, files, originals });
    copy.close();
    backup = copy.name;
  }
  const undo = project.apply(changes);
  // While that is all that it holds, the student has it elsewhere too.
  const isAllOpened = [...project.changes().keys()].every((path) => changes.has(path));
  project.setFacts({ asOpened: isAllOpened ? markOf(files) : null });
  await project.stored();
  return { project, paths, undo, backup };
}

/** @param {Project} project @param {Files} files all that it is to hold */
export function replaceAll(project, files) {
  return replaceIn(project, new Map([...changesBetween(project.files, files), ...files]));
}

/** @param {Parameters<typeof createProject>[0]} work @returns {Promise<Taken>} */
async function begin(work) {
  vet(work.files);
  return { project: await createProject({ ...work, name: titleOf(work) }) };
}

/** A downloaded game's files, carried over to today's release. @param {Work} work @param {Files} today */
function brought({ files, originals }, today) {
  if (!originals.size) return files;
  const carried = carryOver(keptChanges(originals, files), today);
  if (carried.conflicts.length) tell("work.release_met", { names: carried.conflicts.join(", ") });
  return carried.files;
}

/**
 * @param {Opened} opened @param {Project | null} project the one that is shown
 * @param {boolean} mayReplaceProject whether another may be shown in its place, as in `#/studio`
 * @returns {Promise<Taken>}
 */
export async function takeOpened(opened, project, mayReplaceProject) {
  const { work } = opened;
  const mustStay = project && !mayReplaceProject;
  if (work) {
    const today = await originalsOf(work.game);
    if (mustStay && project.game !== work.game) throw new Misplaced(today && work.game, opened.name);
    const files = today ? brought(work, today) : work.files;
    if (mustStay) return replaceAll(project, files);
    return begin({ ...work, files, originals: work.originals.size ? work.originals : files });
  }
  const belongs = project && belongTo(opened, project);
  const botGame = project && gameOfBot(project);
  if (
    botGame &&
    belongs &&
    [...placedAmong(opened, project.files).keys()].some((path) => !project.files.has(path))
  )
    throw new PageError("work.bot_is_one_file");
  if (botGame && !belongs && opened.files.size === 1) {
    const { name, source } = botIn(opened);
    if (looksLikeBot(source)) return begin(botWork(botGame, name, source));
  }
  if (mustStay && opened.isWhole && !belongs) throw new Misplaced(null, opened.name);
  if (mustStay || belongs) return replaceIn(project, placedAmong(opened, project.files));
  return begin(asProgram(opened));
}

/**
 * @param {Shared} shared @param {Project | null} project the one that is shown; null or their own in `#/studio`
 * @param {boolean} isWantedAgain a link that was taken before is otherwise passed over, as after a reload
 * @returns {Promise<Taken & {wasTaken?: boolean}>}
 */
export async function takeShared(shared, project, isWantedAgain = false) {
  const { game, name, mark, standsAlone } = shared;
  const today = standsAlone ? new Map() : await originalsOf(game);
  if (!today) throw new PageError("work.link_game_missing", { name: game });
  const isInStudio = !project || project.id.startsWith("own:");
  if (isInStudio ? !standsAlone : standsAlone || game !== project.game)
    throw new Misplaced(standsAlone ? null : game, name);
  const { files, unplaced } = filesFrom(shared, today);
  const id = `own:link-${mark}`;
  const isNew = isInStudio && !(await listProjects()).some((listed) => listed.id === id);
  if (isNew) return begin({ id, name, game, files });
  const target = !project || (isInStudio && project.id !== id) ? await openOwnProject(id) : project;
  const links = target.facts.links ?? [];
  if ((isInStudio || links.includes(mark)) && !isWantedAgain)
    return { project: target, wasTaken: changesBetween(target.files, files).size > 0 };
  for (const values of unplaced) tell("work.unplaced", values);
  const taken = await replaceAll(target, files);
  target.setFacts({ links: [...new Set([...links, mark])].slice(-LINKS_REMEMBERED) });
  return taken;
}
