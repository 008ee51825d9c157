/** Tells the page that frames this one, and this page's own optional parts, how a game goes. */
import { emit } from "../common/dom.js";
import { isFramed } from "../common/routes.js";

/** @import { Game } from "../common/types.js" */

/**
 * @param {"ready" | "finished"} type @param {Game} game
 * @param {object} facts for the page that frames this one
 * @param {object} [more] for this page's own listeners
 */
function tell(type, game, facts, more = {}) {
  const message = { source: "igroteka", type, game: game.id, ...facts };
  if (isFramed) parent.postMessage(message, "*");
  emit(type, { ...message, ...more });
}

/** @param {Game} game @param {number} score */
export function tellReady(game, score) {
  tell("ready", game, { won: false, score });
}

/** @param {Game} game @param {import("../bridge/messages.js").Finished} ending */
export function tellFinished(
  game,
  { result: { won, score, assisted }, options, seed, origin, given, ranked },
) {
  // What the players call themselves is not the host page's business.
  const told = game.options.filter((option) => !(option.kind === "name" && option.cosmetic));
  const toldOptions = Object.fromEntries(told.map(({ name }) => [name, options[name]]));
  tell(
    "finished",
    game,
    {
      won,
      score,
      assisted,
      options: toldOptions,
      seed,
      ...(origin && { position: origin }),
      ...(given && { moves: given }),
    },
    { ranked },
  );
}
