"""The part of the table that the player sees."""

from pygame import FRect, Rect, Vector2

from game.engine.draw import Camera, Display, Point, Tween, lerp
from game.jigsaw.geometry import Area, Spot
from game.jigsaw.pieces import USUAL_LENGTH
from game.jigsaw.rules import Puzzle

LARGEST_PIECE = 130
"""CSS pixels across a piece at full zoom, unless they are so few that they are larger anyway."""


def overview(puzzle: Puzzle) -> Area:
    """All that there is to see: at the end, just the picture."""
    if puzzle.outcome:
        return puzzle.groups[0].area
    fixtures = [puzzle.cut.frame, puzzle.table.lid(puzzle.edge)]
    if any(group.slot is not None for group in puzzle.groups):
        fixtures.append(puzzle.heap.area)
    return Area.around([*fixtures, *(group.area for group in puzzle.groups)])


class Lens(Camera):
    """A camera that speaks in the rules' spots and areas, and can glide to show one."""

    def __init__(self, display: Display, puzzle: Puzzle) -> None:
        table, frame = puzzle.table.area, puzzle.cut.frame
        picture_fits = min(display.width / frame.width, display.height / frame.height)
        largest = max(LARGEST_PIECE * display.density / USUAL_LENGTH, 1.5 * picture_fits)
        super().__init__(display.area, (table.width, table.height), largest)
        self._corner = Vector2(table.left, table.top)
        self._glide: tuple[Area, float, Vector2, Tween] | None = None
        self.show(overview(puzzle), Tween())

    @property
    def sight(self) -> FRect:
        """The part of the table that the window shows."""
        return FRect(
            self.to_table(self.window.topleft) + self._corner, Vector2(self.window.size) / self.scale
        )

    def point_of(self, spot: Point) -> Vector2:
        """Where a spot is drawn."""
        return self.to_canvas(Vector2(spot) - self._corner)

    def rect_of(self, area: Area) -> Rect:
        """Where an area is drawn."""
        x, y = self.point_of((area.left, area.top))
        return Rect(round(x), round(y), round(area.width * self.scale), round(area.height * self.scale))

    def spot_at(self, point: Vector2) -> Spot:
        """The spot under a point of the canvas."""
        x, y = self.to_table(point) + self._corner
        return Spot(round(x), round(y))

    def sees(self, area: Area) -> bool:
        """Whether all of an area is in sight."""
        return self.window.contains(self.rect_of(area))

    def scale_to_fit(self, area: Area) -> float:
        """The scale at which an area fills the window, but for a thin margin."""
        return 0.95 * min(self.window.width / area.width, self.window.height / area.height)

    def follow(self, area: Area) -> None:
        """Pan as little as will bring a piece's area into sight."""
        self.reveal(Vector2(area.centre) - self._corner, margin=max(area.width, area.height) / 2)

    def show(self, area: Area, glide: Tween) -> None:
        """Set out to fill the window with an area."""
        self._glide = area, self.scale, self.centre.copy(), glide
        self.glide_on()

    def glide_on(self) -> None:
        """Move as far as the glide has come."""
        if self._glide is None:
            return
        area, first_scale, first_centre, glide = self._glide
        self.scale = lerp(first_scale, self.scale_to_fit(area), glide.progress)
        self.centre = first_centre.lerp(Vector2(area.centre) - self._corner, glide.progress)
        if glide.is_done:
            self._glide = None
