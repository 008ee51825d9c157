"""The values that a view gives for the status fields above the board."""

from dataclasses import dataclass
from typing import TypeAlias

from game.engine.model import Text


@dataclass(frozen=True)
class Plate:
    """One side's name plate."""

    name: Text | str
    colour: str
    """Of the dot beside the name, as CSS."""
    figure: int | str | None = None
    """Its discs, men or points."""
    player: Text | None = None
    """Who plays it: you, or the computer."""
    clock: str | None = None
    active: bool = False
    """It is this side's turn."""


Field: TypeAlias = int | str | Text | Plate | None
"""None hides the field."""


def clock_face(seconds: float) -> str:
    """A time as `3:07`."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
