/** `#/by/<name>`: a student's program that the site was built with. It runs at once, and fills the screen. */
import { button, el, icon } from "../../common/dom.js";
import { PageError } from "../../common/errors.js";
import { fetchBytes, site } from "../../common/files.js";
import { go, hashOf } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { Runner } from "../run/runner.js";
import { takeFiles } from "../work/controls.js";
import { readOpened } from "../work/reading.js";

/** @import { Added } from "../../common/types.js" */

/** @param {import("../../app/workshop.js").Setting} setting */
export async function showBy({ route, holder, gameScreen }) {
  const path = route.path.join("/");
  const added = /** @type {Added[]} */ (site.added ?? []).find(({ name }) => path === `by/${name}`);
  if (!added) throw new PageError("page.unknown_route", { route: `#/${path}`.slice(0, 80) });
  const zip = new File([await fetchBytes(added.file)], `${added.title}.zip`);
  keepForOffline(added.file);
  const { files, work } = await readOpened([zip]);
  const runner = new Runner(gameScreen);
  const run = () => runner.run({ game: work?.game ?? null, files });
  const element = el(
    "div",
    { class: "by" },
    runner.stage,
    runner.output,
    el(
      "div",
      { class: "row by-controls" },
      button("run", icon("rotate-ccw"), t("by.run"), run),
      button("halt", icon("square"), t("studio.halt"), () => runner.halt()),
      button("copy-to-studio", icon("code-xml"), t("by.copy"), () => openCopy(zip), "quiet"),
    ),
  );
  const watcher = showOutputWhenAny(runner, element);
  runner.addEventListener("goto", (event) => {
    const { file, line } = /** @type {CustomEvent} */ (event).detail;
    openCopy(zip, { at: `${file}:${line}` });
  });
  holder.append(element);
  run();
  return {
    title: added.title,
    snapshot: () => ({ studio: { ...runner.snapshot(), checks: null } }),
    close() {
      watcher.disconnect();
      runner.close();
    },
  };
}

/** @param {Runner} runner @param {HTMLElement} screen */
function showOutputWhenAny(runner, screen) {
  const follow = () => {
    const { output, error, frames } = runner.snapshot();
    const hasWords = Boolean(output || error || runner.output.querySelector("input"));
    screen.classList.toggle("with-output", hasWords);
    screen.classList.toggle("only-output", hasWords && !frames && !runner.stage.querySelector(".has-window"));
  };
  const watcher = new MutationObserver(follow);
  watcher.observe(runner.output, { childList: true, subtree: true });
  watcher.observe(runner.stage, { attributeFilter: ["class"], subtree: true });
  runner.addEventListener("change", follow);
  runner.output.addEventListener("ask", follow);
  return watcher;
}

/** The service worker keeps only the programs that have been opened. @param {string} file */
async function keepForOffline(file) {
  try {
    const { active, waiting } = await navigator.serviceWorker.ready;
    for (const each of [active, waiting]) each?.postMessage({ keep: site.files[file].url });
  } catch {
    // A single file, plain http or a sandboxed frame has none.
  }
}

/** @param {File} zip @param {{at?: string}} [place] */
async function openCopy(zip, place) {
  const project = await takeFiles([zip], null, { mayReplaceProject: true });
  if (!project) return;
  project.close();
  go(hashOf({ path: ["studio"], link: { project: project.id, ...place } }));
}
