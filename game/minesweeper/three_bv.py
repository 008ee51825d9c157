"""3BV, the speed players' measure of a field: the fewest clicks that clear it, with no flags or chords."""

from typing import NamedTuple

from game.minesweeper.field import Minefield


class ThreeBV(NamedTuple):
    """The clicks that a field needs, and how many of them are behind the player."""

    solved: int
    total: int

    @classmethod
    def of(cls, field: Minefield) -> "ThreeBV":
        """Clear a closed copy in the fewest clicks, and see which of those squares are open here."""
        closed = Minefield.laid(field.size, (square.cell for square in field if square.has_mine))
        unopened = {square.cell for square in closed if not square.has_mine}
        clicked = []
        for square in sorted(closed, key=lambda square: not square.is_empty):
            if square.cell in unopened:
                clicked.append(square.cell)
                unopened.difference_update(each.cell for each in closed.region([square]))
        return cls(sum(field[cell].is_open for cell in clicked), len(clicked))
