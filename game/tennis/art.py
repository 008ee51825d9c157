"""The pictures of Double Tennis. The sides differ in pattern as well as colour: stripes below, dots above."""

import pygame
from pygame import Vector2

from game.engine.draw import Sketch, faded, mix, sprite
from game.engine.palette import Palette
from game.tennis.court import BALL_RADIUS, BOTTOM, PADDLE_RADIUS, PADDLE_REACH

SHADOW = 4
"""How far a shadow falls, in court units."""


def side_colour(side: int, palette: Palette) -> str:
    """The colour of a side's paddle and ball, light enough to stand out on the court."""
    return mix(palette.orange, palette.yellow, 0.2) if side == BOTTOM else mix(palette.blue, "#bfe6ff", 0.5)


def court_colour(palette: Palette) -> str:
    """The ground between the baselines."""
    return mix(palette.felt, palette.black, 0.2)


@sprite
def ball(side: int, scale: float, palette: Palette) -> pygame.Surface:
    """A ball with its side's mark."""
    colour, middle = side_colour(side, palette), Vector2(BALL_RADIUS + SHADOW)
    sketch = Sketch(2 * middle.x, 2 * middle.y, scale)
    sketch.circle(faded("black", 0.25), middle + Vector2(0, SHADOW), BALL_RADIUS)
    sketch.circle(palette.white, middle, BALL_RADIUS).circle(colour, middle, BALL_RADIUS - 2)
    return _marked(sketch, side, middle, palette).finish()


@sprite
def paddle(side: int, scale: float, palette: Palette) -> pygame.Surface:
    """A paddle with a row of its side's marks."""
    length, thickness = 2 * PADDLE_REACH, 2 * PADDLE_RADIUS
    sketch = Sketch(length, thickness + 2 * SHADOW, scale)
    sketch.box(faded("black", 0.25), (0, 2 * SHADOW, length, thickness), PADDLE_RADIUS)
    sketch.box(palette.white, (0, SHADOW, length, thickness), PADDLE_RADIUS)
    sketch.box(side_colour(side, palette), (2, SHADOW + 2, length - 4, thickness - 4), PADDLE_RADIUS - 2)
    for number in range(-2, 3):
        _marked(sketch, side, Vector2(PADDLE_REACH + 19 * number, SHADOW + PADDLE_RADIUS), palette)
    return sketch.finish()


def _marked(sketch: Sketch, side: int, centre: Vector2, palette: Palette) -> Sketch:
    if side == BOTTOM:
        stripe = Vector2(3, -3.5)
        return sketch.line(mix(palette.red, palette.black, 0.25), [centre - stripe, centre + stripe], 3.5)
    return sketch.circle(mix(palette.blue, palette.black, 0.35), centre, 3.6)


@sprite
def countdown(left: int, whole: int, scale: float, palette: Palette) -> pygame.Surface:
    """A ring of dots that go out one by one before the serve, round a sign for Start."""
    middle = Vector2(50)
    sketch = Sketch(100, 100, scale).circle(mix(court_colour(palette), palette.black, 0.35), middle, 50)
    for dot in range(left):
        sketch.circle(palette.white, middle + Vector2(0, -38).rotate(-360 * dot / whole), 4.5)
    return sketch.polygon(palette.white, [(41, 34), (67, 50), (41, 66)]).finish()
