"""Giveaway Checkers: be the first to lose all your men."""

from game.engine.model import Deal, DuelGame, Effort, Ranking, Search, duel_options
from game.giveaway import ai
from game.giveaway.rules import Board


class Giveaway(DuelGame[Board]):
    """The game's options, sides and ranking."""

    id = "giveaway"
    sides = ("white", "black")
    ranking = Ranking("moves", "least", target=25)
    options = duel_options(sides)

    def deal(self, deal: Deal) -> Board:
        """Every game begins with the same twelve men a side."""
        return Board.opening()

    def read_position(self, position: str, deal: Deal) -> Board:
        """Set out the men that the position lists."""
        return Board.from_position(position)

    def search(self, state: Board, effort: Effort) -> Search[str]:
        """The move that the computer would make."""
        return ai.choose_move(state, effort)


GAME = Giveaway()
