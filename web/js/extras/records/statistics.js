/** What the stored rounds add up to. */
import { byDate, groupsOf } from "../../store/ledger.js";
import { ROUNDS, roundsBehind, streakAfter, TALLIES, totalsOf, withoutOverlap } from "../../store/rounds.js";
import { allScores, tableName } from "../../store/scores.js";

/** @param {import("../../common/types.js").Game} game */
export function statisticsOf(game) {
  const known = [...ROUNDS.all(game.id), ...roundsBehind(allScores(game.id))];
  const { rounds, tallies } = withoutOverlap(known, TALLIES.all(game.id));
  rounds.sort((one, other) => byDate(one, other) || one.number - other.number);
  // A game between two people has no result of the player's own.
  const results = rounds.filter(({ ending, score }) => ending !== "played" || score !== null);
  const tables = groupsOf(results, ({ assisted, options }) => `${assisted} ${tableName(game, options)}`);
  return {
    ...totalsOf(rounds, tallies),
    streak: streakAfter([...rounds, ...tallies]),
    /** Known only as high scores, so the losses among which they stood are missing. */
    early: rounds.filter(({ device }) => !device).length,
    /** Each one's rounds, oldest first. The table that was played last comes first. */
    tables: tables.sort((one, other) => byDate(other[other.length - 1], one[one.length - 1])),
  };
}
