"""The well, and the blocks that have come to rest in it."""

from dataclasses import dataclass, field

from game.engine.model import DOWN, Cell
from game.tetris.pieces import Piece, Shape

WIDTH, HEIGHT = 10, 20


@dataclass(frozen=True)
class Block:
    """One square of a piece that has landed."""

    shape: Shape
    """The piece that it was part of, whose colour it keeps."""


Row = list[Block | None]


def empty_rows(count: int) -> list[Row]:
    """So many rows with no blocks."""
    return [[None] * WIDTH for _ in range(count)]


@dataclass
class Well:
    """Ten columns and twenty rows, closed on every side."""

    rows: list[Row] = field(default_factory=lambda: empty_rows(HEIGHT))
    """What lies in each cell, top row first."""

    def entering(self, shape: Shape) -> Piece:
        """A new piece, at the top and in the middle."""
        return Piece(shape, Cell((WIDTH - shape.size) // 2, 0))

    def is_free(self, cell: Cell) -> bool:
        """Whether a cell is inside the well and empty."""
        return cell.is_within(WIDTH, HEIGHT) and self.rows[cell.row][cell.column] is None

    def fits(self, piece: Piece) -> bool:
        return all(self.is_free(cell) for cell in piece.cells)

    def supports(self, piece: Piece) -> bool:
        """Whether a piece lies on the floor or on a block."""
        return not self.fits(piece.moved(DOWN))

    def landing(self, piece: Piece) -> Piece:
        """Where a piece would come to rest if it fell straight down."""
        cells, depth = piece.cells, 0
        while all(self.is_free(Cell(column, row + depth + 1)) for column, row in cells):
            depth += 1
        return piece.moved(Cell(0, depth))

    def add(self, piece: Piece) -> None:
        """Turn a piece into four blocks."""
        for column, row in piece.cells:
            self.rows[row][column] = Block(piece.shape)

    def clear(self) -> dict[int, Row]:
        """Take out the full rows, so that those above move down. Returns them by their numbers."""
        full = {number: row for number, row in enumerate(self.rows) if all(row)}
        self.rows = empty_rows(len(full)) + [row for row in self.rows if not all(row)]
        return full
