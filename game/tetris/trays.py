"""What stands beside the well: the pieces to come, the held piece and a dial."""

import pygame
from pygame import Rect

from game.engine.model import Text
from game.engine.palette import Palette
from game.tetris import art
from game.tetris.pieces import Shape
from game.tetris.rules import ROWS_PER_LEVEL, Fall, Round
from game.tetris.sprint import Sprint

GAP = 0.35
"""The space round a tray, in cells."""
SPRINT_DOTS = 10


class Trays:
    """Three trays in a column, each with room above it for a label."""

    def __init__(self, world: Round, corner: tuple[float, float], size: int, previews: int, label: float):
        self.world, self.size, self.previews = world, size, previews
        left, top = corner
        trays = []
        for height in (art.next_tray_height(previews), art.TRAY, art.TRAY):
            trays.append(Rect(left, top + label * size, art.TRAY * size, height * size))
            top += (label + height + GAP) * size
        self.next, self.hold, self.dial = trays
        self._label_height = label * size
        self._coming: list[Shape] = []
        self._foreseen: Fall | None = None

    def labels(self) -> list[tuple[Text, Rect]]:
        """Each tray's name, and where it goes."""
        dial = "tetris.tray.left" if isinstance(self.world, Sprint) else "tetris.status.level"
        named = (("tetris.tray.next", self.next), ("tetris.tray.hold", self.hold), (dial, self.dial))
        height = self._label_height
        return [(Text(key), Rect(tray.left, tray.top - height, tray.width, height)) for key, tray in named]

    def draw_backdrop(self, canvas: pygame.Surface, palette: Palette) -> None:
        canvas.blit(art.next_tray(self.previews, self.size, palette), self.next)
        canvas.blit(art.hold_tray(self.size, palette), self.hold)

    def draw(self, canvas: pygame.Surface, palette: Palette) -> None:
        """The held piece is grey while it cannot be swapped."""
        world = self.world
        if self._foreseen is not world.fall:
            self._foreseen, self._coming = world.fall, world.bag.coming(self.previews)
        for place, shape in enumerate(self._coming):
            self._draw_shape(canvas, shape, art.colour_of(shape, palette), self.next, place)
        if world.held:
            colour = art.colour_of(world.held if world.fall.may_hold else None, palette)
            self._draw_shape(canvas, world.held, colour, self.hold)
        if isinstance(world, Sprint):
            figure, lit, dots = world.rows_left, SPRINT_DOTS * world.lines // world.goal, SPRINT_DOTS
        else:
            figure, lit, dots = world.level, world.lines % ROWS_PER_LEVEL, ROWS_PER_LEVEL
        canvas.blit(art.dial(figure, lit, dots, self.size, palette), self.dial)

    def _draw_shape(
        self, canvas: pygame.Surface, shape: Shape, colour: str, tray: Rect, place: int = 0
    ) -> None:
        depth = art.TRAY / 2 + 0.35 + place * art.PREVIEW
        centre = tray.centerx, tray.top + round(depth * self.size)
        art.draw_miniature(canvas, shape, colour, max(1, round(self.size * art.TRAY_BLOCK)), centre)
