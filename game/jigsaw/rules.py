"""The rules of Jigsaw: true neighbours brought close stick together, until the picture is whole."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Self

from game.engine.model import Dice, Outcome, State
from game.engine.model.spelling import command
from game.jigsaw.notation import Drop, Spread, read_move, read_position, write_position
from game.jigsaw.pieces import IN_FRAME, Cut, Group, Piece
from game.jigsaw.spreading import spread_out
from game.jigsaw.table import Edge, Heap, Table


@dataclass(frozen=True)
class Puzzle(State):
    """Every group, where it lies. A move drops some of them on the table, or spreads the loose ones out."""

    table: Table
    """Where the pieces may lie."""
    edge: Edge
    """Where the heap is."""
    groups: tuple[Group, ...]
    """From the bottom up."""

    @classmethod
    def stacked(cls, table: Table, edge: Edge, groups: Iterable[Group]) -> Self:
        """A puzzle whose larger groups lie under the smaller, so that they never hide a piece."""
        return cls(table, edge, tuple(sorted(groups, key=lambda group: -len(group.pieces))))

    @classmethod
    def shuffled(cls, cut: Cut, dice: Dice) -> Self:
        """All the pieces in a heap on the right."""
        table = Table(cut)
        heap = table.heaps[Edge.RIGHT]
        groups = [heap.lay(piece, slot) for slot, piece in enumerate(dice.shuffled(cut.pieces))]
        return cls.stacked(table, heap.edge, dice.shuffled(groups))

    @classmethod
    def from_position(cls, position: str) -> Self:
        return cls.stacked(*read_position(position))

    @property
    def cut(self) -> Cut:
        return self.table.cut

    @property
    def heap(self) -> Heap:
        """The heap, on its present side."""
        return self.table.heaps[self.edge]

    @property
    def pieces(self) -> frozenset[Piece]:
        """Those of all its groups."""
        return frozenset().union(*(group.pieces for group in self.groups))

    @cached_property
    def joined(self) -> int:
        """How many pieces are no longer loose."""
        return sum(len(group.pieces) for group in self.groups if len(group.pieces) > 1)

    @cached_property
    def position(self) -> str:
        """The cut, the heap's side and the groups: `2x2 115x87 right 1+2@0,0 4@h0 3@h2`."""
        return write_position(self.cut, self.edge, self.groups)

    @property
    def outcome(self) -> Outcome | None:
        """A win when all is one group, in the frame or out of it."""
        return Outcome(0, "whole") if len(self.groups) == 1 else None

    def group_of(self, piece: Piece) -> Group:
        return next(group for group in self.groups if piece in group.pieces)

    def with_heap(self, edge: Edge) -> Self:
        """The same puzzle, with the pieces that were never moved heaped on the given side."""
        if edge is self.edge:
            return self
        heap = self.table.heaps[edge]
        groups = (group if group.slot is None else heap.lay(group.first, group.slot) for group in self.groups)
        return type(self)(self.table, edge, tuple(groups))

    def _legal_moves(self) -> list[str]:
        """Any group may be dropped anywhere, which is too much to list. These drops go into the frame."""
        astray = [group for group in self.groups if group.origin != IN_FRAME]
        return [str(Drop(group.first, IN_FRAME)) for group in astray or self.groups]

    def _respell(self, move: str) -> str:
        return str(read_move(command(move), self.cut))

    def _after(self, move: str) -> Self:
        made = read_move(move, self.cut)
        if isinstance(made, Spread):
            groups = spread_out(self.table, self.with_heap(made.edge).groups, made)
            return self.stacked(self.table, made.edge, groups)
        seen = self.with_heap(made.edge or self.edge)
        return seen._dropped_together(made) if made.along else seen._dropped(made)

    def _dropped_together(self, drop: Drop) -> Self:
        """The groups come no closer to each other, so only what they land beside makes them stick."""
        named = {drop.piece, *drop.along}
        still = [group for group in self.groups if named.isdisjoint(group.pieces)]
        lifted = [group for group in self.groups if not named.isdisjoint(group.pieces)]
        carried = self.table.carry(lifted, drop.origin.minus(self.group_of(drop.piece).origin))
        puzzle = self.stacked(self.table, self.edge, [*still, *carried])
        for group in carried:
            if group.origin.is_near(IN_FRAME, self.cut.reach) or self._sticking_to(group, still):
                puzzle = puzzle._dropped(Drop(group.first, puzzle.group_of(group.first).origin))
        return puzzle

    def _dropped(self, drop: Drop) -> Self:
        lifted = self.group_of(drop.piece)
        others = [group for group in self.groups if group is not lifted]
        group = self.table.keep(lifted.moved_to(drop.origin))
        # Sticking shifts the group a little, which may bring it close to yet more neighbours.
        while True:
            if neighbours := self._sticking_to(group, others):
                others = [other for other in others if other not in neighbours]
                group = self.table.keep(reduce(Group.joined_by, [*neighbours, group]))
            elif group.origin != IN_FRAME and group.origin.is_near(IN_FRAME, self.cut.reach):
                group = group.moved_to(IN_FRAME)
            else:
                return self.stacked(self.table, self.edge, [*others, group])

    def _sticking_to(self, group: Group, others: list[Group]) -> list[Group]:
        """The true neighbours that lie close to where they fit the group, largest first."""
        reach = self.cut.reach
        close = (other for other in others if other.origin.is_near(group.origin, reach))
        return [other for other in close if self.cut.are_neighbours(group.pieces, other.pieces)]
