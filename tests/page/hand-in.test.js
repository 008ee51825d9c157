import "./pretend-browser.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { handInFileName, readHandIn, writeHandIn } from "../../web/js/workshop/school/hand-in.js";
import { readSet, writeSet } from "../../web/js/workshop/school/set.js";
import { asCopiedText } from "../../web/js/workshop/work/copied-file.js";
import { carryOver } from "../../web/js/workshop/work/merge.js";

const VERSION_1 = readFileSync(new URL("hand-in-version-1.txt", import.meta.url), "utf8");
const CHANGES = new Map([
  ["rules.py", { base: "POINTS = 1\n\nROWS = 20\n", content: "POINTS = 2  # очки\n\nROWS = 20\n" }],
  ["art/dot.png", { base: null, content: new Uint8Array([137, 0, 255]) }],
  ["old.py", { base: "pass\n", content: null }],
]);
const HAND_IN = {
  name: "Анна 李",
  madeAt: Date.UTC(2027, 0, 31, 9, 30),
  works: [
    { game: "tetris", number: 1, sawSolution: true, changes: CHANGES },
    { game: "snake", number: 2, sawSolution: false, changes: new Map() },
  ],
};

const read = (content) => readHandIn(new Blob([content]), "any name");
const refusal = (content) => read(content).then(assert.fail, ({ key }) => key);
function altered(change) {
  const written = JSON.parse(VERSION_1);
  change(written);
  return JSON.stringify(written);
}

test("a hand-in is ASCII, and reads back whole", async () => {
  const bytes = writeHandIn(HAND_IN);
  assert.ok(bytes.every((byte) => byte < 128));
  assert.deepEqual(await read(bytes), HAND_IN);
});

test("version 1 opens, also as Notepad saves it or a frame copies it", async () => {
  const forms = [
    VERSION_1,
    `\ufeff${VERSION_1.replaceAll("\n", "\r\n")}`,
    Buffer.from(`\ufeff${VERSION_1}`, "utf16le"),
    `Here it is:\n${asCopiedText("a.txt", Buffer.from(VERSION_1))}`,
    altered((written) => Object.assign(written.works[0], { passed: 3, total: 3 })),
  ];
  for (const form of forms) assert.deepEqual(await read(form), HAND_IN);
});

test("its changes carry over to a later release", async () => {
  const later = new Map(Object.entries({ "rules.py": "POINTS = 1\n\nROWS = 22\n", "old.py": "pass\n" }));
  const { files } = carryOver((await read(VERSION_1)).works[0].changes, later);
  assert.deepEqual([...files.keys()], ["rules.py", "art/dot.png"]);
  assert.equal(files.get("rules.py"), "POINTS = 2  # очки\n\nROWS = 22\n");
});

test("what cannot be read is refused by its cause", async () => {
  const causes = {
    empty: [""],
    not_one: ["print(1)\n", '{"version": 1}', new Uint8Array([80, 75, 3, 4, 0, 255])],
    newer: [altered((written) => Object.assign(written, { version: 2 }))],
    too_large: [new Uint8Array(49 * 2 ** 20)],
    damaged: [
      VERSION_1.slice(0, -20),
      altered(({ works }) => works.push(works[0])),
      altered(({ works }) => works.splice(0)),
      altered(({ works }) => Object.assign(works[0], { exercise: "1" })),
      altered(({ works }) => Object.assign(works[0].files[0], { path: "../rules.py" })),
      altered(({ works }) => Object.assign(works[0].files[1], { content: { base64: "*" } })),
      altered((written) => Object.assign(written, { madeAt: "yesterday" })),
    ],
  };
  for (const [cause, contents] of Object.entries(causes))
    for (const content of contents) assert.equal(await refusal(content), `hand_in.${cause}`);
});

test("its file is named for the student, in a way that Windows takes", () => {
  const named = (name) => handInFileName({ name, works: HAND_IN.works.slice(0, 1) });
  assert.equal(handInFileName(HAND_IN), "Анна 李 - exercises.txt");
  assert.equal(named(' Con. J/R: "7"\t'), "Con J_R_ _7_ - tetris-1.txt");
  assert.equal(named(" "), "tetris-1.txt");
  assert.ok(Buffer.byteLength(named("𠮷".repeat(80))) < 255);
});

test("a set is read in its own order, as people type it", () => {
  const exercises = ["snake", "tetris"].flatMap((game) => [1, 2].map((number) => ({ game, number })));
  for (const typed of ["tetris-1,snake-2", " Tetris-1, snake-2, tetris-1).", "tetris-１，snake-2。"])
    assert.equal(writeSet(readSet(typed, exercises)), "tetris-1,snake-2");
  assert.throws(() => readSet("snake-1,snake-9,pong", exercises), { values: { names: "snake-9, pong" } });
  assert.throws(() => readSet(",", exercises), { key: "hand_in.set_empty" });
});
