"""The groups that the player has picked out, to move them together."""

from collections.abc import Iterable

from game.jigsaw.geometry import Area, Spot
from game.jigsaw.pieces import IN_FRAME, Group, Piece


class Selection:
    """Takes groups one by one, or all that a box touches."""

    def __init__(self) -> None:
        self._pieces: frozenset[Piece] = frozenset()
        self.awaits_box = False
        """The next drag draws a box, wherever it begins."""
        self._corners: tuple[Spot, Spot] | None = None

    def __contains__(self, group: Group) -> bool:
        return not self._pieces.isdisjoint(group.pieces)

    def __len__(self) -> int:
        return len(self._pieces)

    @property
    def box(self) -> Area | None:
        """The box that is being drawn."""
        return Area.around(Area(x, y, 1, 1) for x, y in self._corners) if self._corners else None

    def toggle(self, group: Group) -> None:
        """Add a group, or take it out again."""
        self._pieces ^= group.pieces

    def begin_box(self, corner: Spot) -> None:
        """Start a box afresh."""
        self.awaits_box, self._corners = True, (corner, corner)

    def stretch_box(self, corner: Spot) -> None:
        """Begin a box at a spot, or move its far corner there."""
        self._corners = self._corners[0] if self._corners else corner, corner

    def close_box(self, groups: Iterable[Group]) -> None:
        """Add those that it touches, but for what already lies in its place in the frame."""
        if box := self.box:
            caught = (group for group in groups if group.origin != IN_FRAME and group.overlaps(box))
            self._pieces = self._pieces.union(*(group.pieces for group in caught))
        self.drop_box()

    def drop_box(self) -> None:
        """Forget the box, and wait for none."""
        self.awaits_box, self._corners = False, None

    def keep_only(self, groups: Iterable[Group]) -> None:
        """Let go of all but these."""
        self._pieces = frozenset().union(*(group.pieces for group in groups if group in self))

    def clear(self) -> None:
        """Let go of everything."""
        self.keep_only(())
        self.drop_box()
