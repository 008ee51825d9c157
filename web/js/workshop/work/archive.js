/**
 * A project as a zip. A program's holds its files. A game's is laid out as the repository is, so that it runs:
 *
 *     main.py, LICENSE, game/engine/, game/kits/, ...      ours
 *     game/<id>/, assets/{texts,sounds}/<id>.toml          the student's
 *     igroteka.json                                        {version, game, name}
 *     igroteka-originals.json                              what the student began from, by their own paths
 */
import { unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { PageError } from "../../common/errors.js";
import { fetchBytes } from "../../common/files.js";
import { Format } from "../../store/format.js";
import { bytesOf } from "./contents.js";
import { contentOf } from "./decoding.js";
import { tidyPath } from "./paths.js";
import { sources } from "./sources.js";

/**
 * @import { Files } from "./contents.js"
 * @typedef {{name: string, game: string | null, files: Files, originals: Files}} Work
 */

export const MANIFEST = "igroteka.json";
const ORIGINALS = "igroteka-originals.json";
const ALREADY_PACKED = /\.(png|jpe?g|gif|webp|mp3|ogg|zip)$/i;

/** It names a package, in which it must not be the engine or its like. */
export const GAME_ID = v.pipe(
  v.string(),
  v.regex(/^(?!(engine|kits|workshop|catalog|main|assets)$)[a-z]\w{0,39}$/),
);
const FORMAT = new Format((manifest) => v.is(v.object({ game: GAME_ID, name: v.string() }), manifest), []);

/** @param {string} game @param {string} path the student's */
function placeOf(game, path) {
  const kind = path.match(/^(texts|sounds)\.toml$/)?.[1];
  return kind ? `assets/${kind}/${game}.toml` : `game/${game}/${path}`;
}

/** @param {Iterable<[string, import("./contents.js").Content]>} files */
export function zipOf(files) {
  const entries = [...files].map(([path, content]) => [
    path,
    [bytesOf(content), { level: ALREADY_PACKED.test(path) ? 0 : 6 }],
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** The student's part alone, which is all that opening it again needs. @param {Work} work @returns {Files} */
export function ownPart({ name, game, files, originals }) {
  if (!game) return files;
  const texts = [...originals].filter(([, content]) => typeof content === "string");
  return new Map([...files].map(([path, content]) => [placeOf(game, path), content]))
    .set(MANIFEST, `${JSON.stringify(FORMAT.stamp({ game, name }), null, 2)}\n`)
    .set(ORIGINALS, JSON.stringify(Object.fromEntries(texts)));
}

/** What `python main.py` needs beside that. @param {Work} work @returns {Promise<Files>} */
export async function desktopPart({ game }) {
  if (!game) return new Map();
  const [{ engine }, desktop] = await Promise.all([sources(), fetchBytes("workshop/desktop.zip")]);
  return new Map(Object.entries({ ...engine, ...unzipSync(desktop) }));
}

/** @param {Map<string, Uint8Array>} tree with a manifest at its root @param {string} zipName @returns {Work} */
export function gameIn(tree, zipName) {
  const opened = FORMAT.open(jsonIn(tree, MANIFEST));
  if (opened.fault) throw new PageError(`work.manifest_${opened.fault}`, { name: zipName });
  const { game, name } = opened.entry;
  /** @type {Files} */
  const files = new Map();
  for (const [place, bytes] of tree) {
    const paths = [place.slice(placeOf(game, "").length), "texts.toml", "sounds.toml"];
    const path = paths.find((each) => placeOf(game, each) === place);
    if (path) files.set(path, contentOf(path, bytes));
  }
  if (!files.size) throw new PageError("work.manifest_damaged", { name: zipName });
  const begunFrom = v.safeParse(v.record(v.string(), v.string()), jsonIn(tree, ORIGINALS));
  const originals = Object.entries(begunFrom.success ? begunFrom.output : {});
  return { name, game, files, originals: new Map(originals.map(([path, text]) => [tidyPath(path), text])) };
}

/** @param {Map<string, Uint8Array>} tree @param {string} path @returns {unknown} null if it is missing or damaged */
function jsonIn(tree, path) {
  try {
    return JSON.parse(String(contentOf(path, tree.get(path) ?? new Uint8Array())));
  } catch {
    return null;
  }
}
