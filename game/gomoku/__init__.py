"""Five in a Row: crosses and noughts on a large board."""

from game.engine.model import (
    CELL,
    Deal,
    DuelGame,
    Effort,
    Name,
    Notation,
    Options,
    Ranking,
    Scored,
    Search,
    Text,
    duel_options,
)
from game.engine.model.duel import AGAINST_COMPUTER
from game.gomoku import ai
from game.gomoku.rules import Board


class Gomoku(DuelGame[Board]):
    id = "gomoku"
    sides = ("crosses", "noughts")
    ranking = Ranking("moves", "least", target=15)
    notation = Notation(CELL)
    options = (
        *duel_options(sides),
        Name("crosses_name", cosmetic=True, unless=AGAINST_COMPUTER | {"side": ("noughts",)}),
        Name("noughts_name", cosmetic=True, unless=AGAINST_COMPUTER | {"side": ("crosses",)}),
    )

    def deal(self, deal: Deal) -> Board:
        """Every game begins on the empty board."""
        return Board()

    def read_position(self, position: str, deal: Deal) -> Board:
        return Board.from_position(position)

    def side_names(self, options: Options) -> tuple[Text | str, ...]:
        """The names that people typed for their sides, or else those of the marks."""
        typed = {side: options.word(f"{self.sides[side]}_name") for side in self.people(options)}
        return tuple(typed.get(side) or plain for side, plain in enumerate(super().side_names(options)))

    def analyse(self, state: Board, effort: Effort) -> Search[Scored[str]]:
        """The score is in the points of `Lookahead.evaluate`, or near `WIN`. The easy level gives none."""
        return ai.choose_move(state, effort)


GAME = Gomoku()
