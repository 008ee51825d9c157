"""Fifteen: slide the tiles into order."""

from game.engine.model import (
    ARROWS,
    Choice,
    Deal,
    Effort,
    Hint,
    Notation,
    Number,
    Options,
    Ranking,
    Scored,
    Search,
    Text,
    Toggle,
    TurnGame,
)
from game.engine.model.options import Value
from game.fifteen.ai import TOLL_GROWTH, plan_for
from game.fifteen.notation import LARGEST, SMALLEST
from game.fifteen.rules import Board


class Fifteen(TurnGame[Board]):
    id = "fifteen"
    ranking = Ranking("moves", "least", target=150)
    options = (
        Number("size", 4, SMALLEST, LARGEST),
        Choice("deal", ("solvable", "any")),
        Toggle("timed", False),
        Number("minutes", 3, 1, 60, needs={"timed": (True,)}),
    )
    daily = ({"size": 4},)
    controls = ARROWS
    notation = Notation("[0-9]+")

    def deal(self, deal: Deal) -> Board:
        """Shuffle the tiles."""
        solvable = deal.options.word("deal") == "solvable"
        return Board.shuffled(deal.options.number("size"), deal.dice(), solvable=solvable)

    def read_position(self, position: str, deal: Deal) -> Board:
        return Board.from_position(position)

    def options_of(self, start: Board) -> dict[str, Value]:
        return {"size": start.size}

    def time_limit(self, options: Options) -> int | None:
        """The chosen time, in the timed variant."""
        return options.number("minutes") * 60 if options.is_on("timed") else None

    def analyse(self, state: Board, effort: Effort) -> Search[Scored[str]]:
        """The next tile on a short way to the end. The score is minus the moves of that way."""
        plan = yield from plan_for(state, effort)
        return Scored(str(plan[0]), -len(plan), is_exact=TOLL_GROWTH[state.size] == 0)

    def hint(self, state: Board, effort: Effort) -> Search[Hint]:
        """Name the tile to slide, and all those after it."""
        plan = yield from plan_for(state, effort)
        first, *rest = (Hint(tile, Text("fifteen.hint", tile=tile)) for tile in map(str, plan))
        return Hint(first.move, first.text, then=tuple(rest))


GAME = Fifteen()
