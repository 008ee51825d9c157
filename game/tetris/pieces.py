"""The seven tetrominoes, how they turn, and the order in which they come."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from typing import Self

from game.engine.model import Cell, Dice

CLOCKWISE, ANTICLOCKWISE = 1, -1

# The Super Rotation System. When a piece has no room to turn, it tries these steps (columns right, rows
# down) in order. There is one line for a clockwise turn out of each of its four attitudes.
KICKS = (
    ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
    ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2)),
    ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
    ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)),
)
LONG_KICKS = (
    ((0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)),
    ((0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)),
    ((0, 0), (2, 0), (-1, 0), (2, -1), (-1, 2)),
    ((0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)),
)


class Shape(Enum):
    """A tetromino, drawn row by row in the square box in which it turns."""

    I = "..../####/..../...."  # noqa: E741 (players name the shapes by these letters)
    J = "#../###/..."
    L = "..#/###/..."
    O = "##/##"  # noqa: E741
    S = ".##/##./..."
    T = ".#./###/..."
    Z = "##./.##/..."

    @property
    def size(self) -> int:
        """The width of its box."""
        return self.value.index("/")


@cache
def outline(shape: Shape, turns: int = 0) -> tuple[Cell, ...]:
    """The four cells that a shape fills in its box after so many clockwise quarter turns."""
    if turns:
        return tuple(Cell(shape.size - 1 - row, column) for column, row in outline(shape, turns - 1))
    rows = shape.value.split("/")
    return tuple(cell for cell in Cell.every(shape.size, shape.size) if rows[cell.row][cell.column] == "#")


@dataclass(frozen=True)
class Piece:
    """A tetromino at some place in the well. Moving it gives a new piece, which may or may not fit."""

    shape: Shape
    corner: Cell
    """The top left cell of its box."""
    turns: int = 0
    """Its attitude: 0 to 3 clockwise quarter turns from the way it appeared."""

    @property
    def cells(self) -> list[Cell]:
        """The four cells of the well that it fills."""
        return [self.corner.moved(cell) for cell in outline(self.shape, self.turns)]

    def moved(self, step: Cell) -> Self:
        """The piece one step away."""
        return replace(self, corner=self.corner.moved(step))

    def rotations(self, direction: int) -> list[Self]:
        """The places to try for a quarter turn, best first: on the spot, then kicked aside."""
        turned = replace(self, turns=(self.turns + direction) % 4)
        if self.shape is Shape.O:
            return [turned]
        table = LONG_KICKS if self.shape is Shape.I else KICKS
        # An anticlockwise turn undoes a clockwise one, so it takes the same kicks backwards.
        kicks = table[self.turns if direction == CLOCKWISE else turned.turns]
        return [turned.moved(Cell(across * direction, down * direction)) for across, down in kicks]


@dataclass
class Bag:
    """Where new pieces come from."""

    dice: Dice
    by_sevens: bool
    """Every seven pieces are one of each shape. Otherwise each piece is picked at random."""
    waiting: list[Shape] = field(default_factory=list)
    """The shapes already chosen, next first."""

    def __post_init__(self) -> None:
        self._refill()

    @property
    def next(self) -> Shape:
        return self.waiting[0]

    def coming(self, count: int) -> list[Shape]:
        """The next few shapes. They are taken from a copy, so that looking changes nothing."""
        twin = deepcopy(self)
        return [twin.take() for _ in range(count)]

    def take(self) -> Shape:
        """Take the next shape out."""
        shape = self.waiting.pop(0)
        self._refill()
        return shape

    def _refill(self) -> None:
        if not self.waiting:
            self.waiting = self.dice.shuffled(Shape) if self.by_sevens else [self.dice.pick(list(Shape))]
