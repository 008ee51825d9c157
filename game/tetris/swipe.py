"""Turns one drag of a finger or the mouse into actions."""

from collections import deque

from pygame import Vector2

FLICK_SECONDS = 0.12
FLICK_CELLS = 1.5
"""A flick is a finger that lifts after going this far in that time."""


class Swipe:
    """The piece follows the finger cell by cell. A flick down drops it, and a flick up holds it."""

    def __init__(self) -> None:
        self.has_acted = False
        """It has moved the piece, so it is no tap."""
        self._unspent = Vector2()
        self._recent: deque[tuple[float, Vector2]] = deque(maxlen=64)

    def move(self, shift: Vector2, now: float) -> list[str]:
        """The actions for a movement, which is measured in cells."""
        self._recent.append((now, shift))
        # Only the stronger direction counts, so that a finger going down does not nudge the piece aside.
        if abs(shift.x) > abs(shift.y):
            self._unspent = Vector2(self._unspent.x + shift.x, 0)
        else:
            self._unspent.y = max(0, self._unspent.y + shift.y)
        columns, rows = int(self._unspent.x), int(self._unspent.y)
        self._unspent -= (columns, rows)
        self.has_acted |= bool(columns or rows)
        return ["left" if columns < 0 else "right"] * abs(columns) + ["down"] * rows

    def flick(self, now: float) -> str | None:
        """The action for lifting the finger now, if that makes a flick."""
        x, y = sum((shift for time, shift in self._recent if now - time <= FLICK_SECONDS), Vector2())
        if abs(y) < max(FLICK_CELLS, abs(x)):
            return None
        return "drop" if y > 0 else "hold"
