/** The games that bots can play. The build has asked Python which they are. */
import { fetchJson } from "../../../common/files.js";
import { hasText, t } from "../../../common/texts.js";
import { filesOnDisk } from "../../sandbox/disk.js";
import { sources } from "../../work/sources.js";

/** @typedef {{id: string, levels: string[], starter: string}} ArenaGame */

/** Each starter explains itself in the present language. @returns {Promise<ArenaGame[]>} */
export async function arenaGames() {
  /** @type {{id: string, levels: string[], code: string}[]} */
  const games = await fetchJson("workshop/arena.json");
  return games.map(({ id, levels, code }) => {
    const about = t(hasText(`bots.starter.${id}`) ? `bots.starter.${id}` : "bots.starter.any");
    return { id, levels, starter: `"""${about}\n${t("bots.every_starter")}"""\n\n${code}` };
  });
}

/** A game's own files, as a sandbox's job is given them. @param {string} game */
export async function gameOnDisk(game) {
  return filesOnDisk({ game, files: new Map(Object.entries((await sources()).games[game])) });
}
