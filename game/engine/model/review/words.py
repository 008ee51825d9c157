"""Helpers for wording a note."""

from game.engine.model.text import Text


def in_turn(first: Text | None, second: Text | None) -> Text:
    """One sentence after another."""
    return Text("why.both", first=first or "", second=second or "")


def percent(chance: float) -> int:
    """A chance as a whole percentage, which is 0 or 100 only for a certainty."""
    return round(100 * chance) if chance in (0, 1) else max(1, min(99, round(100 * chance)))
