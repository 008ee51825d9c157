import assert from "node:assert/strict";
import { test } from "node:test";
import { FIFTEEN, PREFIX, setAside, stored } from "./pretend-browser.js";
import { at, device, exported, finish, load, oldScore, scoreFile } from "./pretend-player.js";

const { statisticsOf } = await import("../../web/js/extras/records/statistics.js");
const { placesOf } = await import("../../web/js/extras/records/plot.js");
const { allScores } = await import("../../web/js/store/scores.js");
const { ROUNDS_KEPT } = await import("../../web/js/store/rounds.js");

const ENDINGS = { w: "won", l: "lost", d: "drawn", p: "played" };
const play = (letters) => [...letters].map((letter) => finish({ ending: ENDINGS[letter] }));
const count = (kind) => Object.keys(stored()).filter((key) => key.startsWith(`${kind}:`)).length;
function totals() {
  const { played, won, lost, drawn, streak, longest } = statisticsOf(FIFTEEN);
  return { played, won, lost, drawn, streak, longest };
}

test("a loss or a draw ends a streak, and a game for two people leaves it alone", () => {
  play("wwwlwdwpw");
  assert.deepEqual(totals(), { played: 9, won: 6, lost: 1, drawn: 1, streak: 2, longest: 3 });
});

test("folding changes no total, and a streak runs on across it", () => {
  play(`wwlwd${"w".repeat(ROUNDS_KEPT + 20)}`);
  assert.deepEqual(totals(), { played: 225, won: 223, lost: 1, drawn: 1, streak: 220, longest: 220 });
  play(`l${"p".repeat(ROUNDS_KEPT)}w`);
  assert.deepEqual(totals(), { played: 427, won: 224, lost: 2, drawn: 1, streak: 1, longest: 220 });
  assert.deepEqual([count("round"), count("tally")], [ROUNDS_KEPT, 1]);
});

test("a clock that was set back loses no round", () => {
  play("w".repeat(ROUNDS_KEPT + 2));
  at("2001-01-01T12:00Z");
  play("lww");
  assert.deepEqual(totals(), { played: 205, won: 204, lost: 1, drawn: 0, streak: 2, longest: 202 });
  assert.equal(count("round"), ROUNDS_KEPT);
});

test("two tabs that finish before either hears of the other both count, and fold alike", () => {
  play("w".repeat(ROUNDS_KEPT + 1));
  const before = { ...localStorage };
  const [first, second] = ["wl", "d"].map((letters) => {
    Object.assign(device().use(), before);
    play(letters);
    return { ...localStorage };
  });
  const both = Object.entries({ ...first, ...second });
  const isRemoved = (key) => key in before && !(key in first && key in second);
  Object.assign(device().use(), Object.fromEntries(both.filter(([key]) => !isRemoved(key))));
  const { played, won, lost, drawn } = totals();
  assert.deepEqual([played, won, lost, drawn], [204, 202, 1, 1]);
  play("p");
  assert.deepEqual([totals().played, count("tally")], [205, 1]);
});

test("three devices that swap files of any age, in any order, count each round once", async () => {
  let dice = 7;
  const below = (limit) => {
    dice = (dice * 48271) % 2147483647;
    return dice % limit;
  };
  const devices = [0, 1, 2].map(() => ({ ...device(), known: new Map() }));
  const files = [];
  for (let step = 0; step < 45; step++) {
    const { use, known } = devices[below(3)];
    use();
    const letters = Array.from({ length: below(25) }, () => "wwld"[below(4)]);
    play(letters);
    for (const [index, letter] of letters.entries()) known.set(`${step} ${index}`, letter);
    files.push({ text: await exported(), rounds: new Map(known) });
    const { text, rounds } = files[Math.max(0, files.length - 1 - below(8))];
    const had = known.size;
    for (const [name, letter] of rounds) known.set(name, letter);
    assert.equal((await load(text)).rounds, known.size - had);
    assert.equal((await load(text)).rounds, 0);
    const won = [...known.values()].filter((letter) => letter === "w").length;
    assert.deepEqual([totals().played, totals().won], [known.size, won]);
    assert.ok(count("round") <= ROUNDS_KEPT && count("tally") <= 3);
  }
  assert.equal(count("tally"), 3);
});

test("a streak goes on after a move to another browser, unless that one's clock ran ahead", async () => {
  play("lww");
  const file = await exported();
  device().use();
  await load(file);
  play("w");
  assert.equal(totals().streak, 3);
  at("2020-01-01T12:00Z");
  device().use();
  await load(file);
  play("lw");
  assert.equal(totals().streak, 1);
});

test("the first release's scores count as wins, once, even after they are pushed out", async () => {
  const old = Array.from({ length: 10 }, (_, n) => oldScore(100 + n));
  for (const score of old)
    localStorage.setItem(`${PREFIX}score:fifteen:${score.id}`, JSON.stringify({ version: 1, ...score }));
  assert.deepEqual(totals(), { played: 10, won: 10, lost: 0, drawn: 0, streak: 0, longest: 0 });
  assert.deepEqual(await load(scoreFile([oldScore(99)])), { read: 1, added: 1, rounds: 1, dailies: 0 });
  for (const enterScore of play("www")) enterScore();
  assert.deepEqual(await load(scoreFile(old)), { read: 10, added: 0, rounds: 0, dailies: 0 });
  const expected = { played: 14, won: 14, lost: 0, drawn: 0, streak: 3, longest: 3 };
  assert.deepEqual([totals(), allScores().length, setAside()], [expected, 10, []]);
  const file = await exported();
  device().use();
  await load(scoreFile(old));
  await load(file);
  assert.deepEqual(totals(), expected);
});

test("an unsound entry of any list refuses the whole file, by its list, number and field", async () => {
  play("wl");
  const sound = JSON.parse(await exported());
  device().use();
  const [round] = sound.rounds;
  const tally = { ...round, played: 2, won: 1, lost: 1, drawn: 0, longest: 1 };
  for (const [list, entry, field] of [
    ["rounds", { ...round, ending: "<b>" }, "ending"],
    ["rounds", { ...round, options: { size: 77 } }, "size"],
    ["rounds", null, "game"],
    ["tallies", { ...tally, won: -1 }, "won"],
    ["tallies", { ...tally, won: 3 }, "played"],
    ["dailies", { ...round, day: "2027-02-30" }, "day"],
    ["days", { game: "fifteen", spans: [["2027-01-02", "2027-01-01"]] }, "spans"],
  ]) {
    const refusal = { key: "page.import_bad_entry", values: { list, number: 1, field } };
    await assert.rejects(load(JSON.stringify({ ...sound, [list]: [entry] })), refusal);
  }
  await assert.rejects(load(JSON.stringify({ ...sound, rounds: Array(10_001).fill(0) })), {
    key: "page.import_too_large",
  });
  localStorage.leaveRoom(600);
  await assert.rejects(load(JSON.stringify(sound)), { key: "page.import_no_room" });
  assert.deepEqual(stored(), {});
});

test("only results of one table are plotted together, with the better higher and losses below", () => {
  finish({ score: 5, options: { size: 5 } });
  finish({ score: 6, assisted: true });
  finish({ ending: "played", options: { size: 4 } });
  for (const score of [40, 20, null, 30]) finish({ score, ending: score ? "won" : "lost" });
  const { tables } = statisticsOf(FIFTEEN);
  assert.deepEqual(
    tables.map((table) => table.map(({ score }) => score)),
    [[40, 20, null, 30], [6], [5]],
  );
  assert.deepEqual(
    placesOf(FIFTEEN, tables[0]).map(({ x, y }) => `${x} ${y}`),
    ["12.5 68", "37.5 7", "62.5 93", "87.5 37.5"],
  );
});
