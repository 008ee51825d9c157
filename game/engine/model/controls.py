"""The keys and buttons that a game declares."""

from dataclasses import KW_ONLY, dataclass, field
from math import floor
from typing import Literal

from game.engine.model.options import Needs


@dataclass(frozen=True)
class Repeat:
    """How a held control repeats in a real-time game, in ticks."""

    delay: int
    interval: float
    """Less than 1 gives several repeats in a tick."""

    def count(self, ticks: int) -> int:
        """How often the control has repeated once it has been held so long."""
        # Rounded first, or 3 / 0.1 might fall just short of 30.
        return max(0, floor(round((ticks - self.delay + max(0, 1 - self.interval)) / self.interval, 6)) + 1)


EVERY_TICK = Repeat(delay=1, interval=1)


@dataclass(frozen=True)
class Control:
    """Something that the player can press. In real time, one named after an action does that action."""

    name: str
    keys: tuple[str, ...] = ()
    """A key is chosen for its character (`f`, `+`), its meaning (`Enter`) or its place (`KeyW`)."""
    _: KW_ONLY
    icon: str | None = None
    """A Lucide icon's name, for its button."""
    place: Literal["pad", "tools", "more"] | None = None
    """Where its button goes: the thumb pad by the board, the toolbar, More, or nowhere."""
    repeat: Repeat | None = None
    needs: Needs = field(default_factory=dict)


ARROWS = (
    Control("left", ("ArrowLeft",)),
    Control("right", ("ArrowRight",)),
    Control("up", ("ArrowUp",)),
    Control("down", ("ArrowDown",)),
)
CURSOR = (*ARROWS, Control("select", ("Enter", "Space")))
"""The keys of a cursor on a grid."""
