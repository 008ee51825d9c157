/** Starts the page, and shows whatever the address asks for. */

import { Line } from "../bridge/line.js";
import { mainThread } from "../bridge/main-thread.js";
import { heap } from "../bridge/runtime.js";
import { byId, emit } from "../common/dom.js";
import { PageError } from "../common/errors.js";
import { extras } from "../common/extras.js";
import { site } from "../common/files.js";
import { findGame } from "../common/games.js";
import { notify } from "../common/notices.js";
import { currentRoute, go, hashOf, isFramed, markVisit, rewrite } from "../common/routes.js";
import { chooseLanguage, hasText, LANGUAGES, loadLanguage, say, t } from "../common/texts.js";
import { closeDialog } from "../dialogs/dialog.js";
import { guardPresses } from "../game/aim.js";
import { GameScreen } from "../game/screen.js";
import { playerStore } from "../store/player-store.js";
import { changeSettings, settings } from "../store/settings.js";
import { onTrouble } from "../store/storage.js";
import { showBar, showTitle } from "./bar.js";
import { tellFinished, tellReady } from "./host-page.js";
import { showLesson } from "./lesson.js";
import { showMenu } from "./menu.js";
import { workOffline } from "./offline.js";
import { showProblem } from "./problem.js";
import { showScreen } from "./screens.js";
import { closeWorkshop, isWorkshopPath, showWorkshop, workshopSnapshot } from "./workshop.js";

// First, because it must see each press before anything that would act on it.
guardPresses();

const line = new Line(mainThread, onProblem);
const gameScreen = new GameScreen({
  onReady(game, score) {
    // SDL renames the page when it opens its window.
    showTitle(t(`${game.id}.title`));
    tellReady(game, score);
  },
  onFinished: tellFinished,
  // The address named the old deal, and a reload would bring that back.
  onOwnDeal: () => Object.keys(currentRoute().link).length && rewrite(hashOf({})),
  onProblem,
  reopen(game) {
    rewrite(hashOf({ path: [game.id] }));
    go(location.hash);
  },
});
export const { commands } = gameScreen;

let journeys = 0;
let languageChoices = 0;
let lastPath = /** @type {string | null} */ (null);

/** @param {unknown} error */
function onProblem(error) {
  showProblem(error, gameScreen);
}

/** @param {Parameters<typeof loadLanguage>[0]} wanted @returns {Promise<boolean>} false if its file did not come */
async function speak(wanted) {
  try {
    if (await loadLanguage(wanted)) emit("language");
    return true;
  } catch (error) {
    if (!hasText("page.title") && wanted === "en") throw error;
    if (!hasText("page.title")) await speak("en");
    notify(say(PageError.from(error)));
    return false;
  }
}

/** A link's language would otherwise win over the player's own choice. */
function dropLinkLanguage() {
  rewrite(hashOf({ link: currentRoute().link, lang: null }));
}

async function followRoute() {
  const journey = ++journeys;
  const firstSeenAt = markVisit();
  if (firstSeenAt !== null && firstSeenAt < settings.languageChosenAt && currentRoute().lang)
    dropLinkLanguage();
  const { path, link, lang, embed, givenTwice } = currentRoute();
  const game = findGame(path[0]);
  const isLesson = path.length === 2 && path[1] === "code";
  closeDialog();
  closeWorkshop(isWorkshopPath(path));
  gameScreen.close();
  document.body.classList.toggle("embedded", embed);
  if (game && path.length === 1) {
    gameScreen.expect(game, line, playerStore);
    line.start().catch(() => {});
  }
  await speak(chooseLanguage(lang, settings.language));
  // The menu marks the games in progress, so it needs the last save of the one that was left.
  if (!path.length) await line.free;
  if (journey !== journeys) return;
  if (lastPath === null) onTrouble((trouble) => notify(t(trouble)));
  if (lang && !Object.hasOwn(LANGUAGES, lang.split("-")[0])) {
    notify(
      t("common.not_a_choice", {
        name: "lang",
        value: lang.slice(0, 40),
        known: Object.keys(LANGUAGES).join(", "),
      }),
    );
  }
  if (lastPath !== null && lastPath !== path.join() && !isFramed) {
    scrollTo(0, 0);
    byId("title").focus({ preventScroll: true });
  }
  lastPath = path.join();
  if (!path.length) {
    showBar(commands, "menu");
    showScreen("menu");
    showMenu();
    // The games will say so themselves if this fails; the menu, scores and course pages work without it.
    line.start().catch((error) => byId("menu").hidden || notify(say(PageError.from(error))));
  } else if (game && isLesson) {
    showBar(commands, "lesson", game.id);
    showScreen("lesson");
    await showLesson(game.id, link.at);
  } else if (game && path.length === 1) {
    showBar(commands, "game", game.id);
    showScreen("game");
    if (givenTwice) throw new PageError("common.given_twice", { name: givenTwice.slice(0, 40) });
    const isDaily = "daily" in link;
    const offered = isDaily ? await extras() : null;
    if (journey !== journeys) return;
    const deal = offered?.dailyLink(game, link, firstSeenAt !== null) ?? link;
    const isSet = embed && ["seed", "position", "moves"].some((name) => name in deal);
    // Taking back a game comes here again with no link, but the teacher's deal stays the same.
    if (isSet || firstSeenAt === null || !embed) commands.setLink = isSet ? deal : null;
    // Frames of one game share its save, so each looks for its own on the shelf.
    await gameScreen.open(deal, isSet || isDaily || firstSeenAt !== null);
  } else if (isWorkshopPath(path)) {
    showBar(commands, "workshop", game?.id);
    showScreen("workshop");
    const title = await showWorkshop({ route: currentRoute(), gameScreen });
    if (title) showTitle(title);
  } else {
    showBar(commands, "problem");
    throw new PageError("page.unknown_route", { route: `#/${path.join("/")}`.slice(0, 80) });
  }
}

function navigate() {
  const journey = journeys + 1;
  return followRoute().catch((error) => journey === journeys && onProblem(error));
}

/** A game goes on undisturbed; any other screen is simply shown again. @param {string} choice */
async function changeLanguage(choice) {
  const turn = ++languageChoices;
  const hasCome = await speak(chooseLanguage(choice));
  if (turn !== languageChoices) return;
  const isChoosing = byId("dialog").querySelector('[open] [name="language"]') !== null;
  if (hasCome) {
    changeSettings({ language: choice, languageChosenAt: Date.now() });
    dropLinkLanguage();
    if (gameScreen.visit && document.body.dataset.screen === "game") {
      showBar(commands, "game", gameScreen.visit.game.id);
      gameScreen.relabel();
    } else await navigate();
  }
  if (!isChoosing) return;
  commands.more();
  /** @type {HTMLElement} */ (byId("dialog").querySelector('[name="language"]:checked'))?.focus({
    preventScroll: true,
  });
}

/** @param {MouseEvent} event */
function followInnerLink(event) {
  const href = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  if (!href?.startsWith("#/") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // Links inside a course page are written without the visitor's language.
  const { lang } = currentRoute();
  go(
    lang && !href.includes("lang=")
      ? `${href}${href.includes("?") ? "&" : "?"}lang=${encodeURIComponent(lang)}`
      : href,
  );
}

function snapshot() {
  const shown = gameScreen.snapshot();
  const { path } = currentRoute();
  if (!isWorkshopPath(path) || shown.phase === "error") return shown;
  return { ...shown, game: findGame(path[0])?.id ?? shown.game, ...workshopSnapshot() };
}

Object.assign(window, { igroteka: { snapshot, memory: () => heap().byteLength } });
if (site.worker) workOffline(site.worker, { start: () => line.start(), phase: () => snapshot().phase });
addEventListener("hashchange", navigate);
addEventListener("click", followInnerLink);
document.addEventListener("igroteka:language-chosen", (event) =>
  changeLanguage(/** @type {CustomEvent<string>} */ (event).detail).catch(onProblem),
);
navigate();
