"""Reversi: close in the other side's discs to turn them over."""

from game.engine.model import (
    CELL,
    Deal,
    DuelGame,
    Effort,
    Notation,
    Options,
    Ranking,
    Scored,
    Search,
    Tally,
    Toggle,
    duel_options,
)
from game.reversi import ai
from game.reversi.rules import PASS, Board, Colour

CLOCK_SECONDS = 5 * 60


class Reversi(DuelGame[Board]):
    id = "reversi"
    sides = ("black", "white")
    ranking = Ranking("discs", "most", target=20)
    options = (*duel_options(sides), Toggle("timed", True))
    status = ("side0", "side1")
    notation = Notation(f"pass|pa|ps|пас|{CELL}", "joined")

    def deal(self, deal: Deal) -> Board:
        """Every game opens with the same four discs."""
        return Board.opening()

    def read_position(self, position: str, deal: Deal) -> Board:
        return Board.from_position(position)

    def time_limit(self, options: Options) -> int | None:
        """Five minutes a side, unless the clocks are off."""
        return CLOCK_SECONDS if options.is_on("timed") else None

    def forced_move(self, state: Board) -> str | None:
        """A player with nowhere to play passes."""
        return PASS if state.must_pass else None

    def score(self, state: Board, tally: Tally) -> int:
        """The side's lead in discs."""
        return state.lead(list(Colour)[tally.side])

    def analyse(self, state: Board, effort: Effort) -> Search[Scored[str]]:
        """The score is the mover's lead in discs at the end. Only the hard level gives one."""
        return ai.choose_move(state, effort)


GAME = Reversi()
