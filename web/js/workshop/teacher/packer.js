/** Makes a SCORM package of exercises from the site's own files, as `sitebuilder/targets/homework.py` lays down. */
import { keyOf } from "../school/set.js";
import { zipOf } from "../work/archive.js";

/**
 * @typedef {object} Kit
 * @property {{assignment: string, id: string, title: string}} blanks what stands in the page and the manifest
 * @property {string} page
 * @property {string} manifest
 * @property {Record<string, string>} titles by language
 * @property {string[]} concepts
 * @property {import("../school/exercises.js").Exercise[]} exercises
 * @property {Record<string, string>} digests of the files that the site has, by path
 * @property {Record<string, string>} texts the files that only packages have, by path
 */

const KIT = "scorm/exercises-kit.json";
/** Of the manifest's title and id, for a course's database. */
const LONGEST_NAME = 200;

/** @param {string} path @param {RequestInit} manner */
async function obtain(path, manner) {
  const response = await fetch(path, manner);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

/**
 * @param {import("../school/set.js").Named[]} set
 * @param {{passMark: number, lang: string | null, hasSolutions: boolean}} terms
 */
export async function makePackage(set, { passMark, lang, hasSolutions }) {
  /** @type {Kit} */
  const kit = await (await obtain(KIT, { cache: "no-cache" })).json();
  const keys = set.map(keyOf);
  const exercises = keys.map((key) => {
    const exercise = kit.exercises.find((each) => keyOf(each) === key);
    if (!exercise) throw new Error(`The site no longer has ${key}.`);
    return hasSolutions ? exercise : { ...exercise, solution: null };
  });
  const checks = Object.fromEntries(exercises.map((each) => [keyOf(each), each.checks.length]));
  const manifest = kit.manifest
    .replace(kit.blanks.id, keys.join(".").slice(0, LONGEST_NAME))
    .replaceAll(kit.blanks.title, `${kit.titles[lang ?? "en"]}: ${keys.join(", ")}`.slice(0, LONGEST_NAME));
  const page = kit.page.replace(kit.blanks.assignment, JSON.stringify({ checks, pass_mark: passMark, lang }));
  const texts = {
    "imsmanifest.xml": manifest,
    "index.html": page,
    "exercises.json": JSON.stringify({ concepts: kit.concepts, units: [], exercises }),
    ...kit.texts,
  };
  /** @type {(file: [string, string]) => Promise<[string, Uint8Array]>} */
  const fetched = async ([path, integrity]) => [
    path,
    new Uint8Array(await (await obtain(path, { integrity })).arrayBuffer()),
  ];
  return zipOf([...Object.entries(texts), ...(await Promise.all(Object.entries(kit.digests).map(fetched)))]);
}
