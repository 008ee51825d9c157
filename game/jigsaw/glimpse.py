"""A picture that is stretched to follow a zoom, which is far quicker than scaling every piece."""

import pygame
from pygame import FRect, Rect, Surface

from game.jigsaw.lens import Lens

MOST_STRETCH = 2
"""Larger than this, it would look coarse."""


class Glimpse:
    """What the lens showed a moment ago."""

    def __init__(self, window: Rect) -> None:
        self._picture = Surface(window.size)
        self.sight = FRect()
        """The part of the table that it shows."""

    def take(self, picture: Surface, sight: FRect) -> None:
        """Copy a picture, always into the same memory: finding so much afresh would hold up a frame."""
        self._picture.blit(picture)
        self.sight = sight

    def is_too_coarse(self, lens: Lens) -> bool:
        return self.sight.width > MOST_STRETCH * lens.sight.width

    def share_of(self, lens: Lens) -> float:
        """How much of the window it still covers, from 0 to 1."""
        both = self.sight.clip(lens.sight)
        return both.width * both.height / (lens.sight.width * lens.sight.height)

    def rect_in(self, lens: Lens) -> Rect:
        """Where it belongs on the canvas, in sight or not."""
        corner, size = lens.point_of(self.sight.topleft), pygame.Vector2(self.sight.size) * lens.scale
        return Rect(round(corner), round(size))

    def draw(self, canvas: Surface, lens: Lens) -> None:
        """Stretch the part of it that is in sight."""
        whole = self.rect_in(lens)
        shown, shrink = whole.clip(lens.window), self._picture.width / whole.width
        part = Rect([round(measure * shrink) for measure in shown.move(-whole.left, -whole.top)])
        if shown and (part := part.clip(self._picture.get_rect())):
            pygame.transform.scale(self._picture.subsurface(part), shown.size, canvas.subsurface(shown))
