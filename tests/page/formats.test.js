import assert from "node:assert/strict";
import { test } from "node:test";
import { freshCopy, PREFIX, stored } from "./pretend-browser.js";

const { Format } = await import("../../web/js/store/format.js");
const { allScores } = await import("../../web/js/store/scores.js");

const THIRD = new Format(
  (entry) => Array.isArray(entry.names),
  [({ nick }) => ({ name: nick.trim() }), ({ name }) => ({ names: [name] })],
);

test("each earlier version goes through the migrations that came after it", () => {
  for (const written of [
    { version: 1, nick: " Ada " },
    { version: 2, name: "Ada" },
    THIRD.stamp({ names: ["Ada"] }),
  ])
    assert.deepEqual(THIRD.open(written), { entry: { version: 3, names: ["Ada"] } });
});

test("a later version is newer, and whatever else does not open is damaged", () => {
  assert.deepEqual(THIRD.open({ version: 4, names: [] }), { fault: "newer" });
  const versions = [undefined, 0, -1, 2.5, "3"].map((version) => ({
    version,
    names: [],
    name: "",
    nick: "",
  }));
  for (const written of [null, { version: 1 }, { version: 3 }, ...versions])
    assert.deepEqual(THIRD.open(written), { fault: "damaged" }, JSON.stringify(written));
});

test("the first release's settings open whole, and are written as version 2", async () => {
  const released = { version: 1, language: "ru", theme: "dark", sound: false, name: "Ёж" };
  localStorage.setItem(`${PREFIX}settings`, JSON.stringify(released));
  const { changeSettings } = await freshCopy("store/settings.js");
  changeSettings({ sound: true });
  const added = { version: 2, languageChosenAt: 0, keys: {}, letters: {}, options: {} };
  assert.deepEqual(JSON.parse(stored().settings), { ...released, ...added, sound: true });
});

test("the first release's scores open whole", () => {
  const round = { game: "fifteen", options: { size: 3 }, score: 30, seconds: 9.5, assisted: false };
  const score = { id: "a-1", ...round, name: "Ёж", date: "2026-01-02T03:04:05.000Z" };
  localStorage.setItem(`${PREFIX}score:fifteen:a-1`, JSON.stringify({ version: 1, ...score }));
  assert.deepEqual(allScores(), [score]);
});
