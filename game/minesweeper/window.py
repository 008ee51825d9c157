"""The part of the field that is in sight."""

from functools import partial

import pygame
from pygame import Rect, Vector2

from game.engine.draw import Camera, Display, Grid, Point, draw_shape
from game.engine.model import Cell
from game.minesweeper.plan import Size
from game.minesweeper.sheet import RIM

# Sizes of a square, in CSS pixels.
SMALLEST_FOR_FINGER = 20
SMALLEST_FOR_MOUSE = 12
COMFORTABLE = 34
LARGEST = 64
PHONE = 520
"""A canvas that is narrower or lower than this, in CSS pixels, is taken to be played by finger."""


class Window:
    """A grid that pans and zooms. It shows the whole field, unless that makes the squares too small."""

    display: Display
    size: Size
    grid: Grid
    camera: Camera
    """It measures the field, with its frame, in squares."""

    def __init__(self) -> None:
        self._chosen_zoom: float | None = None
        self._centre: Vector2 | None = None

    @property
    def can_zoom(self) -> bool:
        """A small field is as large as it gets."""
        return self.camera.smallest_scale < self.camera.largest_scale

    @property
    def is_too_small_for_finger(self) -> bool:
        return self.camera.scale < SMALLEST_FOR_FINGER * self.display.density

    def fit(self, display: Display, size: Size, middle: Cell) -> None:
        """Fit the camera to the canvas, keeping the place and the zoom that the player has chosen."""
        self.display, self.size, area, density = display, size, display.area, display.density
        self.camera = Camera(area, Vector2(size) + Vector2(2 * RIM * max(size)), LARGEST * density)
        smallest = SMALLEST_FOR_FINGER if min(area.size) < PHONE * density else SMALLEST_FOR_MOUSE
        if self._chosen_zoom or self.camera.scale < smallest * density:
            self.camera.zoom((self._chosen_zoom or COMFORTABLE) * density / self.camera.scale)
        self.camera.centre = self._centre or self._place_of(middle)
        self.pan((0, 0))

    def pan(self, shift: Point) -> None:
        self.camera.pan(shift)
        self._follow_camera()

    def zoom(self, factor: float, about: Point) -> None:
        camera = self.camera
        camera.zoom(factor, about)
        self._chosen_zoom = camera.scale / self.display.density if camera.scale > camera.smallest_scale else 1
        self._follow_camera()

    def come_close(self, point: Point) -> None:
        """Zoom in to squares that are easy to hit."""
        self.zoom(COMFORTABLE * self.display.density / self.camera.scale, point)

    def whole_or_close(self) -> float:
        """The zoom button's factor: out as far as it can, and from there in."""
        if self.camera.scale > self.camera.smallest_scale:
            return 0
        return max(COMFORTABLE * self.display.density / self.camera.scale, 1.5)

    def reveal(self, cell: Cell, margin: float = 1.5) -> None:
        """Pan as little as will bring a cell into sight."""
        self.camera.reveal(self._place_of(cell), margin)
        self._follow_camera()

    def take_in(self, cells: list[Cell], margin: float = 2.5) -> None:
        """Pan to show all these cells with their surroundings, and zoom out if that takes it."""
        if cells:
            columns, rows = (max(line) - min(line) + 2 * margin for line in zip(*cells, strict=True))
            widest = min(self.display.width / columns, self.display.height / rows)
            readable = max(self.camera.scale, SMALLEST_FOR_FINGER * self.display.density)
            self.zoom(min(widest, readable) / self.camera.scale, self.display.area.center)
        for cell in cells:
            self.reveal(cell, margin)

    def draw_scroll_marks(self, canvas: pygame.Surface) -> None:
        """Bars at the edges, which show that the field goes on and how much of it is in sight."""
        field, sight, thickness = self.grid.area, self.display.area, round(5 * self.display.density)
        seen = field.clip(sight)
        left, top = (Vector2(seen.topleft) - field.topleft).elementwise() / Vector2(field.size)
        bars = []
        if seen.width < field.width:
            x, y = seen.left + left * seen.width, seen.bottom - 1.5 * thickness
            bars.append(Rect(x, y, seen.width**2 / field.width, thickness))
        if seen.height < field.height:
            x, y = seen.right - 1.5 * thickness, seen.top + top * seen.height
            bars.append(Rect(x, y, thickness, seen.height**2 / field.height))
        rounded_bar = partial(pygame.draw.rect, border_radius=thickness // 2)
        for bar in bars:
            draw_shape(canvas, rounded_bar, self.display.palette.muted, bar)

    def _place_of(self, cell: Cell) -> Vector2:
        return Vector2(cell) + Vector2(0.5) + (self.camera.size - self.size) / 2

    def _follow_camera(self) -> None:
        """Lay the grid where the camera sees it, in whole pixels so that it stays sharp."""
        cell_size = max(1, int(self.camera.scale))
        offset = (self._place_of(Cell(0, 0)) - Vector2(0.5) - self.camera.centre) * cell_size
        left, top = offset + self.display.area.center
        self.grid = Grid(self.size.width, self.size.height, cell_size, round(left), round(top))
        self._centre = self.camera.centre
