/** Has a fresh sandbox read a project's code, without running any of it. */
import * as v from "valibot";
import { innerZip, unzip } from "../../bridge/unzip.js";
import { PageError } from "../../common/errors.js";
import { fetchBytes } from "../../common/files.js";
import { language, t } from "../../common/texts.js";
import { takeSandbox } from "../sandbox/spare.js";
import { gameOfBot } from "../work/bots.js";
import { sources } from "../work/sources.js";

const LONGEST_MILLISECONDS = 120_000;
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const ANALYSIS = v.object({
  html: v.string(),
  classes: COUNT,
  faults: v.array(v.object({ file: v.pipe(v.string(), v.maxLength(300)), line: COUNT })),
});

/**
 * @typedef {v.InferOutput<typeof ANALYSIS>} Analysis its `html` is untrusted
 * @typedef {{game: string | null, files: Map<string, string | Uint8Array>}} Code
 */

/** @param {Code} project */
async function filesFor({ game, files }) {
  const tools = await unzip(await innerZip(await fetchBytes("workshop/report.zip")));
  const own = [...files].map(([path, content]) => [game ? `game/${game}/${path}` : path, content]);
  const code = /** @type {[string, string | Uint8Array][]} */ ([
    ...Object.entries(game ? (await sources()).engine : {}),
    ...own,
  ]);
  /** @type {Map<string, string | Uint8Array>} */
  const written = new Map(tools.map(({ path, bytes }) => [`/report/tools/${path}`, bytes]));
  for (const [path, content] of code) if (path.endsWith(".py")) written.set(`/report/code/${path}`, content);
  return written;
}

/** @param {Code} project @param {AbortSignal} signal @returns {Promise<Analysis>} */
export async function analyse(project, signal) {
  const game = gameOfBot(project) ? null : project.game;
  const files = await filesFor({ game, files: project.files });
  signal.throwIfAborted();
  const box = await takeSandbox();
  const words = {
    engine: t("report.borrowed"),
    key_engine: t("report.key_borrowed"),
    functions: t("report.functions"),
  };
  let timer = 0;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const fail = (/** @type {string} */ details) => reject(new PageError("report.failed", {}, details));
    signal.addEventListener("abort", () => reject(signal.reason));
    timer = setTimeout(fail, LONGEST_MILLISECONDS, "It took too long.");
    box.onEnd = (why, details) => fail(details || why);
    box.on("report", ANALYSIS, resolve);
    box.start("report", { game, language, words }, files);
  }).finally(() => {
    clearTimeout(timer);
    box.stop();
  });
}
