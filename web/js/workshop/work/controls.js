/** The controls for a student's work, which a screen has only to place. */
import { button, icon } from "../../common/dom.js";
import { notify } from "../../common/notices.js";
import { currentRoute, go, hashOf, rewrite } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { download } from "./download.js";
import { readCode } from "./link-code.js";
import { news } from "./news.js";
import { originalsOf } from "./originals.js";
import { readOpened } from "./reading.js";
import { openShareDialog } from "./share-dialog.js";
import { openProject } from "./shelf.js";
import { Misplaced, takeOpened, takeShared } from "./taking.js";
import { explaining } from "./telling.js";

/**
 * @import { Project } from "./project.js"
 * @import { Opened } from "./reading.js"
 * @import { Taken } from "./taking.js"
 */

export { openInput } from "./open-input.js";
export { openProjectList } from "./project-list.js";
export { keepingBanner } from "./telling.js";

const MOST_NAMED = 3;

/** @type {Promise<unknown> | null} files that are still being read, and then shown */
let opening = null;
/** One at a time: a pile of them would cover the Studio's tools. @type {HTMLElement | undefined} */
let announcement;

/** @param {() => Project | null} getProject @param {(project: Project) => unknown} act */
const withProject = (getProject, act) => async () => {
  while (opening) await opening;
  const project = getProject();
  if (project) act(project);
};

/** @param {() => Project | null} getProject */
export function downloadButton(getProject) {
  return button("download", icon("download"), t("work.download"), withProject(getProject, download));
}

/** @param {() => Project | null} getProject */
export function shareButton(getProject) {
  return button("share-work", icon("share-2"), t("work.share"), withProject(getProject, openShareDialog));
}

/** @param {string} message @param {Taken} taken */
function announceTaken(message, { undo, backup }) {
  const words = backup ? `${message} ${t("work.backed_up", { name: backup })}` : message;
  announcement?.remove();
  announcement = notify(words, undo && { name: "undo-open", label: t("page.undo"), act: undo });
}

/** @param {Taken} taken */
function announceFiles(taken) {
  const { project, paths } = taken;
  if (!paths) return announceTaken(t("work.opened_project", { name: project.name }), taken);
  if (!paths.length) return notify(t("work.opened_same"));
  const key = paths.length > MOST_NAMED ? "work.opened_many" : "work.opened";
  return announceTaken(t(key, { names: paths.join(", "), n: paths.length }), taken);
}

/** @param {string | null} game @param {Record<string, string>} [link] */
const goTo = (game, link = {}) => go(hashOf({ path: game ? [game, "edit"] : ["studio"], link }));

/**
 * @template T @param {() => Promise<T>} take @param {(game: string | null) => void} takeThere
 * @returns {Promise<T | undefined>} undefined if it was refused, which is told
 */
function offeringItsPlace(take, takeThere) {
  return explaining(() =>
    take().catch((error) => {
      if (!(error instanceof Misplaced)) throw error;
      const offer = { name: "open-there", label: t("work.open_there"), act: () => takeThere(error.game) };
      notify(t(error.key, error.values), offer);
      return undefined;
    }),
  );
}

/** @param {Opened} opened @param {string | null} game */
async function openElsewhere(opened, game) {
  const originals = await originalsOf(game);
  const there = originals && (await openProject(`edit:${game}`, { game, originals }));
  const taken = await takeOpened(opened, there, !there).finally(() => there?.close());
  taken.project.close();
  goTo(game, game ? {} : { project: taken.project.id });
  announceFiles(taken);
}

/**
 * Read files, put them in and say so, or say why not.
 * @template {Project | null} Shown
 * @param {Iterable<File>} files @param {Shown} project @param {{mayReplaceProject?: boolean}} [how]
 * @returns {Promise<Project | Shown>} the one to show. If it is another, the caller closes the old one.
 */
export function takeFiles(files, project, { mayReplaceProject = false } = {}) {
  const taking = readAndTake(files, project, mayReplaceProject);
  const shown = Promise.allSettled([taking]).then(() => new Promise((resolve) => setTimeout(resolve)));
  opening = shown;
  shown.then(() => {
    if (opening === shown) opening = null;
  });
  return taking;
}

/**
 * @template {Project | null} Shown
 * @param {Iterable<File>} files @param {Shown} project @param {boolean} mayReplaceProject
 * @returns {Promise<Project | Shown>}
 */
async function readAndTake(files, project, mayReplaceProject) {
  const opened = await explaining(() => readOpened(files), "work.none_opened");
  if (!opened) return project;
  const taken = await offeringItsPlace(
    () => takeOpened(opened, project, mayReplaceProject),
    (game) => explaining(() => openElsewhere(opened, game)),
  );
  if (taken) announceFiles(taken);
  return taken?.project ?? project;
}

/**
 * Take a link's `?code=`, and drop it from the address.
 * @template {Project | null} Shown
 * @param {string} code @param {Shown} project @returns {Promise<Project | Shown>} as `takeFiles` does
 */
export async function takeCode(code, project) {
  const taken = await offeringItsPlace(
    async () => takeShared(readCode(code), project),
    (game) => goTo(game, { code }),
  );
  const { code: present, ...link } = currentRoute().link;
  // Work that is only in memory comes back from its link.
  if (present === code && (!taken || (await taken.project.stored()))) rewrite(hashOf({ link }));
  if (!taken) return project;
  const announceLink = (/** @type {Taken} */ each) => announceTaken(t("work.link_opened"), each);
  const act = () => explaining(() => takeShared(readCode(code), taken.project, true).then(announceLink));
  if (taken.wasTaken)
    notify(t("work.link_opened_before"), { name: "open-again", label: t("work.open_again"), act });
  else if (taken.wasTaken === undefined) announceLink(taken);
  return taken.project;
}

// The next student must not be shown the last one's work, in whichever tab.
news.addEventListener("desk", () => document.getElementById("workshop")?.hidden || go(location.hash));
