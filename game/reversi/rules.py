"""The rules of Reversi: a new disc turns over every run of enemy discs that it closes in."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from typing import Self

from game.engine.model import DIRECTIONS, BadPosition, Cell, IllegalMove, Outcome, State
from game.engine.model.spelling import cell_name, cell_names, latin
from game.kits.diagram import Diagram

SIZE = 8
CELLS = tuple(Cell.every(SIZE, SIZE))
PASS = "pass"
OTHER_PASSES = ("pa", "ps", "--", latin("пас"))
EMPTY = "-"


class Colour(Enum):
    """A player's colour. Its value is its letter in a position."""

    BLACK = "X"
    WHITE = "O"

    @property
    def opposite(self) -> "Colour":
        return Colour.WHITE if self is Colour.BLACK else Colour.BLACK

    @property
    def side(self) -> int:
        """0 for black, who moves first, and 1 for white."""
        return 0 if self is Colour.BLACK else 1


@dataclass(frozen=True)
class Disc:
    """A disc, black on one face and white on the other."""

    colour: Colour
    """The face that is up."""

    def flipped(self) -> "Disc":
        return Disc(self.colour.opposite)


FIRST_DISCS = {
    Cell.named("d4", SIZE): Disc(Colour.WHITE),
    Cell.named("e5", SIZE): Disc(Colour.WHITE),
    Cell.named("e4", SIZE): Disc(Colour.BLACK),
    Cell.named("d5", SIZE): Disc(Colour.BLACK),
}


@cache
def _line_beyond(cell: Cell, step: Cell) -> list[Cell]:
    """The cells from the next one to the edge, in one direction."""
    along = cell.moved(step)
    return [along, *_line_beyond(along, step)] if along.is_within(SIZE, SIZE) else []


LINES = {cell: tuple(_line_beyond(cell, step) for step in DIRECTIONS) for cell in CELLS}


@dataclass(frozen=True)
class Board(State):
    """The discs and whose turn it is. A move is a cell's name, or `pass` when there is no other."""

    discs: Mapping[Cell, Disc]
    """The disc on each cell that has one."""
    mover: Colour = Colour.BLACK

    def __hash__(self) -> int:
        return hash(self.position)

    @classmethod
    def opening(cls) -> Self:
        """The four discs in the centre, with black to move."""
        return cls(FIRST_DISCS)

    @classmethod
    def from_position(cls, position: str) -> Self:
        """The board that a position describes: a diagram, or the moves that lead to it."""
        if moves := cell_names(position):
            return cls.opening()._after_record(moves)
        # Edax and Zebra put remarks after `;` or `%`; GGF wraps a board as `BO[8 … *]`.
        drawn = re.sub(r"(?i)^\s*BO\[8([^]]*)\]", r"\1", re.split("[;%]", position)[0])
        letters, mover = Diagram.read(drawn, SIZE)
        if mover is None:
            raise BadPosition("reversi.no_mover")
        written = zip(CELLS, letters, strict=True)
        board = cls(
            {cell: Disc(Colour(letter)) for cell, letter in written if letter != EMPTY}, Colour(mover)
        )
        board._check_grown_from_centre()
        return board

    @property
    def turn(self) -> int:
        """0 when black is to move, 1 when white is."""
        return self.mover.side

    @property
    def position(self) -> str:
        """A letter for each cell from a1, b1 … h8, a space, and the letter of the side to move."""
        letters = (self.discs[cell].colour.value if cell in self.discs else EMPTY for cell in CELLS)
        return f"{''.join(letters)} {self.mover.value}"

    @cached_property
    def outcome(self) -> Outcome | None:
        """When neither side can move, more discs win and equal counts draw."""
        if self.can_move(self.mover) or self.can_move(self.mover.opposite):
            return None
        if self.lead(Colour.BLACK) == 0:
            return Outcome(None, "equal")
        return Outcome(max(Colour, key=self.count).side, "discs")

    @cached_property
    def must_pass(self) -> bool:
        """Whether the game goes on, but the side to move has nowhere to play."""
        return self.outcome is None and not self.can_move(self.mover)

    def cells_of(self, colour: Colour) -> list[Cell]:
        """Where the discs of a colour lie."""
        return [cell for cell, disc in self.discs.items() if disc.colour is colour]

    def count(self, colour: Colour) -> int:
        """How many discs show a colour."""
        return len(self.cells_of(colour))

    def lead(self, colour: Colour) -> int:
        """How many more discs a colour has than the other."""
        return self.count(colour) - self.count(colour.opposite)

    def flips(self, cell: Cell, colour: Colour) -> list[Cell]:
        """The discs that a new disc of this colour on an empty cell would turn over."""
        flipped: list[Cell] = []
        for line in LINES[cell]:
            for distance, along in enumerate(line):
                if along not in self.discs:
                    break
                if self.discs[along].colour is colour:
                    flipped += line[:distance]
                    break
        return flipped

    def targets(self, colour: Colour) -> Iterator[Cell]:
        """The cells where a colour may play."""
        return (cell for cell in CELLS if cell not in self.discs and self.flips(cell, colour))

    def can_move(self, colour: Colour) -> bool:
        return any(self.targets(colour))

    def _legal_moves(self) -> list[str]:
        return [cell.name for cell in self.targets(self.mover)] or [PASS]

    def _respell(self, move: str) -> str:
        name = cell_name(move)
        return PASS if name in OTHER_PASSES else name

    def _after(self, move: str) -> Self:
        if move == PASS:
            if not self.must_pass:
                raise IllegalMove("reversi.cannot_pass")
            return type(self)(self.discs, self.mover.opposite)
        cell = Cell.named(move, SIZE)
        if cell in self.discs:
            raise IllegalMove("reversi.taken", cell=move)
        turned = {place: self.discs[place].flipped() for place in self.flips(cell, self.mover)}
        if not turned:
            raise IllegalMove("reversi.flips_nothing", cell=move)
        return type(self)({**self.discs, **turned, cell: Disc(self.mover)}, self.mover.opposite)

    def _after_record(self, moves: list[str]) -> Self:
        """A record leaves out the passes."""
        board = self
        for move in moves:
            board = (board.play(PASS) if board.must_pass else board).play(move)
        return board

    def _check_grown_from_centre(self) -> None:
        """No disc ever leaves the board and each new one touches an old one, so all hang together."""
        for cell in FIRST_DISCS:
            if cell not in self.discs:
                raise BadPosition("reversi.empty_centre", cell=cell.name)
        apart = set(self.discs) - set(FIRST_DISCS)
        if not apart and self != self.opening():
            raise BadPosition("reversi.not_the_opening")
        joined = set(FIRST_DISCS)
        while joined := apart & {cell.moved(step) for cell in joined for step in DIRECTIONS}:
            apart -= joined
        if apart:
            raise BadPosition("reversi.cut_off", cell=min(apart).name)
