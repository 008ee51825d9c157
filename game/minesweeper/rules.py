"""The rules of Minesweeper: open every square that has no mine, led by the numbers."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.engine.model import Cell, IllegalMove, MalformedMove, Outcome, Search, State, finish
from game.engine.model.cells import long_name
from game.engine.model.spelling import bare, command
from game.minesweeper import notation
from game.minesweeper.dealer import Dealer
from game.minesweeper.field import Cover, Minefield, Square
from game.minesweeper.plan import Plan
from game.minesweeper.three_bv import ThreeBV


def move_at(verb: str, cell: Cell) -> str:
    """A move as text: `open 3 4`."""
    return f"{verb} {cell.column} {cell.row}"


@dataclass(frozen=True)
class Board(State):
    """A game of Minesweeper. A move is `open`, `flag` or `chord`, then a column and a row from 0."""

    plan: Plan
    """The size and the mine count."""
    field: Minefield
    """The squares. They hold no mines until the first cell is known."""
    first: Cell | None = None
    """The marked cell that must be opened first, if it is fixed and still closed."""
    is_dealt: bool = False
    """Whether the mines have been laid."""

    @classmethod
    def waiting(cls, plan: Plan, first: Cell | None = None) -> Self:
        """A new game, whose mines will be laid round the first cell that is opened."""
        return cls(plan, Minefield.laid(plan.size, ()), first)

    @classmethod
    def from_position(cls, position: str) -> Self:
        if bare(position).startswith("new"):
            return cls.waiting(*notation.read_plan(position))
        return cls(*notation.read_field(position), is_dealt=True)

    @cached_property
    def position(self) -> str:
        """The squares, a letter each; or the plan, while no mines are laid."""
        if self.is_dealt:
            return notation.write_field(self.field, self.first)
        return notation.write_plan(self.plan, self.first)

    @property
    def outcome(self) -> Outcome | None:
        """An open mine loses, even if the same move opened the last safe square."""
        if self.field.explosions:
            return Outcome(None, "exploded")
        if self.field.opened + self.plan.mines == self.plan.size.area:
            return Outcome(0, "cleared")
        return None

    @property
    def mines_left(self) -> int:
        """The mines not yet flagged, if every flag is right."""
        return self.plan.mines - self.field.flags

    @cached_property
    def three_bv(self) -> ThreeBV:
        """The fewest clicks that clear the field, and how many of them are done."""
        return ThreeBV.of(self.field)

    def read_move(self, move: str) -> tuple[str, Square]:
        """What a move does and to which square."""
        parts = re.fullmatch("(open|flag|chord) +([0-9]{1,2}) +([0-9]{1,2})", move)
        width, height = self.plan.size
        if not parts or not (cell := Cell(int(parts[2]), int(parts[3]))).is_within(width, height):
            raise MalformedMove("minesweeper.not_a_move", move=move, column=width - 1, row=height - 1)
        return parts[1], self.field[cell]

    def check_first(self, verb: str, cell: Cell) -> None:
        """Refuse a first move that does not open a cell, or not the marked one."""
        if self.first is not None and (verb, cell) != ("open", self.first):
            move = move_at("open", self.first)
            raise IllegalMove("minesweeper.start_at_mark", cell=long_name(self.first), move=move)
        if verb != "open":
            raise IllegalMove("minesweeper.open_first")

    def dealt(self, first: Cell) -> Search[Self]:
        """Lay the mines so that this cell and its neighbours are safe. Nothing is opened yet."""
        mines = yield from Dealer(self.plan, first).deal()
        yield
        field = Minefield.laid(self.plan.size, mines)
        yield  # Numbering a large field uses up a frame; opening it can wait for the next.
        return type(self)(self.plan, field, first, is_dealt=True)

    def chord_targets(self, square: Square) -> list[Square]:
        """The closed squares round an open number that has as many flags beside it as it says."""
        if not square.is_open or square.is_empty:
            raise IllegalMove("minesweeper.chord_needs_number")
        around = self.field.around(square)
        closed = [near for near in around if near.cover is Cover.CLOSED]
        flags = sum(near.is_flagged for near in around)
        if flags != square.number:
            raise IllegalMove("minesweeper.chord_needs_flags", number=square.number, flags=flags)
        if not closed:
            raise IllegalMove("minesweeper.chord_is_done")
        return closed

    def _can_chord(self, square: Square) -> bool:
        try:
            self.chord_targets(square)
        except IllegalMove:
            return False
        return True

    def _legal_moves(self) -> list[str]:
        if self.first is not None:
            return [move_at("open", self.first)]
        moves = [move_at("open", square.cell) for square in self.field if square.cover is Cover.CLOSED]
        if self.field.opened:
            moves += [move_at("flag", square.cell) for square in self.field if not square.is_open]
            moves += [move_at("chord", square.cell) for square in self.field if self._can_chord(square)]
        return moves

    def _respell(self, move: str) -> str:
        verb, square = self.read_move(command(move))
        return move_at(verb, square.cell)

    def _after(self, move: str) -> Self:
        verb, square = self.read_move(move)
        if not self.field.opened:
            self.check_first(verb, square.cell)
        if not self.is_dealt:
            return finish(self.dealt(square.cell)).play(move)
        if verb == "chord":
            return self._opening(self.chord_targets(square))
        if square.is_open:
            raise IllegalMove("minesweeper.already_open")
        if verb == "flag":
            cover = Cover.CLOSED if square.is_flagged else Cover.FLAGGED
            return replace(self, field=self.field.changed([square], cover))
        if square.is_flagged:
            raise IllegalMove("minesweeper.is_flagged")
        return self._opening([square])

    def _opening(self, squares: list[Square]) -> Self:
        board = replace(self, field=self.field.changed(self.field.region(squares), Cover.OPEN), first=None)
        if board.outcome and board.outcome.winner == 0:
            mines = (square for square in board.field if square.has_mine)
            return replace(board, field=board.field.changed(mines, Cover.FLAGGED))
        return board
