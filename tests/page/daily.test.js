import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { FIFTEEN, stored } from "./pretend-browser.js";
import { at, device, exported, finish, load } from "./pretend-player.js";

const { dailyDeal, dayOfDeal } = await import("../../web/js/common/daily.js");
const { daysAfter, localDay } = await import("../../web/js/common/days.js");
const { readRoute } = await import("../../web/js/common/links.js");
const { addTexts } = await import("../../web/js/common/texts.js");
const { dailyLink } = await import("../../web/js/extras/records/daily-link.js");
const { DAILIES_KEPT, dailyStanding } = await import("../../web/js/store/dailies.js");
const { playerStore } = await import("../../web/js/store/player-store.js");
const { readSave, writeSave } = await import("../../web/js/store/saves.js");

const LAST_OF_JANUARY = { size: "4", seed: "900020270131" };
const linkOf = (query, isReturn = false) =>
  dailyLink(FIFTEEN, readRoute(encodeURI(`#/fifteen?${query}`), () => false).link, isReturn);
const finishDaily = (day, figures) => finish({ ...dailyDeal(FIFTEEN, day), ...figures });
const standing = () => {
  const { results, ...rest } = dailyStanding(localDay());
  return { ...rest, scores: results.map(({ score }) => score) };
};
function playOn(...days) {
  for (const day of days) {
    at(`${day}T12:00`);
    finishDaily(day);
  }
}
const daysFrom = (first, length) => Array.from({ length }, (_, step) => daysAfter(first, step));

const zone = process.env.TZ ?? "UTC";
afterEach(() => Object.assign(process.env, { TZ: zone }));

test("a day gives the same seed and options in every release", () => {
  const pictures = { daily: ["harbour", "balloons", "reef", "winter"].map((picture) => ({ picture })) };
  assert.deepEqual(
    ["2027-01-31", "2027-02-01", "2028-02-29", "1969-12-31"].map((day) => dailyDeal(pictures, day)),
    [
      { seed: 900020270131, options: { picture: "balloons" } },
      { seed: 900020270201, options: { picture: "reef" } },
      { seed: 900020280229, options: { picture: "winter" } },
      { seed: 900019691231, options: { picture: "winter" } },
    ],
  );
});

test("a round is a day's only with that day's seed and options", () => {
  assert.equal(dayOfDeal(FIFTEEN, 900020270131, { size: 4, player: "Ada" }), "2027-01-31");
  for (const [seed, options] of [[900020270131, { deal: "any" }], [900020270230], [20270131], [null]])
    assert.equal(dayOfDeal(FIFTEEN, seed, options ?? {}), null);
});

test("a date is read as people type it", () => {
  const typed = `2027-01-31|2027-1-31|2027/01/31|2027.1.31|20270131|2027–01–31|２０２７－０１－３１|2027-01-31.
    |2027-01-31T00:00:00.000Z|2027-01-31 09:30|31.01.2027|31.1.2027 г.|31/01/2027|1/31/2027|31-01-2027|2027年1月31日
    |31 January 2027|Jan 31st, 2027|Sunday, 31-Jan-2027|31 января 2027 года|today|Today!|Сегодня|今天`;
  for (const text of typed.split("|")) assert.deepEqual(linkOf(`daily=${text}`), LAST_OF_JANUARY, text);
  assert.deepEqual(
    ["01.02.2027", "2/2/2027", "9 мая 2027", "yesterday"].map((text) => linkOf(`daily=${text}`).seed),
    ["900020270201", "900020270202", "900020270509", "900020270130"],
  );
});

test("a bad or doubtful date, another deal beside it, and a game with none are refused with the cause", () => {
  for (const text of [
    "",
    "soon",
    "2027-02-29",
    "2027-13-01",
    "31.01.27",
    "2027-01",
    "jan 2027",
    "1",
    "constructor",
  ])
    assert.throws(() => linkOf(`daily=${text}`), {
      key: "records.not_a_day",
      values: { value: text, example: "2027-01-31" },
    });
  assert.throws(() => linkOf("daily=01/02/2027"), {
    values: { value: "01/02/2027", one: "2027-01-02", other: "2027-02-01" },
  });
  for (const name of ["seed", "position", "size"])
    assert.throws(() => linkOf(`daily=today&${name}=3`), { key: "records.daily_sets", values: { name } });
  assert.deepEqual(linkOf("daily=today&size=4&player=x"), { ...LAST_OF_JANUARY, player: "x" });
  addTexts("test", { "reversi.title": "Reversi", "fifteen.title": "Fifteen", "records.comma": ", " });
  assert.throws(() => dailyLink({ id: "reversi", daily: [] }, { daily: "today" }, false), {
    values: { title: "Reversi", known: "Fifteen" },
  });
});

test("today is the player's own date, in any zone and when the clocks change", () => {
  for (const [TZ, moment, day] of [
    ["Pacific/Kiritimati", "2027-01-31T10:00Z", "2027-02-01"],
    ["Pacific/Pago_Pago", "2027-01-31T10:00Z", "2027-01-30"],
    ["Asia/Kathmandu", "2027-01-31T18:14:59Z", "2027-01-31"],
    ["Asia/Kathmandu", "2027-01-31T18:15Z", "2027-02-01"],
    ["Europe/Berlin", "2027-03-28T22:00Z", "2027-03-29"],
    ["Europe/Berlin", "2027-10-31T22:59Z", "2027-10-31"],
    ["America/Havana", "2027-03-14T05:00Z", "2027-03-14"],
  ]) {
    process.env.TZ = TZ;
    at(moment);
    assert.equal(linkOf("daily=today").seed, `9000${day.replaceAll("-", "")}`, `${TZ} ${moment}`);
  }
  process.env.TZ = "Europe/Berlin";
  playOn(...daysFrom("2027-03-26", 5));
  assert.equal(standing().streak, 5);
});

test("a reload after midnight keeps an unfinished round, and a new visit gets the new day's", () => {
  const round = { seed: 900020270131, started: true };
  writeSave("fifteen", { round, over: false });
  at("2027-02-01T00:01");
  assert.deepEqual(
    [linkOf("daily=today", true), linkOf("daily=today").seed],
    [LAST_OF_JANUARY, "900020270201"],
  );
  assert.equal(linkOf("daily=2027-02-01", true).seed, "900020270201");
  writeSave("fifteen", { round, over: true });
  assert.equal(linkOf("daily=today", true).seed, "900020270201");
});

test("a deal that was finished before its day is dealt again on it", () => {
  writeSave("fifteen", { round: { seed: 900020270131, started: true }, over: true, again: 1 });
  linkOf("daily=today");
  assert.equal(readSave("fifteen"), null);
  finishDaily("2027-01-31");
  writeSave("fifteen", { round: { seed: 900020270131, started: true }, over: true, again: 2 });
  linkOf("daily=today");
  assert.equal(readSave("fifteen").again, 2);
});

test("a deal is done by its first ending, won or lost, and the streak lasts out the next day", () => {
  playOn("2027-01-29", "2027-01-30");
  at("2027-01-31T23:59");
  assert.deepEqual(standing(), { days: 2, streak: 2, longest: 2, scores: [] });
  finishDaily("2027-01-31", { ending: "lost" });
  at("2027-01-31T08:00");
  finishDaily("2027-01-31");
  assert.deepEqual(standing(), { days: 3, streak: 3, longest: 3, scores: [null] });
  at("2027-02-02T00:00");
  assert.deepEqual(standing(), { days: 3, streak: 0, longest: 3, scores: [] });
});

test("another day's link mends no streak, but a deal that was begun in time may be finished the next day", () => {
  const begin = (seed) => playerStore.writeSave("fifteen", { round: { seed, started: true }, over: false });
  playOn("2027-01-29");
  at("2027-01-31T00:02");
  begin(900020270130);
  finishDaily("2027-01-30");
  finishDaily("2027-02-01");
  assert.deepEqual([standing().days, standing().streak], [1, 0]);
  begin(900020270131);
  at("2027-02-02T00:00");
  finishDaily("2027-01-31");
  assert.equal(standing().days, 1);
  begin(900020270202);
  at("2027-02-03T08:00");
  finishDaily("2027-02-02");
  assert.deepEqual(standing(), { days: 2, streak: 1, longest: 1, scores: [] });
});

test("old results fold into days, and two devices' days join, with the earlier result of each", async () => {
  playOn(...daysFrom("2027-01-01", 70), ...daysFrom("2027-03-22", 5));
  assert.deepEqual(standing(), { days: 75, streak: 5, longest: 70, scores: [50] });
  const first = await exported();
  device().use();
  playOn(...daysFrom("2027-03-10", 12));
  at("2027-03-26T09:00");
  finishDaily("2027-03-26", { score: 77 });
  const second = await exported();
  for (const files of [
    [first, second],
    [second, first],
  ]) {
    device().use();
    const added = [];
    for (const file of [...files, ...files]) added.push((await load(file)).dailies);
    assert.deepEqual(added, files[0] === first ? [75, 10, 0, 0] : [13, 72, 0, 0]);
    assert.deepEqual(standing(), { days: 85, streak: 85, longest: 85, scores: [77] });
    assert.equal(Object.keys(stored()).filter((key) => key.startsWith("daily:")).length, DAILIES_KEPT);
  }
});
