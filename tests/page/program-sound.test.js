import "./pretend-browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import { Clips } from "../../web/js/workshop/run/program-clips.js";
import { ProgramSound } from "../../web/js/workshop/run/program-sound.js";

const decoded = [];
/** A pretended stereo recording, whose first byte is its length in minutes. */
const minutes = (count) => Uint8Array.of(count);
globalThis.addEventListener ??= () => {};
document.addEventListener ??= () => {};
URL.createObjectURL = (blob) => blob;
URL.revokeObjectURL = () => {};
globalThis.Audio = class {
  set src(blob) {
    blob.bytes().then(([count]) => {
      this.duration = count * 60;
      this.onloadedmetadata();
    });
  }
  removeAttribute() {}
  load() {}
};
globalThis.OfflineAudioContext = class {
  async decodeAudioData(buffer) {
    const [count] = new Uint8Array(buffer);
    decoded.push(count);
    return { duration: count * 60, numberOfChannels: 2 };
  }
};

test("an overlong recording is never decoded, and all together are bounded", async () => {
  const clips = new Clips();
  assert.equal(await clips.add(0, minutes(200)), null);
  assert.deepEqual(decoded, []);
  const added = await Promise.all([1, 2, 3].map((number) => clips.add(number, minutes(9))));
  assert.deepEqual(added.map(Boolean), [true, true, false]);
  await clips.forget(1);
  assert.equal((await clips.add(4, minutes(9))).duration, 540);
});

test("only a well-formed order to play is taken", () => {
  const shapes = {};
  new ProgramSound({ on: (type, shape) => (shapes[type] = shape) }, () => {}, new AbortController().signal);
  const play = { voice: 3, clip: 0, start: 0, lasts: null, fade: 0, loudness: [1, 0.5] };
  assert.ok(v.is(shapes.play, play));
  for (const wrong of [
    { voice: 256 },
    { voice: 0.5 },
    { loudness: [9, 1] },
    { loudness: [1, 1, 1] },
    { start: -1 },
  ])
    assert.ok(!v.is(shapes.play, { ...play, ...wrong }), JSON.stringify(wrong));
});
