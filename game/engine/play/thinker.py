"""Runs a search a slice at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from game.engine.model import Effort, Search

T = TypeVar("T")
SLICE = 0.011
"""Seconds of thought in a frame: what a 60 Hz frame can spare."""
IDLE_SLICE = 0.015
"""The same for a frame with nothing to draw."""
PATIENCE = 4.0
"""Seconds after which a search on a slow device is told to hurry."""


@dataclass
class Thinker(Generic[T]):
    """One search under way. To cancel it, drop it."""

    purpose: Literal["move", "hint", "deal"]
    search: Search[T]
    effort: Effort
    answer_to: Callable[[T], None]
    waited: float = 0

    def think(self, seconds_passed: float, now: Callable[[], float], *, is_drawing: bool) -> None:
        """Search for one frame's share of time, and hand over the answer if it comes."""
        self.waited += seconds_passed
        self.effort.hurry = self.waited > PATIENCE
        deadline = now() + (SLICE if is_drawing else IDLE_SLICE)
        while now() < deadline:
            try:
                next(self.search)
            except StopIteration as end:
                self.answer_to(end.value)
                return
