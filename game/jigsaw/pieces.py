"""How a picture is cut, the pieces that come of it, and the groups that they join into."""

from dataclasses import dataclass
from functools import cached_property
from math import log, sqrt
from typing import Self

from game.engine.model import ARROW_STEPS, Cell
from game.jigsaw.geometry import Area, Spot

FEWEST_ROWS = 2
MOST_PIECES = 300
USUAL_LENGTH = 100
SHORTEST_LENGTH, LONGEST_LENGTH = 25, 400
IN_FRAME = Spot(0, 0)
"""The origin of a group that lies in its own place in the frame."""


@dataclass(frozen=True)
class Piece:
    """A four-sided piece of the picture."""

    number: int
    """From 1, in reading order."""
    cell: Cell
    """Its column and row in the picture."""
    home: Area
    """Its place in the frame."""

    def __hash__(self) -> int:
        return self.number

    @property
    def corner(self) -> Spot:
        """The top left corner of its place in the frame."""
        return Spot(self.home.left, self.home.top)


@dataclass(frozen=True)
class Cut:
    """Straight lines that divide a picture into rows and columns of equal pieces."""

    columns: int
    """Pieces in a row."""
    rows: int
    """Pieces in a column."""
    piece_width: int
    """In table units."""
    piece_height: int
    """In table units."""

    @classmethod
    def best(cls, count: int, proportions: float) -> Self:
        """The cut into exactly `count` pieces whose pieces are closest to square."""
        choices = [rows for rows in range(FEWEST_ROWS, count // FEWEST_ROWS + 1) if count % rows == 0]
        rows = min(choices, key=lambda rows: abs(log(proportions * rows * rows / count)))
        stretch = sqrt(proportions * rows * rows / count)
        width, height = (
            min(max(round(length), SHORTEST_LENGTH), LONGEST_LENGTH)
            for length in (USUAL_LENGTH * stretch, USUAL_LENGTH / stretch)
        )
        return cls(count // rows, rows, width, height)

    @property
    def frame(self) -> Area:
        """The outline of the whole picture, in the centre of the table."""
        return Area(0, 0, self.columns * self.piece_width, self.rows * self.piece_height)

    @property
    def reach(self) -> int:
        """How close is close enough to stick: under half a piece, so that no wrong place is that close."""
        return min(self.piece_width, self.piece_height) * 3 // 10

    @property
    def gap(self) -> int:
        """The space between pieces that are spread out."""
        return min(self.piece_width, self.piece_height) // 10

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """All the pieces, in reading order."""
        width, height = self.piece_width, self.piece_height
        return tuple(
            Piece(number, cell, Area(cell.column * width, cell.row * height, width, height))
            for number, cell in enumerate(Cell.every(self.columns, self.rows), start=1)
        )

    @cached_property
    def neighbours(self) -> dict[Piece, frozenset[Piece]]:
        """For each piece, those that share a side with it in the picture."""
        by_cell = {piece.cell: piece for piece in self.pieces}
        return {
            piece: frozenset(
                by_cell[cell] for cell in map(piece.cell.moved, ARROW_STEPS.values()) if cell in by_cell
            )
            for piece in self.pieces
        }

    def are_neighbours(self, some: frozenset[Piece], others: frozenset[Piece]) -> bool:
        """Whether a piece of one set shares a side with a piece of the other."""
        fewer, more = sorted((some, others), key=len)
        return any(self.neighbours[piece] & more for piece in fewer)

    def reaches_edge(self, pieces: frozenset[Piece]) -> bool:
        """Whether one of the pieces has a side with no neighbour."""
        return any(len(self.neighbours[piece]) < len(ARROW_STEPS) for piece in pieces)

    def hold_together(self, pieces: frozenset[Piece]) -> bool:
        """Whether shared sides link all these pieces into one."""
        unreached = set(pieces)
        frontier = [unreached.pop()]
        while frontier:
            reached = self.neighbours[frontier.pop()] & unreached
            unreached -= reached
            frontier.extend(reached)
        return not unreached


@dataclass(frozen=True)
class Group:
    """Pieces that have stuck together and move as one. A loose piece is a group of one."""

    pieces: frozenset[Piece]
    outline: Area
    """The rectangle round their places in the frame."""
    origin: Spot
    """Where the whole picture's corner would be, were it built on this group.

    Two groups fit each other exactly when they agree on it.
    """
    slot: int | None = None
    """Its place in the heap, until it is first moved."""

    @classmethod
    def of(cls, pieces: frozenset[Piece], origin: Spot) -> Self:
        return cls(pieces, Area.around(piece.home for piece in pieces), origin)

    @property
    def first(self) -> Piece:
        """Its piece with the lowest number."""
        return min(self.pieces, key=lambda piece: piece.number)

    @property
    def area(self) -> Area:
        """The rectangle round it, where it lies."""
        return self.outline.shifted(self.origin)

    @property
    def is_loose(self) -> bool:
        """Whether it is a single piece that is not yet in its place."""
        return len(self.pieces) == 1 and self.origin != IN_FRAME

    def overlaps(self, area: Area) -> bool:
        """Whether one of its pieces lies on some of an area."""
        return any(piece.home.shifted(self.origin).overlaps(area) for piece in self.pieces)

    def covers(self, spot: Spot, margin: int = 0) -> bool:
        """Whether one of its pieces lies on a spot, or within a margin of it."""
        in_picture = spot.minus(self.origin)
        is_near = self.outline.holds(in_picture, margin)
        return is_near and any(piece.home.holds(in_picture, margin) for piece in self.pieces)

    def moved_to(self, origin: Spot) -> Self:
        """The same pieces in another place, out of the heap."""
        return type(self)(self.pieces, self.outline, origin)

    def joined_by(self, other: "Group") -> Self:
        """This group, with the other one's pieces pulled into line with it."""
        outline = Area.around((self.outline, other.outline))
        return type(self)(self.pieces | other.pieces, outline, self.origin)
