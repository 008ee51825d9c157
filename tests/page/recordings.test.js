import assert from "node:assert/strict";
import { test } from "node:test";
import { FIFTEEN, stored } from "./pretend-browser.js";

const { keepRecording, MOST_CHARACTERS, recordingOf } = await import("../../web/js/extras/replay/best.js");
const { takeUpSave, writeSave } = await import("../../web/js/store/saves.js");
const { addScore } = await import("../../web/js/store/scores.js");
const storage = await import("../../web/js/store/storage.js");

const recordingOfLength = (length) => ({ version: 1, runs: "a".repeat(length) });
const scored = (score, size = 4) =>
  addScore(FIFTEEN, { size }, { score, seconds: 1, assisted: false, name: "" });
const storedKinds = () => Object.keys(stored()).map((key) => key.split(":")[0]);

function recorded(score, size, length = 10) {
  const entry = scored(score, size);
  keepRecording(FIFTEEN, entry, recordingOfLength(length));
  return entry;
}

test("only the best result of each table keeps its recording", () => {
  const scores = [recorded(90, 4), recorded(30, 3), recorded(80, 4)];
  assert.deepEqual(scores.map(recordingOf).map(Boolean), [false, true, true]);
});

test("the oldest recordings go when all together would be too long", (context) => {
  context.mock.timers.enable({ apis: ["Date"], now: Date.parse("2027-01-01") });
  const scores = [3, 4, 5].map((size) => {
    context.mock.timers.tick(1000);
    return recorded(50, size, MOST_CHARACTERS * 0.4);
  });
  assert.deepEqual(scores.map(recordingOf).map(Boolean), [false, true, true]);
});

test("a recording gives its room to a score, but not to a change that fails anyway", () => {
  const best = recorded(50, 4, 5000);
  localStorage.leaveRoom(0);
  assert.equal(storage.changeIfRoom({ large: recordingOfLength(9000) }), false);
  assert.ok(recordingOf(best));
  scored(60);
  assert.equal(recordingOf(best), null);
  assert.equal(storedKinds().filter((kind) => kind === "score").length, 2);
});

test("a save does without its recording rather than take the room of its score", () => {
  takeUpSave("tetris");
  localStorage.leaveRoom(5000);
  const kept = [100, 4800].map((length) => {
    writeSave("tetris", { progress: { presses: length, recording: recordingOfLength(length) } });
    return JSON.parse(stored()["save:tetris"]).progress;
  });
  assert.deepEqual(kept, [
    { presses: 100, recording: recordingOfLength(100) },
    { presses: 4800, recording: null },
  ]);
  const score = recorded(50, 4, 4800);
  assert.deepEqual([storedKinds().includes("score"), recordingOf(score)], [true, null]);
});
