"""Giveaway Checkers: be the first to lose all your men."""

from game.engine.model import Deal, DuelGame, Effort, Notation, Ranking, Scored, Search, duel_options
from game.giveaway import ai
from game.giveaway.rules import Board


class Giveaway(DuelGame[Board]):
    id = "giveaway"
    sides = ("white", "black")
    ranking = Ranking("moves", "least", target=25)
    options = duel_options(sides)
    notation = Notation(r"\w+(?:(?: ?[-:] ?| [xх] )\w+)*", "numbered", position_tag="FEN")

    def deal(self, deal: Deal) -> Board:
        """Every game begins with the same twelve men a side."""
        return Board.opening()

    def read_position(self, position: str, deal: Deal) -> Board:
        return Board.from_position(position)

    def analyse(self, state: Board, effort: Effort) -> Search[Scored[str]]:
        """The score is in the points of `standing`, two to a step, or near `WIN`."""
        return ai.choose_move(state, effort)


GAME = Giveaway()
