import assert from "node:assert/strict";
import { test } from "node:test";
import { refusalOf, tidyPath } from "../../web/js/workshop/studio/file-names.js";

const TAKEN = ["rules.py", "ai/search.py", "notes.txt"];
const whyNot = (typed, isProgram = true) =>
  refusalOf(tidyPath(typed), TAKEN, { isProgram })?.key.replace("studio.refusal.", "");

test("a name means the same however it is typed", () => {
  for (const typed of ["ai/enemy.py", " ai / enemy ", "ai\\enemy.PY", "./ai//enemy", "ａｉ／ｅｎｅｍｙ。py"])
    assert.equal(tidyPath(typed), "ai/enemy.py");
});

test("good names are taken", () => {
  for (const typed of [
    "enemy",
    "враг.py",
    "敌人",
    "ai/__init__.py",
    "level 1.txt",
    "my-maps/1.toml",
    "ai/random.py",
  ])
    assert.equal(whyNot(typed), undefined, typed);
  assert.equal(whyNot("random.py", false), undefined);
});

for (const [why, names] of Object.entries({
  empty: ["", "  ", "/"],
  long: ["x".repeat(98)],
  character: ["what?.txt", "c:/x.py", "a\u200b.py", "<b>.txt"],
  reserved: ["../x.py", ".py", "x.", "nul.py", "COM1.txt", "__pycache__/x.py"],
  not_importable: ["my game.py", "2048", "class.py", "a.b.py", "my-ai/x.py"],
  library: ["pygame", "random.py", "json/x.py"],
  taken: ["rules", "Rules.py", "notes.txt/x.txt", "AI/search"],
})) {
  test(`a name is refused as ${why}`, () => {
    for (const typed of names) assert.equal(whyNot(typed), why, typed);
  });
}
