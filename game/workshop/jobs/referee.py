"""A tournament's referee, which runs no bot's code. The page's `arena/engine/referee.js` calls it."""

from game.workshop import wire
from game.workshop.arena.bout import Bout
from game.workshop.arena.contests import contest_for
from game.workshop.arena.tournament import Tournament


async def run(terms: wire.Facts) -> None:
    tournament = Tournament(
        contest_for(terms["game"]), dict(terms["entrants"]), terms["seed"], terms["rounds"]
    )
    bouts: dict[int, Bout] = {}

    def schedule(_: wire.Facts) -> wire.Facts:
        return {"fixtures": [fixture.names for fixture in tournament.fixtures]}

    def judge(facts: wire.Facts) -> wire.Facts:
        """Begin the game of that number, or hear the replies in it."""
        number = facts["number"]
        if number in bouts:
            bouts[number].hear(facts["replies"])
        else:
            bouts[number] = tournament.begin(tournament.fixtures[number - 1])
        if questions := bouts[number].questions():
            return {"questions": questions}
        return {"record": tournament.finish(bouts.pop(number)), "table": tournament.standings.table()}

    wire.answer_with(schedule, judge)
