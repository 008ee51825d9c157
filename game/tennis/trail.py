"""The streak that a ball leaves behind it."""

from collections import deque
from functools import cache
from itertools import pairwise

import pygame
from pygame import Vector2

from game.engine.draw import draw_shape, mix

TRAIL_TICKS = 16
_shade = cache(mix)


class Trail:
    """Where a ball has lately been, in canvas pixels."""

    def __init__(self) -> None:
        self._places: deque[tuple[float, Vector2]] = deque()

    def extend(self, tick: float, centre: Vector2) -> None:
        """Note where the ball is, about once a tick on any screen, and forget what is too old."""
        if not self._places or tick - self._places[0][0] >= 0.75:
            self._places.appendleft((tick, centre))
        while tick - self._places[-1][0] > TRAIL_TICKS:
            self._places.pop()

    def draw(self, canvas: pygame.Surface, radius: float, colour: str, ground: str) -> None:
        """Draw a band that narrows with age and melts into the ground."""
        places, links = list(self._places), []
        for (_, newer), (tick, older) in reversed(list(pairwise(places))):
            if newer != older:
                freshness = 1 - (places[0][0] - tick) / TRAIL_TICKS
                shade, width = (
                    _shade(ground, colour, round(0.6 * freshness, 2)),
                    radius * (0.25 + 0.7 * freshness),
                )
                edge = (newer - older).normalize().rotate(90) * width
                links.append((shade, [older + edge, newer + edge, newer - edge, older - edge], older, width))
        if links:
            draw_shape(canvas, _draw_band, links)


def _draw_band(canvas: pygame.Surface, links: list[tuple[str, list[Vector2], Vector2, float]]) -> pygame.Rect:
    areas: list[pygame.Rect] = []
    for shade, corners, joint, width in links:
        areas += pygame.draw.polygon(canvas, shade, corners), pygame.draw.circle(canvas, shade, joint, width)
    return areas[0].unionall(areas)
