/** The workshop's script. The page fetches it at the first of its routes, and lends it its own modules. */
import { el, emit } from "../common/dom.js";
import { PageError } from "../common/errors.js";
import { fetchJson } from "../common/files.js";
import { addTexts, language } from "../common/texts.js";
import { showArena } from "./arena/arena-screen.js";
import { botsForStudio } from "./arena/bench.js";
import { runtimeFiles } from "./sandbox/runtime.js";
import { dropSpare } from "./sandbox/spare.js";
import { showExercise } from "./school/exercise-screen.js";
import { showExercises } from "./school/list-screen.js";
import { showBy } from "./studio/by.js";
import { showEdit } from "./studio/edit-screen.js";
import { showOwn } from "./studio/own-screen.js";
import { showClass } from "./teacher/class-screen.js";

/**
 * @import { Setting, Shown, Workshop } from "../app/workshop.js"
 */

/** @type {[RegExp, (setting: Setting) => Promise<Shown>][]} each screen, by its path */
const SCREENS = [
  [/^\w+\/edit$/, showEdit],
  [/^\w+\/exercise\/\d+$/, showExercise],
  [/^exercises$/, showExercises],
  [/^studio$/, async (setting) => showOwn(setting, await botsForStudio(setting.gameScreen))],
  [/^arena$/, showArena],
  [/^by\//, showBy],
  [/^class$/, showClass],
];

let wordsIn = "";

async function loadWords() {
  const wanted = language;
  if (wordsIn === wanted) return;
  const words = await fetchJson(`workshop/${wanted}.json`);
  if (wanted !== language) return;
  addTexts("workshop", words);
  wordsIn = wanted;
}

/** @type {Workshop} */
const workshop = {
  async show(setting) {
    const path = setting.route.path.join("/");
    const [, show] = SCREENS.find(([pattern]) => pattern.test(path)) ?? [];
    if (!show) throw new PageError("page.unknown_route", { route: `#/${path}`.slice(0, 80) });
    await loadWords();
    const shown = await show(setting);
    // Once these are here, the whole workshop is kept for use with no network. A run reports any failure.
    runtimeFiles().catch(() => {});
    return shown;
  },
  leave: dropSpare,
};

document.head.append(el("style", {}, BUILT.style));
// Markup from our own build.
document.body.insertAdjacentHTML("afterbegin", BUILT.icons);
emit("workshop", workshop);
