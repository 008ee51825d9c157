import "./pretend-browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { Branches, PAGE } from "../../web/js/workshop/output/branches.js";
import { OUTPUT } from "../../web/js/workshop/output/console.js";
import { ERROR_REPORT } from "../../web/js/workshop/output/report.js";
import { MOST_CHARACTERS, MOST_LINES, Transcript } from "../../web/js/workshop/output/transcript.js";

const out = (text, stream = "stdout") => ({ stream, text });
const lines = (from, to) => Array.from({ length: to - from }, (_, n) => `${from + n}\n`);

function transcriptOf(...pieces) {
  const transcript = new Transcript();
  for (const piece of pieces) transcript.add([piece]);
  return transcript;
}

test("output is whole up to the limit, and beyond it the newest lines stay", () => {
  const transcript = transcriptOf(...lines(0, MOST_LINES).map((line) => out(line)));
  assert.deepEqual(transcript.read(), { pieces: [out(lines(0, MOST_LINES).join(""))], hasDropped: false });
  transcript.add([out("oops", "stderr")]);
  assert.deepEqual(transcript.read(), {
    pieces: [out(lines(1, MOST_LINES).join("")), out("oops", "stderr")],
    hasDropped: true,
  });
});

test("empty lines count, and a long line is cut between characters", () => {
  assert.equal(transcriptOf(out("\n".repeat(MOST_LINES + 1))).read().pieces[0].text.length, MOST_LINES);
  const [{ text }] = transcriptOf(out(`${"😀".repeat(MOST_CHARACTERS)}!`)).read().pieces;
  assert.equal(text, `${"😀".repeat(MOST_CHARACTERS / 2 - 1)}!`);
});

test("what came before a gap is not joined to what follows it", () => {
  const transcript = transcriptOf(out("early"));
  transcript.add([out("late")], true);
  assert.deepEqual(transcript.read(), { pieces: [out("late")], hasDropped: true });
});

test("the sandbox cannot send too much, pass for the keyboard, or choose another part's text", () => {
  const isOutput = (...pieces) => v.is(OUTPUT, { pieces, hasDropped: false });
  const full = out("😀".repeat(MOST_CHARACTERS));
  assert.deepEqual(
    [isOutput(full), isOutput(full, out("x")), isOutput(out("x", "stdin"))],
    [true, false, false],
  );
  const plain = {
    type: "E",
    message: "",
    file: null,
    line: null,
    columns: null,
    excerpt: null,
    advice: null,
  };
  const isReport = (more) => v.is(ERROR_REPORT, { ...plain, values: [], frames: [], earlier: [], ...more });
  assert.ok(isReport({ advice: { key: "tabs", values: {} } }));
  for (const bad of [
    { advice: { key: "page.title", values: {} } },
    { message: "x".repeat(2001) },
    { line: -1 },
  ]) {
    assert.equal(isReport(bad), false);
  }
});

function branchesOf(roots) {
  return new Branches(async (path, start) => {
    const entries = Object.entries(path.reduce((owner, key) => owner[key], roots));
    const rows = entries.map(([key, value]) => ({
      key,
      value: String(value),
      opens: typeof value === "object",
    }));
    return { rows: rows.slice(start, start + PAGE), total: rows.length };
  });
}

test("what is unfolded stays so over a refresh, which marks only what has just changed", async () => {
  const world = { tick: 1, cells: Array(120).fill(0) };
  const branches = branchesOf({ world, view: {} });
  const changes = (...path) =>
    branches.at(path).rows.flatMap(({ key, was }) => (was === undefined ? [] : [[key, was]]));
  await branches.refresh();
  assert.deepEqual([changes("world"), branches.at(["view"])], [[], undefined]);
  await branches.extend(["world", "cells"]);
  await branches.extend(["world", "cells"]);
  world.cells[70] = 5;
  await branches.refresh();
  assert.equal(branches.at(["world", "cells"]).rows.length, 2 * PAGE);
  assert.deepEqual(changes("world", "cells"), [["70", "0"]]);
  branches.fold(["world"]);
  await branches.refresh();
  assert.equal(branches.at(["world"]), undefined);
  await branches.extend(["world"]);
  assert.deepEqual(changes("world", "cells"), []);
});
