"""The time that each side has used."""

from dataclasses import dataclass, field
from math import ceil

from game.engine.speech import clock_face


@dataclass
class Clocks:
    """Two stopwatches with one limit."""

    limit: int | None = None
    used: list[float] = field(default_factory=lambda: [0.0, 0.0])
    out_of_time: bool = False
    overtime: bool = False
    """The player took back a loss on time, so the limit no longer holds."""
    lead: float = 0
    """How much of the next frame's time is already accounted for."""

    @property
    def total(self) -> float:
        """To the millisecond, as a save keeps it, so that a reload changes no result."""
        return round(sum(round(seconds, 3) for seconds in self.used), 3)

    @property
    def is_limited(self) -> bool:
        """Whether a side can lose on time."""
        return self.limit is not None and not self.overtime

    @property
    def thriftier_side(self) -> int:
        """The one that has used less, and so wins on time."""
        return self.used.index(min(self.used))

    def run(self, side: int, seconds: float) -> bool:
        """Charge a side for a frame. True if that has just used up its limit."""
        if self.out_of_time:
            return False
        self.run_to(side, seconds)
        self.lead -= seconds
        self.out_of_time = self.is_limited and self._left(side) == 0
        return self.out_of_time

    def run_to(self, side: int | None, since_frame: float) -> None:
        """Charge a side, or nobody, up to a moment between frames. So a move is timed to its own click."""
        if side is not None and not self.out_of_time:
            # A busy page may date a frame before the click that started the clock, which then waits.
            since_frame = max(since_frame, self.lead - self.used[side])
            self.used[side] = max(0, self.used[side] + since_frame - self.lead)
        self.lead = since_frame

    def forgive(self) -> None:
        """Play on after a loss on time."""
        self.overtime |= self.out_of_time
        self.out_of_time = False

    def reading(self, side: int) -> str:
        """What a side's clock shows: the time left, or with no limit the time used."""
        return clock_face(ceil(self._left(side)) if self.is_limited else self.used[side])

    def _left(self, side: int) -> float:
        return max(0, (self.limit or 0) - self.used[side])
