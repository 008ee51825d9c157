import assert from "node:assert/strict";
import { test } from "node:test";
import { Rota } from "../../web/js/workshop/arena/engine/rota.js";

/** In the referee's order: a block of eight meets each later bot in turn. */
function fixturesOf(count) {
  const fixtures = [];
  for (let first = 0; first < count; first += 8)
    for (let visitor = first + 1; visitor < count; visitor++)
      for (let resident = first; resident < Math.min(first + 8, visitor); resident++)
        fixtures.push([`${resident}`, `${visitor}`], [`${visitor}`, `${resident}`]);
  return fixtures;
}

/** Plays them all. `lengthOf` gives a game's time. */
function playThrough(fixtures, atOnce, lengthOf) {
  const rota = new Rota(fixtures, 8 + atOnce);
  const [alive, underWay, begun] = [new Set(), [], []];
  let [now, starts, mostAlive] = [0, 0, 0];
  for (;;) {
    const turn = underWay.length < atOnce && rota.take();
    if (turn) {
      const busy = underWay.flatMap(({ names }) => names);
      for (const name of [...turn.names, ...turn.stopping]) assert.ok(!busy.includes(name));
      for (const name of turn.stopping) alive.delete(name);
      starts += turn.names.filter((name) => !alive.has(name)).length;
      for (const name of turn.names) alive.add(name);
      mostAlive = Math.max(mostAlive, alive.size);
      begun.push(turn);
      underWay.push({ ...turn, end: now + lengthOf(turn) });
    } else if (underWay.length) {
      const ended = underWay.sort((one, other) => one.end - other.end).shift();
      now = ended.end;
      for (const name of rota.finish(ended)) alive.delete(name);
    } else return { begun, starts, mostAlive, alive, time: now };
  }
}

test("thirty bots keep two processors busy with few sandboxes and few starts", () => {
  const { starts, mostAlive, time } = playThrough(fixturesOf(30), 2, () => 1);
  assert.ok(starts <= 72, `${starts} starts`);
  assert.equal(mostAlive, 10);
  assert.ok(time < 0.52 * 870, `${time} games long`);
});

test("each bot plays all its games in one order, however slow some are", () => {
  const fixtures = fixturesOf(19);
  for (const atOnce of [1, 2, 4]) {
    const lengthOf = ({ number, names }) => (names.includes("7") ? 50 : 1 + ((number * 7) % 5));
    const { begun, mostAlive, alive } = playThrough(fixtures, atOnce, lengthOf);
    for (let bot = 0; bot < 19; bot++) {
      const own = fixtures.flatMap((names, at) => (names.includes(`${bot}`) ? [at + 1] : []));
      const played = begun.filter(({ names }) => names.includes(`${bot}`)).map(({ number }) => number);
      assert.deepEqual(played, own);
    }
    assert.ok(mostAlive <= 8 + atOnce);
    assert.equal(alive.size, 0);
  }
});
