/** Sorts hand-ins into students, and picks the one that counts for each exercise. */
import { keyOf } from "../school/set.js";
import { areApart, nameForFile, senderOf } from "./senders.js";

/**
 * @import { Exercise } from "../school/exercises.js"
 * @import { Paper } from "./pile.js"
 *
 * @typedef {"apart" | "together"} Ruling the teacher's word on the files of one name
 *
 * @typedef {object} Entry one student's work on one exercise
 * @property {Exercise} exercise
 * @property {Paper} paper the newest that has it
 * @property {Paper[]} replaced
 * @property {boolean} sawSolution by any of them
 *
 * @typedef {object} Student
 * @property {string} name
 * @property {string} group what a ruling is about
 * @property {boolean} isNameless
 * @property {boolean} hasNamesake
 * @property {Paper[]} papers oldest first
 * @property {Map<string, Entry>} entries by exercise
 */

/** @template T @param {Iterable<T>} items @param {(item: T) => unknown} keyFor @returns {Map<any, T[]>} */
function grouped(items, keyFor) {
  const groups = new Map();
  for (const item of items) {
    const key = keyFor(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase().replaceAll("ё", "е");

/**
 * @param {Paper[]} papers in the order given
 * @param {Exercise[]} exercises the site's
 * @param {Map<string, Ruling>} [rulings] by group
 * @returns {Student[]}
 */
export function rosterOf(papers, exercises, rulings = new Map()) {
  const known = new Map(exercises.map((exercise) => [keyOf(exercise), exercise]));
  const { names, strays } = namesOf(papers);
  const nameOf = (/** @type {Paper} */ paper) => names.get(paper) ?? "";
  return [...grouped(papers, (paper) => folded(nameOf(paper)))].flatMap(([group, ofOneName]) => {
    const people = peopleAmong(ofOneName, strays, rulings.get(group));
    return people.map((own) => {
      const byAge = [...own].sort((one, other) => one.madeAt - other.madeAt);
      return {
        name: nameOf(byAge[byAge.length - 1]),
        group,
        isNameless: own.some(({ name }) => !name),
        hasNamesake: people.length > 1,
        papers: byAge,
        entries: entriesOf(byAge, known),
      };
    });
  });
}

/** A nameless file takes its folder's name if that is one person's. Otherwise it is a stray. @param {Paper[]} papers */
function namesOf(papers) {
  const names = new Map(papers.map((paper) => [paper, paper.name]));
  /** @type {Set<Paper>} */
  const strays = new Set();
  for (const neighbours of grouped(papers, ({ path }) => senderOf(path).place).values()) {
    const sender = senderOf(neighbours[0].path);
    const nameless = neighbours.filter(({ name }) => !name);
    const typed = [...new Set(neighbours.map(({ name }) => name))].filter(Boolean);
    const handedIn = nameless.flatMap(({ works }) => works.map(keyOf));
    const seemsPersonal =
      sender.name !== "" &&
      typed.every((name) => folded(name) === folded(sender.name)) &&
      new Set(handedIn).size === handedIn.length;
    for (const paper of nameless) {
      if (sender.isVouchedFor || seemsPersonal) names.set(paper, typed.length === 1 ? typed[0] : sender.name);
      else {
        names.set(paper, nameForFile(paper.path));
        strays.add(paper);
      }
    }
  }
  return { names, strays };
}

/** @param {Paper[]} papers of one name @param {Set<Paper>} strays @param {Ruling} [ruling] @returns {Paper[][]} */
function peopleAmong(papers, strays, ruling) {
  if (ruling === "together") return [papers];
  if (ruling === "apart" || papers.some((paper) => strays.has(paper))) return papers.map((paper) => [paper]);
  const byPlace = [...grouped(papers, ({ path }) => senderOf(path).place).values()];
  return byPlace.some((one) => byPlace.some((other) => areTwoPeople(one, other))) ? byPlace : [papers];
}

/** Plain folders may be one for each exercise, as well as one for each student. @param {Paper[]} one @param {Paper[]} other */
function areTwoPeople(one, other) {
  const [first, second] = [one, other].map(([{ path }]) => senderOf(path));
  if (!areApart(first, second)) return false;
  const [keys, otherKeys] = [one, other].map((papers) => papers.flatMap(({ works }) => works.map(keyOf)));
  return first.isVouchedFor || keys.some((key) => otherKeys.includes(key));
}

/** @param {Paper[]} papers oldest first @param {Map<string, Exercise>} known */
function entriesOf(papers, known) {
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const paper of papers) {
    for (const work of paper.works) {
      const [exercise, older] = [known.get(keyOf(work)), entries.get(keyOf(work))];
      if (!exercise) continue;
      const replaced = older ? [...older.replaced, older.paper] : [];
      const sawSolution = work.sawSolution || Boolean(older?.sawSolution);
      entries.set(keyOf(work), { exercise, paper, replaced, sawSolution });
    }
  }
  return entries;
}

/** @param {Student[]} students @param {string} language */
export function byName(students, language) {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...students].sort(
    (one, other) => compare(one.name, other.name) || compare(one.papers[0].path, other.papers[0].path),
  );
}
