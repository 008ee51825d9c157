"""The sprint: the same game, as a race to clear forty rows."""

from dataclasses import dataclass, replace

from game.engine.model import Outcome, require
from game.tetris.pieces import Shape
from game.tetris.rules import Fall, Round

SPRINT_ROWS = 40
FINISHED = Outcome(0, "finished")


@dataclass(kw_only=True)
class Sprint(Round):
    """A round that can be won. Its pace never changes, and only the time counts."""

    goal: int = SPRINT_ROWS
    """How many rows there are to clear."""

    @property
    def rows_left(self) -> int:
        return max(0, self.goal - self.lines)

    @property
    def score(self) -> int:
        """The whole seconds taken."""
        return int(self.seconds)

    @property
    def level(self) -> int:
        return self.first_level

    def check(self) -> None:
        """A sprint is finished just when no rows are left. Otherwise it is checked as any round is."""
        require(1 <= self.goal <= 1000, "goal")
        require((self.outcome == FINISHED) == (self.rows_left == 0), "outcome")
        Round.check(replace(self, outcome=Outcome(None, "stopped")) if self.outcome == FINISHED else self)

    def _enter(self, shape: Shape, fall: Fall) -> None:
        if self.rows_left:
            super()._enter(shape, fall)
        else:
            self.piece, self.fall, self.outcome = None, fall, FINISHED
