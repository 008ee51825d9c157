"""The streak that a ball leaves behind it."""

from collections import deque
from itertools import pairwise

import pygame
from pygame import Vector2

from game.engine.draw import draw_shape, mix

TRAIL_TICKS = 16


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
        places = list(self._places)
        for (_, newer), (tick, older) in reversed(list(pairwise(places))):
            if newer != older:
                freshness = 1 - (places[0][0] - tick) / TRAIL_TICKS
                shade, width = mix(ground, colour, 0.6 * freshness), radius * (0.25 + 0.7 * freshness)
                edge = (newer - older).normalize().rotate(90) * width
                corners = [older + edge, newer + edge, newer - edge, older - edge]
                draw_shape(canvas, pygame.draw.polygon, shade, corners)
                draw_shape(canvas, pygame.draw.circle, shade, older, width)
