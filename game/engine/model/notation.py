"""How a game's moves are written down one after another."""

from dataclasses import dataclass
from typing import Literal

CELL = r"[^\W\d_][- ]?[0-9]+"
"""A cell's name, in any alphabet: `f5`, `F-5`."""


@dataclass(frozen=True)
class Notation:
    """With the defaults, commas or lines part the moves, and so do spaces if no move has any."""

    move: str | None = None
    """A regular expression for one move. With it, moves may have any signs between them, or none."""
    style: Literal["listed", "joined", "numbered"] = "listed"
    """`f5 d6 c3`, `F5D6C3` or `1. f5 d6 2. c3`."""
    position_tag: str = "Position"
    """The name of the tag that gives the start, as in `[FEN "W:Wa1:Bd4"]`."""
