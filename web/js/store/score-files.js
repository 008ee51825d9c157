/** High scores, statistics and daily results as a JSON file. */
import { PageError } from "../common/errors.js";
import { DAILIES, DAYS, mergedDailies } from "./dailies.js";
import { Format } from "./format.js";
import { mergedRounds, ROUNDS, roundsBehind, TALLIES } from "./rounds.js";
import { allScores, merged, SCORES } from "./scores.js";
import { tidyName } from "./settings.js";
import { changeIfRoom } from "./storage.js";

const NAME = "igroteka-scores";
const LISTS = { scores: SCORES, rounds: ROUNDS, tallies: TALLIES, dailies: DAILIES, days: DAYS };
const SCORE_FILE = new Format(
  (content) => Object.keys(LISTS).every((list) => Array.isArray(content[list])),
  [({ scores }) => ({ scores, rounds: [], tallies: [], dailies: [], days: [] })],
);
const LIMITS = { megabytes: 4, count: 5000, entries: 10_000 };

export function exportScores() {
  const lineOf = (/** @type {object} */ entry) => `\n  ${JSON.stringify(entry)}`;
  const lists = Object.entries(LISTS).map(([list, ledger]) => `"${list}": [${ledger.all().map(lineOf)}\n]`);
  const text = `{"format": "${NAME}", "version": ${SCORE_FILE.version},\n${lists.join(",\n")}}\n`;
  return new Blob([text], { type: "application/json" });
}

/** Editors re-save as UTF-8 or UTF-16, with or without a mark. Anything else would garble names, so it is refused.
 * @param {Uint8Array} bytes */
function decode(bytes) {
  const isLittle = bytes[0] === 0xff || bytes[1] === 0;
  const isBig = bytes[0] === 0xfe || bytes[0] === 0;
  try {
    return new TextDecoder(isBig ? "utf-16be" : isLittle ? "utf-16le" : "utf-8", { fatal: true }).decode(
      bytes,
    );
  } catch {
    throw new PageError("page.import_encoding");
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new PageError("page.import_not_json", { cause: error instanceof Error ? error.message : "" });
  }
}

/** @param {Blob} file @returns {Promise<Record<keyof typeof LISTS, any[]>>} its lists, with every entry checked */
async function readFile(file) {
  if (file.size > LIMITS.megabytes * 2 ** 20) throw new PageError("page.import_too_large", LIMITS);
  const content = parse(decode(new Uint8Array(await file.arrayBuffer())));
  const opened = SCORE_FILE.open(content?.format === NAME ? content : null);
  if (opened.fault)
    throw new PageError(opened.fault === "newer" ? "page.import_newer" : "page.import_not_scores");
  const lists = opened.entry;
  const entries = Object.keys(LISTS).reduce((sum, list) => sum + lists[list].length, -lists.scores.length);
  if (lists.scores.length > LIMITS.count || entries > LIMITS.entries)
    throw new PageError("page.import_too_large", LIMITS);
  for (const [list, ledger] of Object.entries(LISTS)) {
    lists[list] = lists[list].map((/** @type {any} */ given, /** @type {number} */ index) => {
      const read = ledger.read(
        typeof given?.name === "string" ? { ...given, name: tidyName(given.name) } : given,
      );
      if (read.fault === undefined) return read.entry;
      const key = list === "scores" ? "page.import_bad_score" : "page.import_bad_entry";
      throw new PageError(key, { list, number: index + 1, field: read.fault });
    });
  }
  return lists;
}

/**
 * Merge a file with what is stored: all of it, or, if any is unsound or there is no room, none.
 * @param {Blob} file
 * @returns {Promise<{read: number, added: number, rounds: number, dailies: number}>} the scores read, and what was new
 */
export async function importScores(file) {
  const lists = await readFile(file);
  const scores = merged(lists.scores);
  // The stored scores that the file pushes out must leave their rounds behind, though those are no news.
  const known = roundsBehind(allScores());
  const rounds = mergedRounds([...known, ...lists.rounds, ...roundsBehind(lists.scores)], lists.tallies);
  const dailies = mergedDailies(lists.dailies, lists.days);
  if (rounds.entries + dailies.entries > LIMITS.entries) throw new PageError("page.import_too_many", LIMITS);
  const news = {
    read: lists.scores.length,
    added: Object.values(scores).filter(Boolean).length,
    rounds: rounds.added - mergedRounds(known, []).added,
    dailies: dailies.added,
  };
  if (!changeIfRoom({ ...scores, ...rounds.changes, ...dailies.changes }))
    throw new PageError("page.import_no_room");
  return news;
}
