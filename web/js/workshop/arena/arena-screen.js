/** `#/arena?game=<id>`: a tournament of bots. `&at=<n>` shows its game of that number. */
import { PageError } from "../../common/errors.js";
import { currentRoute, hashOf, rewrite } from "../../common/routes.js";
import { t } from "../../common/texts.js";
import { arenaGames } from "./engine/games.js";
import { Hall } from "./hall.js";
import { LineUp } from "./line-up.js";
import { showReplay } from "./replay-screen.js";

/**
 * @import { Setting, Shown } from "../../app/workshop.js"
 * @import { Results } from "./results.js"
 */

/** Each game's latest tournament, kept for as long as the page is. @type {Map<string, Results>} */
const latest = new Map();

/** @param {Setting} setting @returns {Promise<Shown>} */
export async function showArena(setting) {
  const games = await arenaGames();
  const wanted = () => (currentRoute().link.game ?? games[0]?.id ?? "").trim().toLowerCase();
  const game = games.find(({ id }) => id === wanted());
  if (!games.length) throw new PageError("arena.no_fit_game");
  if (!game) {
    const known = games.map(({ id }) => id).join(", ");
    throw new PageError("arena.unfit_game", { name: wanted().slice(0, 40), known });
  }
  const results = latest.get(game.id);
  const played = results?.games.find(({ number }) => String(number) === setting.route.link.at);
  if (setting.route.link.at && !played) rewrite(hashOf({ link: { game: game.id } }));
  const view =
    results && played
      ? showReplay(results, played, setting)
      : new Hall({ game, games, lineUp: await LineUp.open(game), latest });
  setting.holder.append(view.element);
  view.onShown();
  return {
    title: t("arena.title_of", { title: t(`${game.id}.title`) }),
    snapshot: () => ({ game: game.id, ...view.snapshot() }),
    close() {
      view.close();
      // It goes on while one of its games is watched.
      if (currentRoute().path.join() !== "arena" || wanted() !== game.id) latest.get(game.id)?.stop();
    },
  };
}
