"""The table, with the frame in its centre and the heap to one side."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from math import ceil, sqrt

from game.engine.model import Dice
from game.jigsaw.geometry import Area, Spot
from game.jigsaw.pieces import Cut, Group, Piece


class Edge(Enum):
    """Where the heap lies: on the right, or below on an upright screen."""

    RIGHT = "right"
    BELOW = "below"

    @classmethod
    def suiting(cls, width: int, height: int) -> "Edge":
        """The side for a window of this size."""
        return cls.BELOW if height > width else cls.RIGHT


@dataclass(frozen=True)
class Heap:
    """Untidy rows of slots, one for each piece. Pieces overlap, as they do out of the box."""

    cut: Cut
    """The pieces that it holds."""
    edge: Edge

    @cached_property
    def area(self) -> Area:
        """The part of the table that it covers: a little less than the picture does."""
        frame = self.cut.frame
        surface = frame.width * frame.height
        gap = round(sqrt(surface) / 16)
        if self.edge is Edge.RIGHT:
            height = max(frame.height, round(1.5 * sqrt(surface)), 2 * self.cut.piece_height)
            width = max(round(0.72 * surface / height), self.cut.piece_width * 7 // 4)
            return Area(frame.right + gap, (frame.height - height) // 2, width, height)
        width = max(frame.width, round(sqrt(surface)), 2 * self.cut.piece_width)
        height = max(round(0.9 * surface / width), 2 * self.cut.piece_height)
        return Area((frame.width - width) // 2, frame.bottom + gap, width, height)

    @cached_property
    def slots(self) -> tuple[Spot, ...]:
        """The top left corner of the piece in each slot."""
        cut, area, count = self.cut, self.area, len(self.cut.pieces)
        columns = max(round(sqrt(count * area.width / cut.piece_width * cut.piece_height / area.height)), 2)
        rows = max(ceil(count / columns), 2)
        # The same nudges serve every deal: the shuffle is in which piece gets which slot.
        nudges = Dice.seeded(count)

        def along(step: int, steps: int, room: int) -> int:
            return round((step + nudges.between(0, 0.5)) / (steps - 0.5) * room)

        return tuple(
            Spot(
                area.left + along(slot % columns, columns, area.width - cut.piece_width),
                area.top + along(slot // columns, rows, area.height - cut.piece_height),
            )
            for slot in range(count)
        )

    def lay(self, piece: Piece, slot: int) -> Group:
        """A loose piece in one of the slots."""
        return Group(frozenset({piece}), piece.home, self.slots[slot].minus(piece.corner), slot)


@dataclass(frozen=True)
class Table:
    """Where pieces may lie. It is the same on every screen, so a resize can strand nothing."""

    cut: Cut
    """The pieces that it is laid for."""

    @cached_property
    def heaps(self) -> dict[Edge, Heap]:
        """The heap as it would lie on either side."""
        return {edge: Heap(self.cut, edge) for edge in Edge}

    @cached_property
    def area(self) -> Area:
        """The frame, with room all round it for a heap and some more."""
        frame = self.cut.frame
        used = Area.around(heap.area for heap in self.heaps.values())
        return frame.grown(max(used.right - frame.right, used.bottom - frame.bottom) * 4 // 3)

    def lid(self, edge: Edge) -> Area:
        """Where the lid of the box lies: across the frame from the heap."""
        frame = self.cut.frame
        unit = sqrt(frame.width * frame.height)
        gap = round(unit / 20)
        if edge is Edge.RIGHT:
            scale = min(unit * 0.38 / frame.width, 0.5)
            width, height = round(frame.width * scale), round(frame.height * scale)
            return Area(-width - gap, frame.top, width, height)
        scale = min(unit * 0.25 / frame.height, 0.6)
        width, height = round(frame.width * scale), round(frame.height * scale)
        return Area(frame.centre.x - width // 2, -height - gap, width, height)

    def carry(self, groups: list[Group], shift: Spot) -> list[Group]:
        """The groups, all shifted alike, as far as the table lets all of them go."""
        wanted = Area.around(group.area for group in groups).shifted(shift)
        shift = shift.plus(wanted.shift_into(self.area))
        return [group.moved_to(group.origin.plus(shift)) for group in groups]

    def keep(self, group: Group) -> Group:
        """The group, pushed back if any of it hangs over the edge."""
        return group.moved_to(group.origin.plus(group.area.shift_into(self.area)))
