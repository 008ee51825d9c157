"""Cells of a grid, and steps between them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.model.errors import MalformedMove


class Cell(NamedTuple):
    """A place on a grid, counted from 0, or a step from one place to another."""

    column: int
    """From the left."""
    row: int
    """From the top, unless a board is drawn the other way up."""

    @classmethod
    def named(cls, name: str, size: int) -> "Cell":
        """The cell that a name such as `f5` stands for on a square board."""
        if re.fullmatch("[a-z][1-9][0-9]?", name):
            cell = cls(ord(name[0]) - ord("a"), int(name[1:]) - 1)
            if cell.is_within(size, size):
                return cell
        raise MalformedMove("common.not_a_cell", name=name, last=cls(size - 1, size - 1).name)

    @classmethod
    def every(cls, columns: int, rows: int) -> "Iterator[Cell]":
        """All the cells of a grid, row by row."""
        return (cls(column, row) for row in range(rows) for column in range(columns))

    @property
    def name(self) -> str:
        """The column's letter and the row's number: `a1` is the cell (0, 0)."""
        return f"{chr(ord('a') + self.column)}{self.row + 1}"

    def moved(self, step: "Cell", times: int = 1) -> "Cell":
        """The cell that is so many steps away."""
        return Cell(self.column + step.column * times, self.row + step.row * times)

    def is_within(self, columns: int, rows: int) -> bool:
        return 0 <= self.column < columns and 0 <= self.row < rows


LEFT, RIGHT, UP, DOWN = Cell(-1, 0), Cell(1, 0), Cell(0, -1), Cell(0, 1)
ARROW_STEPS = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN}
"""The four steps across a cell's edges, by the names of the arrow keys."""
DIRECTIONS = (*ARROW_STEPS.values(), Cell(-1, -1), Cell(1, -1), Cell(-1, 1), Cell(1, 1))
"""The steps to all eight neighbours."""


def column_letters(column: int) -> str:
    """As in a spreadsheet: `a` to `z`, then `aa`, `ab` and so on."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("a") + column % 26)


def long_name(cell: Cell) -> str:
    """A cell's name on a grid of any width."""
    return f"{column_letters(cell.column)}{cell.row + 1}"
