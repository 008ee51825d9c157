"""How a game ended."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Outcome:
    """Who won and why."""

    winner: int | None
    """Side 0 or 1; None for a draw or a lost game for one."""
    reason: str
    """One word, which the page looks up as the text `<game>.result.<reason>`."""
