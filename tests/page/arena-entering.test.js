import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { newTab, textsOf } from "./pretend-tabs.js";

const { readBots } = await import("../../web/js/workshop/arena/bot-files.js");
const { layOut } = await import("../../web/js/workshop/arena/leaderboard.js");
const { briefName, named } = await import("../../web/js/workshop/arena/naming.js");
const { readTerm } = await import("../../web/js/workshop/arena/terms.js");
const { botWork, gameOfBot } = await import("../../web/js/workshop/work/bots.js");

const BOT = 'def move(state):\n    print("ход")\n    return state.moves()[0]\n';

const loose = (contents) => Object.entries(contents).map(([name, content]) => new File([content], name));
const zip = (contents) =>
  zipSync(
    Object.fromEntries(
      Object.entries(contents).map(([name, each]) => [name, typeof each === "string" ? strToU8(each) : each]),
    ),
  );
const namesOf = (paths, present = {}, replaces = true) =>
  named(
    paths.map((path) => ({ path, source: BOT })),
    new Map(Object.entries(present)),
    replaces,
  ).map(({ name }) => name);

test("a bot is the same however it was saved", async () => {
  const windows = BOT.replaceAll("\n", "\r\n");
  const { bots, skipped } = await readBots(
    loose({
      "plain.py": BOT,
      "notepad.py.txt": `\ufeff${windows}`,
      "WIDE.PY": Buffer.from(`\ufeff${windows}`, "utf16le"),
      "old mac.pyw": BOT.replaceAll("\n", "\r"),
      ".DS_Store": "\0",
    }),
  );
  assert.deepEqual(skipped, []);
  assert.deepEqual(
    bots,
    ["plain.py", "notepad.py", "WIDE.py", "old mac.py"].map((path) => ({ path, source: BOT })),
  );
});

test("a course site's zip of zips gives each student's bot, and names what it leaves out", async () => {
  const { bots, skipped } = await readBots(
    loose({
      "7B.zip": zip({
        "Anna Kim_101_assignsubmission_file_/bot.py": BOT,
        "李明_102_assignsubmission_file_/work.zip": zip({ "bot.py": BOT, "__MACOSX/._bot.py": "\0" }),
        "Oleg_103_assignsubmission_file_/essay.docx": "PK",
        "Yan_104_assignsubmission_file_/tetris.zip": zip({ "igroteka.json": "{}", "main.py": BOT }),
      }),
      "broken.zip": "PK\x03\x04",
      "huge.py": "#".repeat(257 * 1024),
      "picture.py": new Uint8Array([137, 80, 0, 255]),
    }),
  );
  assert.deepEqual(namesOf(bots.map(({ path }) => path)), ["bot (Anna Kim)", "bot (李明)"]);
  assert.deepEqual(
    skipped.map(({ error }) => error.key),
    ["arena.not_python", "arena.is_game", "work.zip_cut", "arena.too_long", "work.not_text"],
  );
});

test("far too many are refused at once", async () => {
  const files = Array.from({ length: 500 }, (_, at) => new File([BOT], `bot${at}.py`));
  await assert.rejects(readBots(files), { key: "arena.too_many" });
  assert.equal((await readBots(files.slice(0, 40))).bots.length, 40);
});

test("a name is the file's stem, and no bot takes another's place unasked", () => {
  assert.deepEqual(namesOf(["class/anna.py", "v1.2.py"]), ["anna", "v1.2"]);
  assert.deepEqual(namesOf(["bot.py", "bot.py"]), ["bot", "bot 2"]);
  assert.deepEqual(namesOf(["anna.py"], { anna: "" }), ["anna"]);
  assert.deepEqual(namesOf(["anna.py"], { anna: "" }, false), ["anna 2"]);
  assert.deepEqual(namesOf(["oleg/bot.py"], { bot: "anna/" }), ["bot (oleg)"]);
});

test("a term may be typed with a decimal comma or in full width", () => {
  for (const typed of ["0.5", " 0,5 ", ".5", "０．５"]) assert.equal(readTerm("secondsPerMove", typed), 0.5);
  for (const typed of ["", "0", "31", "-1", "1e1", "fast"])
    assert.equal(readTerm("secondsPerMove", typed), null);
  for (const typed of ["0", "1.5", "21"]) assert.equal(readTerm("rounds", typed), null);
  assert.equal(readTerm("seed", "0"), 0);
});

test("a projector shows every bot at once, in lines that can be read", () => {
  for (const count of [2, 12, 30, 43]) {
    const { columns, lines, lineHeight } = layOut(count, 1216, 600);
    assert.ok(columns * lines >= count && lines * lineHeight <= 600.001 && lineHeight >= 36, `${count}`);
  }
});

test("in the Studio a bot stays one file, and another bot opens as one for the same game", async () => {
  const tab = newTab();
  const project = await tab.createProject(botWork("reversi", "anna", BOT));
  const take = async (contents) => tab.takeOpened(await tab.readOpened(loose(contents)), project, true);

  assert.equal((await take({ "anna (1).py": `${BOT}# new\n` })).project, project);
  assert.deepEqual(textsOf(project), { "anna.py": `${BOT}# new\n` });
  await assert.rejects(take({ "book.txt": "f5" }), { key: "work.bot_is_one_file" });
  const other = (await take({ "oleg.py": BOT })).project;
  assert.deepEqual([gameOfBot(other), textsOf(other)], ["reversi", { "oleg.py": BOT }]);
  assert.equal(gameOfBot((await take({ "game.py": "print(1)\n" })).project), null);
});

test("where room is short, namesakes go by what tells them apart", () => {
  const names = ["bot (Anna Kim)", "bot (Anna Kim) 2", "bot (Ben)", "Ben", "ace (final)", "bot"];
  assert.deepEqual(
    names.map((name) => briefName(name, names)),
    ["Anna Kim", "bot (Anna Kim) 2", "bot (Ben)", "Ben", "ace (final)", "bot"],
  );
  const twoEach = ["a (Ann)", "a (Ben)", "b (Ann)", "b (Cleo)"];
  assert.deepEqual(
    twoEach.map((name) => briefName(name, twoEach)),
    ["a (Ann)", "Ben", "b (Ann)", "Cleo"],
  );
});
