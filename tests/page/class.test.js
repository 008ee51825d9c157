import "./pretend-browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { writeHandIn } from "../../web/js/workshop/school/hand-in.js";
import { readSet } from "../../web/js/workshop/school/set.js";
import { isPaper, LIMITS, readPile } from "../../web/js/workshop/teacher/pile.js";
import { rosterOf } from "../../web/js/workshop/teacher/roster.js";
import { carryOver } from "../../web/js/workshop/work/merge.js";

const EXERCISES = [1, 2].map((number) => ({ game: "tetris", number }));

function handIn(name, set = "tetris-1", { madeAt = 0, sawSolution = false } = {}) {
  const works = readSet(set, EXERCISES).map((each) => ({ ...each, sawSolution, changes: new Map() }));
  return writeHandIn({ name, madeAt, works });
}

function read(files, spent = { files: 0, bytes: 0, heldBytes: 0 }) {
  const given = Object.entries(files).map(([name, content]) => new File([content], name));
  return readPile(given, spent);
}

/** Each row as its name, and the file that counts for each exercise. */
async function rows(files, rulings) {
  const students = rosterOf((await read(files)).filter(isPaper), EXERCISES, rulings);
  return students.map(({ name, entries }) => [name, ...[...entries.values()].map(({ paper }) => paper.path)]);
}

test("a bad file is named, and costs no other", async () => {
  const good = handIn("Ann");
  const spoilt = zipSync({ "a.txt": good, "b.txt": good }, { level: 0 });
  spoilt[60] ^= 1;
  const inside = {
    "Ann/work.zip": zipSync({ renamed: good }),
    "Bo/cut.txt": good.slice(0, -20),
    "Cy/empty.txt": new Uint8Array(),
    "Di/essay.docx": zipSync({ "a.xml": good }),
    "Ed/work.rar": good,
    "Flo/cut.zip": zipSync({ "a.txt": good }).slice(0, -30),
    "Gus/tetris.zip": zipSync({ "igroteka.json": good.slice(0, 9), "LICENSE.txt": good.slice(0, 9) }),
    "__MACOSX/._a.txt": good,
  };
  const found = await read({ "all.zip": zipSync(inside), "spoilt.zip": spoilt });
  assert.deepEqual(Object.fromEntries(found.map(({ path, name, error }) => [path, error?.key ?? name])), {
    "all.zip/Ann/work.zip/renamed": "Ann",
    "all.zip/Bo/cut.txt": "hand_in.damaged",
    "all.zip/Cy/empty.txt": "hand_in.empty",
    "all.zip/Di/essay.docx": "hand_in.not_one",
    "all.zip/Ed/work.rar": "work.not_zip",
    "all.zip/Flo/cut.zip": "work.zip_cut",
    "all.zip/Gus/tetris.zip": "hand_in.is_download",
    "spoilt.zip/a.txt": "class.entry_damaged",
    "spoilt.zip/b.txt": "Ann",
  });
});

test("a pile is refused past its limits", async () => {
  const nested = [1, 2, 3, 4, 5].reduce((inner) => zipSync({ "a.zip": inner }), handIn("Ann"));
  assert.equal((await read({ "a.zip": nested }))[0].error.key, "class.too_deep");
  const full = { files: LIMITS.files, bytes: 0, heldBytes: 0 };
  await assert.rejects(read({ "a.txt": handIn("Ann") }, full), { key: "class.too_much" });
});

test("one name's files are one row, where the newest counts and an opened solution is not forgotten", async () => {
  const files = {
    "new.txt": handIn("Алёна Ким", "tetris-1", { madeAt: 2000 }),
    "old.txt": handIn("алена  ким", "tetris-1,tetris-2", { madeAt: 1000, sawSolution: true }),
  };
  assert.deepEqual(await rows(files), [["Алёна Ким", "new.txt", "old.txt"]]);
  assert.equal(rosterOf(await read(files), EXERCISES)[0].entries.get("tetris-1").sawSolution, true);
  assert.equal((await rows(files, new Map([["алена ким", "apart"]]))).length, 2);
});

test("where the pile keeps senders apart, nobody's file replaces a namesake's", async () => {
  const [own, forged] = [handIn("Ann"), handIn("Ann", "tetris-1", { madeAt: 1000 })];
  for (const [ann, bo] of [
    ["Ann_1_assignsubmission_file/a.txt", "Bo_2_assignsubmission_file/a.txt"],
    ["one/Ann_1_assignsubmission_file_a.txt", "two/Bo_9_assignsubmission_file_a.txt"],
    ["ann_11_50001_a.txt", "bo_LATE_12_50002_a.txt"],
    ["7A/a.txt", "7B/a.txt"],
  ])
    assert.deepEqual(await rows({ [ann]: own, [bo]: forged }), [
      ["Ann", ann],
      ["Ann", bo],
    ]);
});

test("a folder or an assignment for each exercise leaves a student one row", async () => {
  for (const [first, second] of [
    ["first/a.txt", "second/a.txt"],
    ["one/Ann_1_assignsubmission_file/a.txt", "two/Ann_7_assignsubmission_file/a.txt"],
  ])
    assert.deepEqual(await rows({ [first]: handIn("Ann"), [second]: handIn("Ann", "tetris-2") }), [
      ["Ann", first, second],
    ]);
});

test("work with no name goes under its sender's, or its file's", async () => {
  const paths = ["李明_3_assignsubmission_file/a.txt", "Bo/a.txt", "a.txt", "a (1).txt"];
  const named = await rows(Object.fromEntries(paths.map((path) => [path, handIn("")])));
  assert.deepEqual(
    named.map(([name]) => name),
    ["李明", "Bo", "a", "a (1)"],
  );
});

test("a file too long to merge with a changed game stands as it is", () => {
  const content = "\n".repeat(1_000_000);
  const changes = new Map([["rules.py", { base: `old${"\n".repeat(2000)}`, content }]]);
  const { files, conflicts } = carryOver(changes, new Map([["rules.py", "new\n"]]));
  assert.deepEqual([files.get("rules.py") === content, conflicts], [true, ["rules.py"]]);
});
