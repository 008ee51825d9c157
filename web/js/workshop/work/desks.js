/**
 * A desk is all of one student's work on a shared computer. Putting it away moves nothing: another desk becomes
 * the present one. So a tab that is still open on the old desk goes on writing to the right student's work.
 */
import * as v from "valibot";
import { PageError } from "../../common/errors.js";
import { Format } from "../../store/format.js";
import { randomId } from "./contents.js";
import { announceChange, keysUnder, onChangeElsewhere, transact } from "./database.js";
import { news, trouble } from "./news.js";

/**
 * @import { Transaction } from "./database.js"
 * @typedef {v.InferOutput<typeof DESK>} Desk
 * @typedef {v.InferOutput<typeof ROOM>} Room
 */

const DESK = v.object({ id: v.string(), name: v.string(), putAwayAt: v.number() });
const ROOM = v.object({ present: DESK, away: v.array(DESK) });
const FORMAT = new Format((room) => v.is(ROOM, room), []);

/** @param {string} id @returns {Desk} */
const unnamedDesk = (id) => ({ id, name: "", putAwayAt: 0 });
/** @returns {Room} */
const firstRoom = () => ({ present: unnamedDesk("first"), away: [] });

/** @type {Room | undefined} as last seen; where storage is blocked, the only one */
let known;

/** @param {Transaction} transaction @returns {Promise<Room>} */
async function readRoom(transaction) {
  const written = await transaction.objectStore("desks").get("room");
  if (written === undefined) return known ?? firstRoom();
  const opened = FORMAT.open(written);
  if (!opened.fault) return opened.entry;
  // The names are gone, but every desk that has work on it can still be taken out.
  const places = /** @type {string[][]} */ (
    await transaction.objectStore("projects").getAllKeys(keysUnder([]))
  );
  const away = [...new Set(places.map(([desk]) => desk))].map(unnamedDesk);
  const room = { present: unnamedDesk(randomId()), away };
  await transaction.objectStore("aside").add({ room: written });
  await transaction.objectStore("desks").put(FORMAT.stamp(room), "room");
  return room;
}

/** @param {Room} room */
function learn(room) {
  const hasMoved = known && known.present.id !== room.present.id;
  known = room;
  if (hasMoved) news.dispatchEvent(new Event("desk"));
  return room;
}

async function currentRoom() {
  return learn((await transact(readRoom)) ?? known ?? firstRoom());
}

/** @param {(room: Room) => Room} change */
async function rearrange(change) {
  const stored = await transact(async (transaction) => {
    const room = change(await readRoom(transaction));
    await transaction.objectStore("desks").put(FORMAT.stamp(room), "room");
    return room;
  });
  // Otherwise a reload would bring the last student's desk back, and hide the next one's.
  if (!stored && trouble === "full") throw new PageError("work.desk_full");
  learn(stored ?? change(known ?? firstRoom()));
  if (stored) announceChange();
}

/** @param {string} name */
const tidied = (name) => name.normalize("NFC").trim().replace(/\s+/g, " ");

/** @returns {Promise<Desk>} its name is the present student's, or empty */
export async function presentDesk() {
  return (await currentRoom()).present;
}

/** @param {string} name */
export function setStudentName(name) {
  return rearrange(({ present, away }) => ({ present: { ...present, name: tidied(name) }, away }));
}

/** Put all of this student's work away and start clean. A name used twice makes two desks. @param {string} name */
export function putAway(name) {
  return rearrange(({ present, away }) => ({
    present: unnamedDesk(randomId()),
    away: [{ ...present, name: tidied(name) || present.name, putAwayAt: Date.now() }, ...away],
  }));
}

/** @returns {Promise<Desk[]>} the latest first */
export async function everyDeskPutAway() {
  return (await currentRoom()).away;
}

/** Bring a desk back. @param {string} id from `listPutAway`
 * @param {string} [name] for the present desk, which is put away in its place */
export function takeOut(id, name = "") {
  return rearrange(({ present, away }) => {
    const wanted = away.find((desk) => desk.id === id);
    if (!wanted) return { present, away };
    const left = { ...present, name: tidied(name) || present.name, putAwayAt: Date.now() };
    return { present: wanted, away: [left, ...away.filter((desk) => desk !== wanted)] };
  });
}

onChangeElsewhere(() => known && currentRoom());
