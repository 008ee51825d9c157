"""Pan and zoom."""

from pygame import Rect, Vector2

from game.engine.draw.sketch import Point


class Camera:
    """Shows a table of some size through a window, and never lets it slip out of sight."""

    def __init__(self, window: Rect, size: Point, largest_scale: float) -> None:
        self.window = window
        self.size = Vector2(size)
        """The table, in its own units."""
        self.smallest_scale = min(window.width / self.size.x, window.height / self.size.y)
        """The scale at which the whole table fits."""
        self.largest_scale = max(largest_scale, self.smallest_scale)
        self.scale = self.smallest_scale
        """Pixels in a unit."""
        self.centre = self.size / 2
        """The place on the table that is in the middle of the window."""

    def to_canvas(self, place: Point) -> Vector2:
        """Where a place on the table is drawn."""
        return (Vector2(place) - self.centre) * self.scale + self.window.center

    def to_table(self, point: Point) -> Vector2:
        """The place on the table under a point of the canvas."""
        return (Vector2(point) - self.window.center) / self.scale + self.centre

    def pan(self, shift: Point) -> None:
        """Drag the table by so many pixels."""
        self.centre -= Vector2(shift) / self.scale
        for axis in (0, 1):
            reach = min(self.window.size[axis] / self.scale, self.size[axis]) / 2
            self.centre[axis] = min(max(self.centre[axis], reach), self.size[axis] - reach)

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """Change the scale, keeping the place under a point of the canvas where it is."""
        point = Vector2(self.window.center if about is None else about)
        anchor = self.to_table(point)
        self.scale = min(max(self.scale * factor, self.smallest_scale), self.largest_scale)
        self.pan(point - self.to_canvas(anchor))

    def reveal(self, place: Point, margin: float = 1) -> None:
        """Pan as little as will bring a place into view, with a margin in units."""
        point, room = self.to_canvas(place), margin * self.scale
        x = min(max(point.x, self.window.left + room), self.window.right - room)
        y = min(max(point.y, self.window.top + room), self.window.bottom - room)
        self.pan(Vector2(x, y) - point)
