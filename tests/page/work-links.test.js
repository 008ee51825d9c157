import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { filesOf, GAME, newTab, RULES, textsOf } from "./pretend-tabs.js";
import { LINK_CODE, ORIGINALS } from "./work-version-1.js";

const { currentRoute } = await import("../../web/js/common/routes.js");
const { applyPatch, patchBetween } = await import("../../web/js/workshop/work/patch.js");
const { codeFor, readCode, filesFrom } = newTab();

const CHANGED = RULES.replace("line_9 = 9", "line_9 = 'девять'");
const codeOf = (changes) =>
  codeFor({
    game: "tetris",
    name: "",
    standsAlone: false,
    originals: filesOf(GAME),
    files: filesOf({ ...GAME, ...changes }),
  });
const CODE = codeOf({ "rules.py": CHANGED });
const programCode = (files) =>
  codeFor({ game: null, name: "Pong", standsAlone: true, originals: filesOf(files), files: filesOf(files) });

test("a patch remakes any text exactly", () => {
  const textFor = (seed) => {
    const [length, ...bytes] = createHash("sha256").update(seed).digest();
    return bytes
      .slice(0, length % 12)
      .map((byte) => ["", "a", "b"][byte % 3])
      .join("\n");
  };
  for (let seed = 0; seed < 2000; seed++) {
    const [before, after] = [textFor(`a${seed}`), textFor(`b${seed}`)];
    assert.deepEqual(applyPatch(before, patchBetween(before, after)), { text: after, unplaced: "" });
  }
});

test("a link carries only the changes, and survives mail and chat", () => {
  assert.match(CODE, /^\d[\w-]{20,250}[0-9a-f]$/);
  const wrapped = `${CODE.slice(0, 70)}%0D%0A%3E%20${CODE.slice(70)}`;
  for (const arrived of [
    CODE,
    `${CODE}).`,
    `${CODE}。看看`,
    `${CODE}_`,
    `${CODE}&amp;utm_source=x`,
    wrapped,
  ]) {
    location.hash = `#/tetris/edit?code=${arrived}`;
    const { files } = filesFrom(readCode(currentRoute().link.code), filesOf(GAME));
    assert.deepEqual(Object.fromEntries(files), { ...GAME, "rules.py": CHANGED });
  }
});

test("a link that is cut or changed anywhere says so", () => {
  for (let at = 2; at < CODE.length; at++)
    for (const spoilt of [
      CODE.slice(0, at),
      CODE.slice(0, at) + (CODE[at] === "0" ? "1" : "0") + CODE.slice(at + 1),
    ])
      assert.throws(() => readCode(spoilt), { key: "work.link_damaged" });
  assert.throws(() => readCode(`2${CODE.slice(1)}`), { key: "work.link_newer" });
  assert.throws(() => filesFrom(readCode(programCode({ "../a.py": "" })), new Map()), {
    key: "work.bad_path",
  });
});

test("too much makes no link", () => {
  const noise = new Uint8Array(createHash("shake128", { outputLength: 13_000 }).digest());
  assert.equal(codeOf({ "a.png": noise }), null);
  assert.deepEqual(
    filesFrom(readCode(codeOf({ "a.png": noise.slice(0, 9000) })), new Map()).files.get("a.png"),
    noise.slice(0, 9000),
  );
});

test("a link opens after a release, and sets out what no longer fits", () => {
  const release = (text) => `new\n${text.replace("line_8 = 8", "eight")}`;
  const moved = filesFrom(readCode(CODE), filesOf({ "rules.py": release(RULES) }));
  assert.deepEqual([textsOf(moved), moved.unplaced], [{ "rules.py": release(CHANGED) }, []]);
  const gone = filesFrom(readCode(CODE), filesOf({ "rules.py": "other\n" }));
  assert.deepEqual(
    [gone.files.get("rules.py"), gone.unplaced],
    ["other\n", [{ name: "rules.py", copy: "rules_unplaced.txt" }]],
  );
  assert.match(gone.files.get("rules_unplaced.txt"), /^- line_9 = 9\n\+ line_9 = 'девять'$/m);
});

test("a link of version 1 opens", () => {
  assert.equal(
    filesFrom(readCode(LINK_CODE), filesOf(ORIGINALS)).files.get("rules.py"),
    "a = 1\nb = 20\nc = 3\n",
  );
});

test("a link spares the recipient's work, and is not applied again over later edits", async () => {
  const tab = newTab();
  const project = await tab.edit();
  project.write("main.py", "my own");
  await tab.takeShared(readCode(CODE), project);
  assert.deepEqual(project.changes(), filesOf({ "rules.py": CHANGED }));
  const backup = await tab.openOwnProject((await tab.listProjects())[0].id);
  assert.deepEqual(backup.changes(), filesOf({ "main.py": "my own" }));

  project.write("rules.py", "later");
  const reloaded = newTab();
  const again = await reloaded.takeShared(readCode(CODE), await reloaded.edit());
  assert.deepEqual([again.wasTaken, again.project.files.get("rules.py")], [true, "later"]);
  await reloaded.takeShared(readCode(CODE), again.project, true);
  assert.equal(again.project.files.get("rules.py"), CHANGED);
});

test("a program's link makes one project, however often it is opened", async () => {
  const tab = newTab();
  const shared = readCode(programCode({ "main.py": "pong" }));
  (await tab.takeShared(shared, null)).project.write("main.py", "later");
  const { project } = await tab.takeShared(shared, null);
  assert.deepEqual(
    [project.name, textsOf(project), (await tab.listProjects()).length],
    ["Pong", { "main.py": "later" }, 1],
  );
  await assert.rejects(tab.takeShared(shared, await tab.edit()), { values: { name: "Pong" }, game: null });
  await assert.rejects(tab.takeShared(readCode(CODE), null), { values: { name: "Tetris" }, game: "tetris" });
});
