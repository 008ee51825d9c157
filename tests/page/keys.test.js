import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { freshCopy, PREFIX, setAside } from "./pretend-browser.js";

const { keyNames } = await import("../../web/js/common/key-names.js");
const { addTexts } = await import("../../web/js/common/texts.js");
const { complainTo } = await import("../../web/js/common/errors.js");
const { changeSettings, settings } = await import("../../web/js/store/settings.js");
const { keepOwnOptions, ownOptions } = await import("../../web/js/store/own-options.js");
const { actionsOf, bindingsOf, labelsOf } = await import("../../web/js/extras/keys/actions.js");
const { learnLetter } = await import("../../web/js/extras/keys/labels.js");
const { MOST_KEYS, Rebinder } = await import("../../web/js/extras/keys/rebinding.js");

const control = (name, keys, needs = {}) => ({ name, keys, needs });
const [ALONE, TOGETHER] = [{ people: 1 }, { people: 2 }];
const COURT = {
  id: "court",
  turns: false,
  options: [{ kind: "number", name: "das", initial: 167, low: 0, high: 1000, personal: true, needs: {} }],
  controls: [
    control("left", ["ArrowLeft"]),
    control("left", ["KeyA"], { people: [1] }),
    control("top", ["KeyA"], { people: [2] }),
    control("solo", ["KeyZ", "z"], { people: [1] }),
  ],
};
const MINES = {
  id: "mines",
  turns: true,
  options: [{ name: "mode", keys: ["g"], needs: {} }],
  controls: [control("flag", ["f"])],
};
const rebinder = new Rebinder([COURT, MINES]);
const action = (id) => [COURT, MINES].flatMap(actionsOf).find((each) => each.id === id);
const keysOf = (id, options = ALONE) => labelsOf(action(id), options);
const letter = (key) => ({ key, code: `Key${key.toUpperCase()}` });
const add = (id, press) => rebinder.add(action(id), keyNames(press));
const removeAll = (id) => {
  for (const binding of bindingsOf(action(id))) rebinder.remove(action(id), binding);
};

function refusalOf(change) {
  const before = JSON.stringify(settings.keys);
  try {
    change();
  } catch ({ key, values }) {
    assert.equal(JSON.stringify(settings.keys), before);
    return key.endsWith("clash") ? `${values.action} in ${values.place}` : key;
  }
  return null;
}

complainTo(() => {});
addTexts("test", { "court.title": "court", "mines.title": "mines", "keys.every_game": "all" });
beforeEach(() => changeSettings({ keys: {}, letters: {}, options: {} }));

test("a clash is refused, and names what has the key", () => {
  for (const [id, press, holder] of [
    ["court.control.top", { key: "ArrowLeft", code: "Numpad4" }, "left in court"],
    ["court.control.left", letter("a"), "top in court"],
    ["court.control.left", { key: "F2", code: "F2" }, "new in all"],
    ["mines.control.flag", { key: "п", code: "KeyG" }, "mode in mines"],
    ["mines.control.flag", { key: "h", code: "KeyJ" }, "hint in all"],
    ["page.new", letter("f"), "flag in mines"],
    ["page.pause", { key: "q", code: "KeyA" }, "left in court"],
    ["page.pause", { key: "z", code: "KeyY", ctrlKey: true }, "undo in all"],
  ])
    assert.equal(
      refusalOf(() => add(id, press)),
      holder,
    );
});

test("what never works at the same time may share a key", () => {
  add("court.control.top", letter("z"));
  add("court.control.left", letter("h"));
  add("court.control.left", letter("f"));
  add("page.undo", letter("a"));
  assert.deepEqual(keysOf("court.control.top", TOGETHER), ["A", "Z"]);
  assert.deepEqual(keysOf("court.control.left", TOGETHER), ["←", "H", "F"]);
});

test("the browser's keys are refused", () => {
  const named = (key, more) => ({ key, code: key, ...more });
  for (const press of [
    ...["Tab", "F5", "F11", "F12", "CapsLock", "Insert", "ContextMenu", "AudioVolumeUp"].map((key) =>
      named(key),
    ),
    { ...letter("w"), ctrlKey: true },
    { ...letter("d"), altKey: true },
    { ...letter("q"), ctrlKey: true, altKey: true },
    named("ArrowLeft", { altKey: true }),
    { key: "Unidentified", code: "" },
  ])
    assert.equal(
      refusalOf(() => add("court.control.left", press)),
      "keys.reserved",
      press.key,
    );
  assert.equal(
    refusalOf(() => add("court.control.left", named("Control", { ctrlKey: true }))),
    "keys.modifier",
  );
  assert.equal(
    refusalOf(() => add("mines.control.flag", named("Shift"))),
    "keys.modifier",
  );
  assert.equal(add("court.control.left", named("Shift", { shiftKey: true })), "Shift");
});

test("a control in real time goes by its place, and the rest by character", () => {
  for (const [press, place, character, label] of [
    [{ key: "о", code: "KeyJ" }, "KeyJ", "j", "J"],
    [{ key: "m", code: "Semicolon" }, "Semicolon", "m", "M"],
    [{ key: "х", code: "BracketLeft" }, "BracketLeft", "BracketLeft", "["],
  ]) {
    learnLetter(press);
    assert.deepEqual([add("court.control.top", press), add("mines.control.flag", press)], [place, character]);
    assert.deepEqual(
      [keysOf("court.control.top", TOGETHER).at(-1), keysOf("mines.control.flag").at(-1)],
      [label, label],
    );
  }
  assert.deepEqual(settings.letters, { Semicolon: "m" });
});

test("a key is had once, goes by all its names, and given back is no change", () => {
  assert.equal(
    refusalOf(() => add("court.control.solo", letter("z"))),
    "keys.already",
  );
  assert.deepEqual(keysOf("court.control.solo"), ["Z"]);
  removeAll("court.control.solo");
  assert.deepEqual(keysOf("court.control.solo"), []);
  add("court.control.solo", letter("z"));
  assert.deepEqual(settings.keys, {});
});

test("a key that worked under some options can be given for all, once it is free", () => {
  removeAll("court.control.top");
  add("court.control.left", letter("a"));
  assert.deepEqual(keysOf("court.control.left", TOGETHER), ["←", "A"]);
});

test("an action has only so many keys", () => {
  for (const key of "12345".slice(0, MOST_KEYS - 1)) add("mines.control.flag", { key, code: `Digit${key}` });
  assert.equal(
    refusalOf(() => add("mines.control.flag", letter("q"))),
    "keys.too_many",
  );
});

test("a reset that would clash is refused, unless the rival is reset with it", () => {
  removeAll("mines.control.flag");
  add("mines.option.mode", letter("f"));
  assert.equal(
    refusalOf(() => rebinder.reset([action("mines.control.flag")])),
    "mode in mines",
  );
  rebinder.reset(["mines.control.flag", "mines.option.mode"].map(action));
  assert.deepEqual(settings.keys, {});
});

test("damaged entries cost only themselves", async () => {
  const good = { added: ["KeyJ"], removed: [] };
  const bad = {
    a: null,
    b: "KeyK",
    c: { added: [7], removed: [] },
    d: { added: ["Tab"], removed: [] },
    e: { added: [] },
  };
  const written = { version: 2, theme: "dark", keys: { ...bad, good }, letters: 5, options: null };
  localStorage.setItem(`${PREFIX}settings`, JSON.stringify(written));
  const { theme, keys, letters, options } = (await freshCopy("store/settings.js")).settings;
  assert.deepEqual([theme, keys, letters, options, setAside()], ["dark", { good }, {}, {}, []]);
});

test("a change keeps those of another tab that has not been heard from", () => {
  const theirs = { "page.new": { added: ["n"], removed: [] } };
  localStorage.setItem(`${PREFIX}settings`, JSON.stringify({ version: 2, keys: theirs }));
  add("mines.control.flag", letter("q"));
  assert.deepEqual(Object.keys(settings.keys), ["page.new", "mines.control.flag"]);
});

test("a personal option is kept, and a damaged one gives way to the default", () => {
  keepOwnOptions(COURT, { das: "90", people: 2 });
  assert.deepEqual([settings.options, ownOptions(COURT)], [{ "court.das": "90" }, { das: "90" }]);
  changeSettings({ options: { "court.das": -4 } });
  assert.deepEqual(ownOptions(COURT), { das: "167" });
});
