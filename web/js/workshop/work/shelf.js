/** The present student's projects. */
import { PageError } from "../../common/errors.js";
import { changesBetween, isSame, randomId } from "./contents.js";
import { announceChange, onChangeElsewhere, transact } from "./database.js";
import { everyDeskPutAway, presentDesk } from "./desks.js";
import { Draft } from "./draft.js";
import { recoverJournals } from "./journal.js";
import { keptChanges } from "./merge.js";
import { news, setTrouble, trouble } from "./news.js";
import { originalsOf } from "./originals.js";
import { Project } from "./project.js";
import { headsOn, Records } from "./records.js";

/**
 * @import { Files } from "./contents.js"
 * @import { Desk } from "./desks.js"
 * @import { KeptChanges } from "./merge.js"
 * @import { Label } from "./records.js"
 * @typedef {Label & {facts: Record<string, any>, changedAt: number}} Listed
 * @typedef {Listed & {changes: KeptChanges}} Kept
 */

export { presentDesk, putAway, setStudentName, takeOut } from "./desks.js";

/** @type {Map<Draft, number>} how many Projects hold each. One that could not be stored stays, though none does. */
const drafts = new Map();

/** @param {string} desk */
const draftsOn = (desk) => [...drafts.keys()].filter((draft) => draft.desk === desk);
/** @param {string} desk @param {string} id */
const findDraft = (desk, id) => draftsOn(desk).find((draft) => draft.label.id === id);

/** @param {Draft} draft */
function review(draft) {
  if (!draft.isStored) drafts.set(draft, drafts.get(draft) ?? 0);
  else if (!drafts.get(draft)) drafts.delete(draft);
  if (trouble) news.dispatchEvent(new Event("trouble"));
}

/** @param {string} desk @param {Label} label @param {Files} originals */
function newDraft(desk, label, originals) {
  const draft = new Draft(desk, label, originals);
  draft.addEventListener("synced", () => review(draft));
  draft.addEventListener("stored", () => {
    if ([...drafts.keys()].every((each) => each.isStored)) setTrouble(null);
    // An Undo can outlive its screen, and so change a project that has been opened anew.
    for (const other of draftsOn(desk)) if (other !== draft && other.label.id === label.id) other.sync();
  });
  return draft;
}

/** @param {Draft} draft */
async function hold(draft) {
  const count = (/** @type {number} */ more) => drafts.set(draft, (drafts.get(draft) ?? 0) + more);
  count(1);
  await draft.sync();
  return new Project(draft, () => {
    if (drafts.has(draft)) count(-1);
    review(draft);
  });
}

/** @returns {Promise<string>} the present desk, once all that was typed on it is in */
async function settledDesk() {
  await recoverJournals();
  await Promise.all([...drafts.keys()].map((draft) => draft.sync()));
  return (await presentDesk()).id;
}

/**
 * What is kept under this id, carried over to these originals.
 * @param {string} id @param {{game: string | null, originals: Files, name?: string}} parts
 */
export async function openProject(id, { game, originals, name = "" }) {
  const desk = await settledDesk();
  return hold(findDraft(desk, id) ?? newDraft(desk, { id, name, game, standsAlone: false }, originals));
}

/**
 * A project of the student's own. One of the site's games follows that game's releases; any other stands alone.
 * @param {{name: string, game: string | null, files: Files, originals?: Files, id?: string}} parts
 */
export async function createProject({ name, game, files, originals = files, id = `own:${randomId()}` }) {
  const ours = await originalsOf(game);
  const label = { id, name: await freeName(name), game, standsAlone: !ours };
  const draft = newDraft((await presentDesk()).id, label, ours ?? new Map(originals));
  draft.describe({ name: label.name });
  draft.change(changesBetween(draft.originals, files), false);
  return hold(draft);
}

/** @param {string} name */
async function freeName(name) {
  const taken = new Set((await listProjects()).map((project) => project.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

/** @param {string} id */
export async function openOwnProject(id) {
  const desk = await settledDesk();
  const draft = findDraft(desk, id);
  if (draft) return hold(draft);
  const kept = await transact(async (transaction) => {
    const records = await Records.open(transaction, [desk, id]);
    const files = await records.readAll();
    return records.head && { head: records.head, files };
  });
  if (!kept) throw new PageError("work.project_gone");
  const { name, game, standsAlone } = kept.head;
  /** @type {Files} */
  const bases = new Map();
  for (const [path, { base }] of kept.files) if (base !== null) bases.set(path, base);
  const originals = (!standsAlone && (await originalsOf(game))) || bases;
  return hold(findDraft(desk, id) ?? newDraft(desk, { id, name, game, standsAlone }, originals));
}

/** @param {string} desk @param {string} idPrefix @returns {Promise<Listed[]>} the latest changed first */
async function listOn(desk, idPrefix) {
  const heads = (await transact((transaction) => headsOn(transaction, desk))) ?? [];
  const unstored = draftsOn(desk).filter((draft) => !draft.isStored);
  const all = [...heads, ...unstored.map(({ label, facts, changedAt }) => ({ ...label, facts, changedAt }))];
  return [...new Map(all.map((each) => [each.id, each])).values()]
    .filter(({ id }) => id.startsWith(idPrefix))
    .map(({ id, name, game, standsAlone, facts, changedAt }) => ({
      id,
      name,
      game,
      standsAlone,
      facts,
      changedAt,
    }))
    .sort((one, other) => other.changedAt - one.changedAt);
}

/** The student's own projects, the latest changed first. */
export async function listProjects() {
  return listOn(await settledDesk(), "own:");
}

/**
 * Work as it is kept, which needs no originals. `carryOver` makes files of its changes.
 * @param {string} idPrefix such as `exercise:` @returns {Promise<Kept[]>} the latest changed first
 */
export async function listKept(idPrefix) {
  const desk = await settledDesk();
  const listed = await listOn(desk, idPrefix);
  const changesOf = async (/** @type {string} */ id) => {
    const draft = findDraft(desk, id);
    if (draft) return keptChanges(draft.originals, draft.files);
    const stored = await transact(async (transaction) =>
      (await Records.open(transaction, [desk, id])).readAll(),
    );
    return new Map([...(stored ?? [])].filter(([, { base, content }]) => !isSame(base, content)));
  };
  return Promise.all(listed.map(async (each) => ({ ...each, changes: await changesOf(each.id) })));
}

/** @param {string} id one of the student's own @returns {Promise<() => Promise<void>>} brings it back */
export async function removeProject(id) {
  const desk = await settledDesk();
  const project = await openOwnProject(id);
  const draft = /** @type {Draft} */ (findDraft(desk, id));
  project.close();
  draft.abandon();
  drafts.delete(draft);
  await transact((transaction) => new Records(transaction, [desk, id]).remove());
  announceChange();
  return async () => {
    draft.describe({});
    await draft.sync();
  };
}

/** @returns {Promise<Desk[]>} the latest first, less those with neither a name nor any work */
export async function listPutAway() {
  await settledDesk();
  const desks = await everyDeskPutAway();
  const isUsed = await Promise.all(desks.map(async ({ id, name }) => name || (await listOn(id, "")).length));
  return desks.filter((_, at) => isUsed[at]);
}

/** @returns {Project[]} all the work that exists only in this tab */
export function unstoredProjects() {
  const unstored = [...drafts.keys()].filter((draft) => !draft.isStored);
  return unstored.map(({ label, originals, files }) => Project.inMemory({ ...label, originals, files }));
}

onChangeElsewhere(() => {
  for (const draft of drafts.keys()) draft.sync();
});
