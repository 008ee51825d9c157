import assert from "node:assert/strict";
import { test } from "node:test";
import { stored } from "./pretend-browser.js";
import { exported, scoreFile as file, load, oldScore as score } from "./pretend-player.js";

const { allScores } = await import("../../web/js/store/scores.js");

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => score(from + step));

test("an import keeps the ten best of each table, and the export gives them back", async () => {
  const apart = [score(98, { game: "unknown_here" }), score(99, { assisted: true })];
  assert.deepEqual(await load(file(range(5, 12))), { read: 8, added: 8, rounds: 8, dailies: 0 });
  assert.deepEqual(await load(file([...range(1, 6), ...apart])), {
    read: 8,
    added: 6,
    rounds: 5,
    dailies: 0,
  });
  const { format, version, scores } = JSON.parse(await exported());
  scores.sort((one, other) => one.score - other.score);
  assert.deepEqual({ format, version, scores }, JSON.parse(file([...range(1, 10), ...apart], 2)));
  assert.equal(JSON.parse(stored()["score:fifteen:id1"]).version, 2);
});

const utf16 = (text) => Buffer.from(text, "utf16le");
for (const [name, encode] of Object.entries({
  "UTF-8 with a mark": (text) => `\ufeff${text}`,
  "UTF-16 LE": utf16,
  "UTF-16 BE": (text) => utf16(text).swap16(),
  "UTF-16 LE with a mark": (text) => utf16(`\ufeff${text}`),
  "UTF-16 BE with a mark": (text) => utf16(`\ufeff${text}`).swap16(),
})) {
  test(`a file saved again as ${name} still imports`, async () => {
    await load(encode(`${file([score(1)]).replaceAll("\n", "\r\n")}\r\n`));
    assert.deepEqual(allScores(), [score(1)]);
  });
}

test("options and names are read as the site would have written them", async () => {
  await load(file([score(1, { options: { size: "3" }, name: " Е\u0308ж  王" })]));
  assert.deepEqual(allScores(), [score(1)]);
});

test("a bad file names its fault and changes nothing", async () => {
  const second = (changes, field) => [
    file([score(1), score(2, changes)]),
    { key: "page.import_bad_score", values: { list: "scores", number: 2, field } },
  ];
  for (const [content, error] of [
    ["", { key: "page.import_not_json" }],
    ["[1]", { key: "page.import_not_scores" }],
    ['{"version": 2}', { key: "page.import_not_scores" }],
    [file({}), { key: "page.import_not_scores" }],
    [file([score(1)], 3), { key: "page.import_newer" }],
    [Buffer.from(file([score(1, { name: "Zoë" })]), "latin1"), { key: "page.import_encoding" }],
    [" ".repeat(5e6), { key: "page.import_too_large" }],
    [file(Array(5001).fill(0)), { key: "page.import_too_large" }],
    second({ seconds: "soon" }, "seconds"),
    second({ options: { size: 77 } }, "size"),
    second({ options: { deal: "<b>" } }, "deal"),
    second({ options: { colour: "red" } }, "colour"),
  ])
    await assert.rejects(load(content), error);
  assert.deepEqual(stored(), {});
});

test("a full storage takes none of a file, and loses none of its own", async () => {
  await load(file(range(11, 20)));
  const before = stored();
  localStorage.leaveRoom(500);
  await assert.rejects(load(file(range(1, 10))), { key: "page.import_no_room" });
  assert.deepEqual([stored(), allScores().length], [before, 10]);
});
