/** Work as version 1 stored, linked and downloaded it. Every later release must open it, so never change this file. */

const head = (id, more) => ({
  version: 1,
  id,
  name: "",
  game: "tetris",
  standsAlone: false,
  facts: {},
  changedAt: 1798225000000,
  heard: new Map([["w1", 3]]),
  ...more,
});
const stamps = (...paths) => new Map(paths.map((path) => [path, "s1"]));

export const ORIGINALS = { "rules.py": "a = 1\nb = 2\nc = 3\n", "view.py": "draw()\n" };

/** Rows of store, key and value. */
export const RECORDS = [
  [
    "desks",
    "room",
    {
      version: 1,
      present: { id: "d2", name: "", putAwayAt: 0 },
      away: [{ id: "first", name: "Аня", putAwayAt: 1798225000000 }],
    },
  ],
  ["projects", ["d2", "edit:tetris"], head("edit:tetris", { stamps: stamps("rules.py", "view.py") })],
  [
    "files",
    ["d2", "edit:tetris", "rules.py"],
    { base: "a = 1\nb = 2\nc = 3\n", content: "a = 10\nb = 2\nc = 3\n" },
  ],
  ["files", ["d2", "edit:tetris", "view.py"], { base: "draw()\n", content: null }],
  [
    "projects",
    ["first", "own:k1"],
    head("own:k1", {
      name: "Змейка",
      game: null,
      standsAlone: true,
      facts: { passed: 2 },
      stamps: stamps("main.py", "a.png"),
    }),
  ],
  ["files", ["first", "own:k1", "main.py"], { base: "print(1)\n", content: "print(2)\n" }],
  ["files", ["first", "own:k1", "a.png"], { base: null, content: new Uint8Array([137, 80, 0]) }],
];

export const JOURNAL = [
  "work-journal:w1",
  '{"desk":"d2","label":{"id":"edit:tetris","name":"","game":"tetris","standsAlone":false},"entries":[{"number":4,"file":{"path":"rules.py","after":[[2,["a = 10","b = 2"],["c = 3"],["c = 30"],[""]]]}}],"version":1}',
];

/** It makes `b = 20`. */
export const LINK_CODE =
  "1vq1ZKT8xNVbJSKkktKcosVtJRyoPwgaziksS8lGLHnPw8oEBaYk5xqo5SckZiXnpqsZJVdLRSUWlOarFeQaWSTnS0oU60UqKCrYKhUiyQlQRkGSFYBmBmMpBpDDRWKRYEagE856298a1";

export const DOWNLOAD = {
  "igroteka.json": '{"game": "tetris", "name": "", "version": 1}',
  "igroteka-originals.json": JSON.stringify(ORIGINALS),
  "game/tetris/rules.py": "a = 1\nb = 2\nc = 33\n",
  "game/tetris/view.py": "draw()\n",
  "assets/texts/tetris.toml": "[en]\n",
};
