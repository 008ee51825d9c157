import assert from "node:assert/strict";
import { test } from "node:test";
import { PREFIX, stored } from "./pretend-browser.js";
import { database, filesOf, GAME, newTab, nextChange, RULES, textsOf } from "./pretend-tabs.js";
import { JOURNAL, ORIGINALS, RECORDS } from "./work-version-1.js";

const withLine = (text, number, line) => text.replace(new RegExp(`^line_${number} = .*`, "m"), line);
const setLine = (project, number, line) =>
  project.write("rules.py", withLine(project.files.get("rules.py"), number, line));
const rulesIn = async (tab) => (await tab.edit()).files.get("rules.py");
const keysTold = (tab) => tab.told.map(({ key }) => key);
const PROGRAM = {
  name: "Mine",
  game: null,
  files: filesOf({ "main.py": "", "a.png": new Uint8Array([1, 2]) }),
};

test("only changed files are stored, and nothing stays in localStorage", async () => {
  const project = await newTab().edit();
  setLine(project, 3, "mine");
  project.write("main.py", "x");
  project.write("main.py", GAME["main.py"]);
  assert.equal(await project.stored(), true);
  assert.deepEqual(await (await database()).getAll("files"), [
    { base: RULES, content: withLine(RULES, 3, "mine") },
  ]);
  assert.deepEqual(stored(), {});
});

test("a crash at any moment loses no keystroke and makes none twice", async () => {
  for (let turns = 0; turns < 16; turns++) {
    const tab = newTab();
    const project = await tab.edit(`exercise:tetris:${turns}`);
    for (const letter of "abcd") {
      for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
      project.write("rules.py", `${letter}\n${project.files.get("rules.py")}`);
    }
    project.apply(
      new Map([
        ["ai/search.py", null],
        ["new.py", "new"],
      ]),
    );
    project.setFacts({ turns });
    tab.crash();
    const again = await newTab().edit(`exercise:tetris:${turns}`);
    assert.deepEqual(textsOf(again), {
      "rules.py": `d\nc\nb\na\n${RULES}`,
      "main.py": GAME["main.py"],
      "new.py": "new",
    });
    assert.deepEqual([again.facts, stored()], [{ turns }, {}]);
  }
});

test("the very first keystroke outlasts a crash and a new release together", async () => {
  const tab = newTab();
  setLine(await tab.edit(), 3, "mine");
  tab.crash();
  assert.equal(await rulesIn(newTab({ "rules.py": `new\n${RULES}` })), `new\n${withLine(RULES, 3, "mine")}`);
});

test("so does the first keystroke in a game's file that is longer than the journal", async () => {
  const game = { "rules.py": RULES.repeat(400) };
  const tab = newTab(game);
  (await tab.edit()).write("rules.py", `#${game["rules.py"]}`);
  tab.crash();
  assert.equal(await rulesIn(newTab(game)), `#${game["rules.py"]}`);
});

test("the journal stays small however large the files are", async () => {
  const tab = newTab();
  const long = RULES.repeat(2000);
  const project = await tab.createProject({ ...PROGRAM, files: filesOf({ "main.py": long }) });
  project.write("paste.txt", long);
  assert.deepEqual(stored(), {});
  await project.stored();
  project.write("main.py", `#${long}`);
  assert.ok(JSON.stringify(stored()).length < 500);
  tab.crash();
  assert.deepEqual(textsOf(await newTab().openOwnProject(project.id)), {
    "main.py": `#${long}`,
    "paste.txt": long,
  });
});

test("an edit reaches the other tab", async () => {
  const [one, other] = [await newTab().edit(), await newTab().edit()];
  setLine(one, 3, "mine");
  assert.deepEqual(await nextChange(other), { paths: ["rules.py"], isTyped: false });
  other.apply(new Map([["rules.py", RULES]]));
  await nextChange(one);
  assert.equal(one.changes().size, 0);
});

test("two tabs that type at once keep both their lines", async () => {
  const tabs = [newTab(), newTab()];
  const projects = [await tabs[0].edit(), await tabs[1].edit()];
  for (let number = 0; number < 30; number++) {
    setLine(projects[number % 2], number, `by ${number}`);
    for (let turn = 0; turn < number % 7; turn++) await new Promise(setImmediate);
  }
  for (const project of [...projects, ...projects]) await project.stored();
  const wanted = {
    ...GAME,
    "rules.py": Array.from({ length: 30 }, (_, number) => `by ${number}\n`).join(""),
  };
  assert.deepEqual([...projects.map(textsOf), ...tabs.flatMap(keysTold)], [wanted, wanted]);
});

test("where two tabs change one line, both versions are kept and the student is told", async () => {
  const asleep = Object.assign(newTab(), { isDeaf: true });
  const [one, other] = [await newTab().edit(), await asleep.edit()];
  setLine(one, 3, "first");
  await one.stored();
  setLine(other, 3, "second");
  await other.stored();
  const both = {
    "rules.py": withLine(RULES, 3, "second"),
    "rules_other_tab.py": withLine(RULES, 3, "first"),
  };
  assert.deepEqual(textsOf(other), { ...GAME, ...both });
  assert.deepEqual(keysTold(asleep), ["work.tabs_met"]);
});

test("a release's changes and the student's are merged", async () => {
  const project = await newTab().edit();
  setLine(project, 3, "mine");
  await project.stored();
  const release = { "rules.py": withLine(RULES, 4, "ours"), "main.py": "new", "more.py": "more" };
  const tab = newTab(release);
  assert.deepEqual(textsOf(await tab.edit()), {
    ...release,
    "rules.py": withLine(release["rules.py"], 3, "mine"),
  });
  assert.deepEqual(tab.told, []);
});

test("in a conflict with a release the student's text stands, and they are told once", async () => {
  const project = await newTab().edit();
  setLine(project, 3, "mine");
  project.write("ai/search.py", "depth = 9\n");
  await project.stored();
  const release = { "rules.py": withLine(withLine(RULES, 3, "ours"), 20, "ours too") };
  const wanted = {
    "rules.py": withLine(withLine(RULES, 3, "mine"), 20, "ours too"),
    "ai/search.py": "depth = 9\n",
  };
  const [first, second] = [newTab(release), newTab(release)];
  assert.deepEqual([textsOf(await first.edit()), textsOf(await second.edit())], [wanted, wanted]);
  assert.deepEqual(
    first.told.map(({ values }) => values.names),
    ["rules.py, ai/search.py"],
  );
  assert.deepEqual(second.told, []);
});

test("own projects are listed, renamed, removed and brought back", async () => {
  const tab = newTab();
  const [project, second] = [await tab.createProject(PROGRAM), await tab.createProject(PROGRAM)];
  assert.equal(second.name, "Mine 2");
  project.write("main.py", "typed");
  project.rename("Snake");
  const restore = await tab.removeProject(project.id);
  project.close();
  assert.deepEqual(
    (await newTab().listProjects()).map(({ id }) => id),
    [second.id],
  );
  await restore();
  const back = await newTab().openOwnProject(project.id);
  assert.deepEqual(
    [back.name, back.originals, back.changes()],
    ["Snake", PROGRAM.files, filesOf({ "main.py": "typed" })],
  );
});

test("typing in a project that another tab removed keeps all of it", async () => {
  const project = await newTab().createProject(PROGRAM);
  await newTab().removeProject(project.id);
  project.write("main.py", "typed");
  await project.stored();
  assert.deepEqual(
    (await newTab().openOwnProject(project.id)).files,
    new Map(PROGRAM.files).set("main.py", "typed"),
  );
});

for (const [fault, store, spoil] of [
  ["newer", "projects", (head) => ({ ...head, version: 2 })],
  ["damaged", "projects", () => "nonsense"],
  ["damaged", "files", (file) => ({ ...file, base: 7 })],
])
  test(`a ${fault} record among the ${store} is set aside whole`, async () => {
    const first = newTab();
    const project = await first.edit();
    project.write("rules.py", "mine");
    await project.stored();
    first.crash();
    const raw = await database();
    const [[key], [value]] = [await raw.getAllKeys(store), await raw.getAll(store)];
    await raw.put(store, spoil(value), key);
    const tab = newTab();
    const fresh = await tab.edit();
    assert.deepEqual(textsOf(fresh), GAME);
    fresh.write("rules.py", "again");
    await fresh.stored();
    const [aside] = await raw.getAll("aside");
    assert.deepEqual(store === "files" ? aside.files[0][1] : aside.head, spoil(value));
    assert.deepEqual(tab.told, [
      { key: `work.aside_${fault}`, values: {}, salvage: filesOf({ "rules.py": "mine" }) },
    ]);
  });

test("an open tab leaves alone what a newer release has rewritten", async () => {
  const tab = newTab();
  const project = await tab.edit();
  const raw = await database();
  await raw.put("projects", { version: 2 }, ["first", "edit:tetris"]);
  project.write("rules.py", "mine");
  assert.deepEqual([await project.stored(), tab.troubleNow()], [false, "newer"]);
  assert.deepEqual(await raw.getAll("projects"), [{ version: 2 }]);
});

test("what version 1 stored opens whole", async () => {
  const raw = await database();
  for (const [store, key, value] of RECORDS) await raw.put(store, value, key);
  localStorage.setItem(PREFIX + JOURNAL[0], JOURNAL[1]);
  const tab = newTab(ORIGINALS);
  assert.deepEqual(textsOf(await tab.edit()), { "rules.py": "a = 10\nb = 2\nc = 30\n" });
  await tab.takeOut((await tab.listPutAway())[0].id);
  const own = await tab.openOwnProject("own:k1");
  assert.deepEqual([(await tab.presentDesk()).name, own.name, own.facts], ["Аня", "Змейка", { passed: 2 }]);
  assert.deepEqual(textsOf(own), { "main.py": "print(2)\n", "a.png": new Uint8Array([137, 80, 0]) });
});

test("with storage blocked, work goes on in memory from screen to screen", async () => {
  const tab = newTab();
  tab.crash();
  const [edited, own] = [await tab.edit(), await tab.createProject(PROGRAM)];
  edited.write("rules.py", "mine");
  for (const project of [edited, own]) project.close();
  assert.deepEqual([tab.troubleNow(), await rulesIn(tab)], ["blocked", "mine"]);
  assert.deepEqual((await tab.openOwnProject((await tab.listProjects())[0].id)).files, PROGRAM.files);
  await tab.putAway("Ann");
  assert.deepEqual([await rulesIn(tab), await tab.listProjects()], [RULES, []]);
  await tab.takeOut((await tab.listPutAway())[0].id);
  assert.equal(await rulesIn(tab), "mine");
});

test("a full storage keeps what it had, and takes the rest once there is room", async (context) => {
  const tab = newTab();
  const project = await tab.edit();
  setLine(project, 1, "early");
  await project.stored();
  const full = context.mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("full", "QuotaExceededError");
  });
  setLine(project, 5, "late");
  assert.deepEqual([await project.stored(), tab.troubleNow()], [false, "full"]);
  assert.deepEqual(tab.unstoredProjects().map(textsOf), [textsOf(project)]);
  await assert.rejects(tab.putAway("Ann"), { key: "work.desk_full" });
  full.mock.restore();
  setLine(project, 9, "later");
  assert.deepEqual([await project.stored(), tab.troubleNow()], [true, null]);
  assert.equal(
    await rulesIn(newTab()),
    withLine(withLine(withLine(RULES, 1, "early"), 5, "late"), 9, "later"),
  );
});

test("each student's work is put away apart, under one name or with another tab open", async () => {
  const [tab, forgotten] = [newTab(), newTab()];
  const stillOpen = await forgotten.edit();
  await tab.createProject(PROGRAM);
  (await tab.edit("exercise:tetris:1")).setFacts({ passed: 2 });
  const moved = new Promise((resolve) => forgotten.news.addEventListener("desk", resolve));
  await tab.putAway(" Ann  Lee ");
  stillOpen.write("rules.py", "the first Ann's");
  await Promise.all([moved, stillOpen.stored()]);
  assert.deepEqual(await tab.listKept(""), []);
  (await tab.edit()).write("rules.py", "the second Ann's");
  await tab.putAway("Ann Lee");
  const [second, first] = await tab.listPutAway();
  assert.deepEqual([second.name, first.name], ["Ann Lee", "Ann Lee"]);

  await tab.takeOut(first.id);
  const later = newTab();
  assert.deepEqual([await rulesIn(later), (await later.listProjects()).length], ["the first Ann's", 1]);
  assert.deepEqual(
    (await later.listKept("exercise:")).map(({ facts }) => facts),
    [{ passed: 2 }],
  );
  await tab.takeOut(second.id);
  const [{ changes }] = await newTab().listKept("edit:");
  assert.equal(tab.carryOver(changes, filesOf(GAME)).files.get("rules.py"), "the second Ann's");
  assert.deepEqual(
    (await tab.listPutAway()).map(({ id }) => id),
    [first.id],
  );
});

test("if the list of desks is damaged, every desk can still be taken out", async () => {
  const project = await newTab().edit();
  project.write("rules.py", "mine");
  await project.stored();
  await (await database()).put("desks", "nonsense", "room");
  const tab = newTab();
  await tab.takeOut((await tab.listPutAway())[0].id);
  assert.equal(await rulesIn(tab), "mine");
});

test("a course's students are kept apart", async () => {
  const [ann, bob, annAgain] = ["ann", "bob", "ann"].map((name) => {
    const tab = newTab();
    tab.keepApart([name]);
    return tab;
  });
  (await ann.edit()).write("rules.py", "Ann's");
  ann.crash();
  assert.deepEqual(
    [await rulesIn(newTab()), await rulesIn(bob), await rulesIn(annAgain)],
    [RULES, RULES, "Ann's"],
  );
});
