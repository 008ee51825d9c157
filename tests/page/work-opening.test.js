import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { filesOf, GAME, newTab, RULES, textsOf } from "./pretend-tabs.js";
import { DOWNLOAD, ORIGINALS } from "./work-version-1.js";

const { asCopiedText } = await import("../../web/js/workshop/work/copied-file.js");
const { readOpened } = newTab();

const MAIN = 'print("Привет")\nprint(2)\n';
const PICTURE = new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10, 0, 255]);
const MEGABYTE = 2 ** 20;

const loose = (contents) => Object.entries(contents).map(([name, content]) => new File([content], name));
const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
const packed = (contents, level = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(contents).map(([name, each]) => [name, bytesOf(each)])), {
      level,
    }),
  );
const zipped = (contents) => loose({ "Snake.zip": packed(contents) });
const read = async (files) => textsOf(await readOpened(files));
const refusal = (files) => readOpened(files).then(assert.fail, ({ key }) => key);

/** Change the first entry of a zip's directory. */
function tampered(zip, change) {
  change(zip.subarray(zip.indexOf("PK\x01\x02")));
  return loose({ "Snake.zip": zip });
}

async function opened(tab, files, project, mayReplaceProject) {
  return tab.takeOpened(await tab.readOpened(files), project, mayReplaceProject);
}

test("code reads alike as any editor saves it", async () => {
  const wide = Buffer.from(`\ufeff${MAIN.replaceAll("\n", "\r\n")}`, "utf16le");
  for (const saved of [
    `\ufeff${MAIN}`,
    MAIN.replaceAll("\n", "\r\n"),
    MAIN.replaceAll("\n", "\r"),
    wide,
    Buffer.from(wide).swap16(),
  ])
    assert.deepEqual(await read(loose({ "main.py": saved })), { "main.py": MAIN });
  for (const files of [loose({ "main.py.txt": MAIN }), zipped({ "main.PY": MAIN })])
    assert.deepEqual(await read(files), { "main.py": MAIN });
  assert.deepEqual(await read(loose({ "texts.TOML": "[en]\r\n" })), { "texts.toml": "[en]\n" });
});

test("a coding line is obeyed, and then corrected; without one the cause is named", async () => {
  const windows = (text) => Buffer.from(`${text}print("\xc4\xe0")\r\n`, "latin1");
  assert.deepEqual(await read(loose({ "main.py": windows("#!python\r\n# -*- coding: cp1251 -*-\r\n") })), {
    "main.py": '#!python\n# -*- coding: utf-8 -*-\nprint("Да")\n',
  });
  for (const saved of [windows(""), Buffer.from(MAIN, "utf16le"), PICTURE])
    assert.equal(await refusal(loose({ "main.py": saved })), "work.not_text");
});

test("files of other kinds are kept byte for byte", async () => {
  const files = {
    "a.png": PICTURE,
    "level.map": strToU8("\ufeffa\r\n"),
    "old.txt": new Uint8Array([0xc4, 0xe0]),
    empty: new Uint8Array(),
  };
  assert.deepEqual(await read(loose(files)), files);
  assert.deepEqual(await read(zipped(files)), files);
});

test("a zip or a folder reads alike as any system packs it", async () => {
  const clean = { "main.py": MAIN, "art/й.png": PICTURE };
  const litter = [
    "__MACOSX/S/._main.py",
    "S/.DS_Store",
    "S/art/Thumbs.db",
    "S/__pycache__/a.pyc",
    "S/venv/a.py",
    "S/my/pyvenv.cfg",
    "S/my/bin/python",
  ];
  const mac = {
    "S/main.py": MAIN,
    "S/art/и\u0306.png": PICTURE,
    ...Object.fromEntries(litter.map((path) => [path, "x"])),
  };
  for (const files of [
    zipped(mac),
    loose(mac),
    zipped({ "S\\S\\main.py": MAIN, "S\\S\\art\\": "", "S\\S\\art\\й.png": PICTURE }),
    zipped({ "./main.py": MAIN, "./art/й.png": PICTURE }),
  ])
    assert.deepEqual(await read(files), clean);
});

test("a name in a DOS code page is read as the code beside it spells it", async () => {
  for (const [name, written] of [
    ["котя", "\xaa\xae\xe2\xef"],
    ["小猫", "\xd0\xa1\xc3\xa8"],
    ["bäre", "b\x84re"],
  ]) {
    const zip = packed({ "main.py": `load("${name}.png")`, "NAME.png": PICTURE }).toString("latin1");
    const files = loose({ "a.zip": Buffer.from(zip.replaceAll("NAME", written), "latin1") });
    assert.deepEqual(Object.keys(await read(files)), ["main.py", `${name}.png`]);
  }
});

test("no path leads out of the project", async () => {
  for (const path of [
    "../a.py",
    "a/../../b.py",
    "..\\a.py",
    "/app/a.py",
    "C:\\a.py",
    "a\0.py",
    "a".repeat(300),
  ])
    assert.equal(await refusal(zipped({ "main.py": MAIN, [path]: "x" })), "work.bad_path", path);
});

test("each kind of bad zip has its own message", async () => {
  const zip = (level) => packed({ "main.py": MAIN.repeat(9) }, level);
  const bombBytes = packed({ "main.py": new Uint8Array(35 * MEGABYTE) }, 1);
  const cases = [
    ["work.zip_cut", loose({ "a.zip": zip().subarray(0, 60) })],
    ["work.not_zip", loose({ "a.zip": "<html>Sign in</html>" })],
    ["work.not_zip", loose({ "a.zip": "" })],
    ["work.not_zip", loose({ "a.rar": "Rar!" })],
    ["work.nothing_in_it", zipped({})],
    ["work.zip_encrypted", tampered(zip(), (entry) => entry.writeUint16LE(1, 8))],
    ["work.zip_method", tampered(zip(), (entry) => entry.writeUint16LE(14, 10))],
    ["work.zip_damaged", loose({ "a.zip": zip(0).fill(0, 50, 51) })],
    ["work.too_large", loose({ "a.zip": bombBytes })],
    ["work.zip_damaged", tampered(bombBytes, (entry) => entry.writeUint32LE(100, 24))],
    ["work.name_twice", zipped({ "a/b.py": "", "a\\b.py": "" })],
    ["work.manifest_newer", zipped({ ...DOWNLOAD, "igroteka.json": '{"version": 2}' })],
    [
      "work.manifest_damaged",
      zipped({ ...DOWNLOAD, "igroteka.json": '{"version": 1, "game": "../x", "name": ""}' }),
    ],
  ];
  for (const [key, files] of cases) assert.equal(await refusal(files), key);
});

test("a project holds 500 files and 32 MB, and no more", async () => {
  const tab = newTab();
  const many = (count) =>
    Object.fromEntries(Array.from({ length: count - 1 }, (_, at) => [`${at}.png`, PICTURE]));
  const { project } = await opened(tab, zipped({ "main.py": "", ...many(500) }), null, true);
  assert.equal(project.files.size, 500);
  await assert.rejects(opened(tab, loose({ "more.png": PICTURE }), project, true), {
    key: "work.too_many",
    values: { files: 500 },
  });
  const large = await opened(
    tab,
    loose({ "main.py": "", "a.bin": new Uint8Array(32 * MEGABYTE) }),
    null,
    true,
  );
  await assert.rejects(opened(tab, loose({ "b.png": PICTURE }), large.project, true), {
    key: "work.too_large",
  });
  assert.equal(await refusal(loose(many(900))), "work.too_many");
});

test("a file replaces the game's file of its name, and that can be taken back", async () => {
  const tab = newTab();
  const project = await tab.edit();
  const { undo } = await opened(
    tab,
    loose({ "Rules (1).py": "a", "search.py": "b", "new.py": "c" }),
    project,
    false,
  );
  assert.deepEqual(Object.fromEntries(project.changes()), {
    "rules.py": "a",
    "ai/search.py": "b",
    "new.py": "c",
  });
  undo();
  assert.deepEqual(textsOf(project), GAME);
  project.write("other/search.py", "");
  await assert.rejects(opened(tab, loose({ "search.py": "b" }), project, false), { key: "work.ambiguous" });
  await opened(tab, loose({ "other/search.py": "d" }), project, false);
  await opened(tab, loose({ "tetris/rules.py": "e" }), project, false);
  assert.deepEqual(Object.fromEntries(project.changes()), { "rules.py": "e", "other/search.py": "d" });
});

test("a loose file whose name stands in two folders replaces the one that it is a copy of", async () => {
  const [top, inner] = ["import rules\n\nGAME = 1\nTITLE = 2\n", "import rules\n\nDEPTH = 3\nWIDTH = 4\n"];
  const cases = [
    [{ "__init__.py": `${inner}MINE = 5\n` }, ["ai/__init__.py"]],
    [{ "__init__ (1).py": inner.replace("3", "9") }, ["ai/__init__.py"]],
    [{ "__init__.py": `${top}MINE = 5\n` }, ["__init__.py"]],
    [{ "__init__.py": "DEPTH = 3\nALL = 1\nELSE = 2\n" }, ["__init__.py"]],
    [{ "__init__.py": "" }, ["__init__.py"]],
    [{ "__init__.py": inner, "ai/__init__.py": top }, ["__init__.py", "ai/__init__.py"]],
  ];
  for (const [given, replaced] of cases) {
    const tab = newTab();
    const project = await tab.edit();
    project.write("__init__.py", top);
    project.write("ai/__init__.py", inner);
    const { paths } = await opened(tab, loose(given), project, false);
    assert.deepEqual(paths.sort(), replaced, JSON.stringify(given));
  }
});

test("what the student typed is kept as a project before a file replaces it; what they only opened is not", async () => {
  const tab = newTab();
  const project = await tab.edit();
  project.write("rules.py", "typed");
  for (const text of ["one", "two"]) await opened(tab, loose({ "rules.py": text }), project, false);
  const [backup, ...others] = await tab.listProjects();
  assert.deepEqual([backup.name, others], ["Tetris (earlier)", []]);
  assert.deepEqual(textsOf(await newTab().openOwnProject(backup.id)), { ...GAME, "rules.py": "typed" });
});

test("in the Studio a script becomes the program, with what came beside it", async () => {
  const tab = newTab();
  const files = loose({ "snake.py": "import parts", "parts.py": "", "a.png": PICTURE });
  const { project } = await opened(tab, files, null, true);
  assert.deepEqual(
    [project.name, textsOf(project)],
    ["snake", { "main.py": "import parts", "parts.py": "", "a.png": PICTURE }],
  );
  for (const more of [
    { "parts.py": "new" },
    { "b.png": PICTURE },
    { "main.py": MAIN },
    { "kit/__init__.py": "" },
  ])
    assert.equal((await opened(tab, loose(more), project, true)).project, project);
  assert.deepEqual([...project.changes().keys()], ["main.py", "parts.py", "b.png", "kit/__init__.py"]);
  for (const another of [loose({ "pong.py": "pong" }), zipped({ "main.py": "pong" })])
    assert.deepEqual(textsOf((await opened(tab, another, project, true)).project), { "main.py": "pong" });
  assert.equal(project.files.get("main.py"), MAIN);
  await assert.rejects(opened(tab, loose({ "a.py": "", "b.py": "" }), null, true), { key: "work.no_main" });
});

test("a download opens as the same project, also from its copy and after a new release", async () => {
  const tab = newTab();
  const project = await tab.edit();
  const changes = filesOf({
    "rules.py": `${RULES}mine\n`,
    "ai/search.py": null,
    "texts.toml": "[en]\n",
    "a.png": PICTURE,
  });
  project.apply(changes);
  const zip = tab.zipOf([["main.py", "the launcher"], ["game/catalog.py", ""], ...tab.ownPart(project)]);
  const letter = `Hello!\r\n${asCopiedText("тетрис.zip", zip).replace(/^/gm, "> ").replaceAll("\n", "\r\n")}Bye`;
  for (const [at, files] of [{ "tetris.zip": zip }, { "copy.txt": letter }].entries())
    assert.deepEqual(
      (await opened(tab, loose(files), await tab.edit(`exercise:tetris:${at}`), false)).project.changes(),
      project.changes(),
    );
  assert.equal(await refusal(loose({ "copy.txt": letter.slice(0, 300) })), "work.copy_damaged");

  const later = newTab({ ...GAME, "rules.py": `new\n${RULES}`, "main.py": "new" });
  const { files } = (await opened(later, loose({ "tetris.zip": zip }), null, true)).project;
  assert.deepEqual([files.get("rules.py"), files.get("main.py")], [`new\n${RULES}mine\n`, "new"]);
});

test("a game of the student's own comes back with its name and its originals", async () => {
  const tab = newTab();
  const project = await tab.createProject({ name: "Мой", game: "my_game", files: filesOf(GAME) });
  project.write("rules.py", "mine");
  const zip = loose({ "a.zip": tab.zipOf(tab.ownPart(project)) });
  const back = (await opened(tab, zip, project, true)).project;
  assert.deepEqual(
    [back.name, back.game, back.files, back.originals],
    ["Мой 2", "my_game", project.files, project.originals],
  );
  await assert.rejects(opened(tab, zip, await tab.edit(), false), {
    key: "work.misplaced",
    values: { name: "Мой" },
    game: null,
  });
});

test("a zip of other work is named, and changes nothing", async () => {
  const tab = newTab();
  const snake = await tab.openProject("edit:snake", { game: "snake", originals: filesOf(GAME) });
  await assert.rejects(opened(tab, zipped(DOWNLOAD), snake, false), {
    values: { name: "Tetris" },
    game: "tetris",
  });
  await assert.rejects(opened(tab, zipped({ "main.py": MAIN }), snake, false), {
    values: { name: "Snake" },
    game: null,
  });
  assert.equal(snake.changes().size, 0);
});

test("a download of version 1 opens", async () => {
  const tab = newTab(ORIGINALS);
  const { project } = await opened(tab, zipped(DOWNLOAD), await tab.edit(), false);
  assert.deepEqual(Object.fromEntries(project.changes()), {
    "rules.py": "a = 1\nb = 2\nc = 33\n",
    "texts.toml": "[en]\n",
  });
});
