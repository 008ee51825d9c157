/** The table as the rows of a spreadsheet. */
import { t } from "../../common/texts.js";

const COLUMNS = ["place", "bot", "points", "games", "wins", "draws", "losses", "faults", "milliseconds"];

/** @param {import("./results.js").Results} results */
export function sheetOf(results) {
  const rows = results
    .rows()
    .map(({ name, points, games, wins, draws, losses, faults, secondsPerMove }, _, all) => {
      const place = all.findIndex((row) => row.points === points) + 1;
      const time = secondsPerMove === null ? null : Math.round(secondsPerMove * 1e5) / 100;
      return [place, name, points, games, wins, draws, losses, faults, time];
    });
  return [COLUMNS.map((column) => t(`arena.column.${column}`)), ...rows];
}
