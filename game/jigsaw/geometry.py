"""Points and rectangles on the table, in whole units. A piece is about 100 units across."""

from collections.abc import Iterable
from typing import NamedTuple


class Spot(NamedTuple):
    """A point, measured from the frame's top left corner; y grows downward."""

    x: int
    y: int

    def plus(self, other: "Spot") -> "Spot":
        """This point, shifted by the other."""
        return Spot(self.x + other.x, self.y + other.y)

    def minus(self, other: "Spot") -> "Spot":
        """The shift that leads from the other point to this one."""
        return Spot(self.x - other.x, self.y - other.y)

    def is_near(self, other: "Spot", reach: int) -> bool:
        """Whether the points differ by no more than `reach`, both across and down."""
        return abs(self.x - other.x) <= reach and abs(self.y - other.y) <= reach


class Area(NamedTuple):
    """An upright rectangle."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, areas: "Iterable[Area]") -> "Area":
        """The smallest area that holds all the given ones."""
        lefts, tops, rights, bottoms = zip(
            *((area.left, area.top, area.right, area.bottom) for area in areas), strict=True
        )
        return cls(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> Spot:
        return Spot(self.left + self.width // 2, self.top + self.height // 2)

    def holds(self, spot: Spot, margin: int = 0) -> bool:
        """Whether a spot is inside, or within a margin of it."""
        return -margin <= spot.x - self.left < self.width + margin and (
            -margin <= spot.y - self.top < self.height + margin
        )

    def overlaps(self, other: "Area") -> bool:
        """Whether they share more than a side."""
        across, down = other.left - self.left, other.top - self.top
        return -other.width < across < self.width and -other.height < down < self.height

    def shifted(self, shift: Spot) -> "Area":
        """The same rectangle in another place."""
        return Area(self.left + shift.x, self.top + shift.y, self.width, self.height)

    def grown(self, margin: int) -> "Area":
        """The rectangle with a margin on every side."""
        return Area(self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin)

    def shift_into(self, outer: "Area") -> Spot:
        """The shortest shift that brings this rectangle wholly inside a larger one."""
        return Spot(
            max(outer.left - self.left, 0) + min(outer.right - self.right, 0),
            max(outer.top - self.top, 0) + min(outer.bottom - self.bottom, 0),
        )
