"""The notes on one game, found a slice at a time."""

from collections.abc import Callable
from typing import Any

from game.engine.model.review import Note, Reviewer, turning_point
from game.engine.play.history import History
from game.engine.play.thinker import SLICE


class Judgement:
    """It thinks only when it is asked to, so leaving the review stops it."""

    def __init__(self, reviewer: Reviewer[Any], history: History[Any]) -> None:
        self.reviewer, self.moves = reviewer, list(history.moves)
        self.notes: list[Note] = []
        self.turning_point: int | None = None
        """The index of the move that decided the game, once every move has its note."""
        self._start = history.states[0].position
        self._finding = reviewer.review(list(history.states), self.moves)

    @property
    def is_done(self) -> bool:
        return len(self.notes) == len(self.moves)

    def is_of(self, history: History[Any]) -> bool:
        return (history.states[0].position, history.moves) == (self._start, self.moves)

    def think(self, now: Callable[[], float]) -> None:
        """Judge for one frame's share of time."""
        deadline = now() + SLICE
        while not self.is_done and now() < deadline:
            if note := next(self._finding):
                self.notes.append(note)
        if self.is_done:
            self.turning_point = turning_point(self.notes)
