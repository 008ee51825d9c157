"""A smooth, rounded snake with a face, drawn on its way from one cell to the next."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from math import ceil, floor
from typing import Literal, TypeAlias

import pygame
from pygame import Vector2

from game.engine.draw.motion import lerp
from game.engine.draw.sketch import Sketch, mix
from game.engine.draw.sprites import place, sprite
from game.engine.input.grid import Grid
from game.engine.model import RIGHT
from game.kits.snakes.rules import Snake

Step: TypeAlias = tuple[int, int]

# Lengths are in cells.
RADIUS, TIP_RADIUS = 0.4, 0.13
NECK, TAPER = 2.0, 2.2
DISC_SPACING = 0.125
DEPTH = 0.1
"""How far the dark underside shows below the body."""
LEAN = 45
"""Degrees by which the head turns toward a queued turn, so that a press shows at once."""
ANGLE_STEP = 15
"""Turned sprites come in steps of so many degrees, to keep their number small."""
EYE, PUPIL, TONGUE, THROAT = "#ffffff", "#26211d", "#e8425a", "#6b1f2b"


@dataclass(frozen=True)
class Skin:
    """A snake's colours and markings."""

    colour: str
    marking: str
    """The colour of the pattern."""
    pattern: Literal["spots", "stripes"]
    """Tells two snakes apart without colour."""

    @property
    def underside(self) -> str:
        """The body's colour in shadow."""
        return mix(self.colour, "#000000", 0.3)


class Mood(Enum):
    """What the face shows."""

    CALM = auto()
    TASTING = auto()
    HUNGRY = auto()
    DAZED = auto()


def _bend(front: Step, back: Step, share: float) -> Vector2:
    """A place on the curve through a cell, from its middle. The curve joins two of its sides."""
    return (Vector2(front) * (1 - share) ** 2 + Vector2(back) * share**2) / 2


def _stepped(degrees: float) -> int:
    return round(degrees / ANGLE_STEP) * ANGLE_STEP % 360


class Spine:
    """The line along a snake's back. Distances along it are in cells, from the middle of the head's cell."""

    def __init__(self, snake: Snake, progress: float) -> None:
        """`progress` is how much of its last step the snake is shown to have made, from 0 to 1."""
        self._snake, self._progress = snake, progress
        self.cells = [*snake.body] if snake.trail == snake.tip else [*snake.body, snake.trail]
        self.nose = 1 - progress
        self.tip = min(snake.length - progress, len(self.cells) - 1)
        self._links = [(back[0] - front[0], back[1] - front[1]) for front, back in pairwise(self.cells)]

    def ends(self, index: int) -> tuple[Step, Step]:
        """The steps from a cell to the one before it and the one after it."""
        across, down = self._links[index - 1]
        return (-across, -down), self._links[index]

    def point(self, distance: float) -> Vector2:
        """The place at a distance.

        Corners are rounded, but less and less toward the ends: there the next corner is not known yet,
        or the last one is forgotten, and rounding them would make the ends jump.
        """
        link = min(int(distance), len(self._links) - 1)
        straight = Vector2(self.cells[link]).lerp(self.cells[link + 1], min(1, distance - link))
        index = round(distance)
        if not 0 < index < len(self._links) or self._links[index - 1] == self._links[index]:
            return straight
        curved = _bend(*self.ends(index), distance - index + 0.5) + self.cells[index]
        return straight.lerp(curved, max(0, min(1, distance - self.nose, self.tip - distance)))

    def radius(self, distance: float) -> float:
        """Half the body's width at a distance."""
        thinning = max(0, 1 - (self.tip - distance) / TAPER)
        return lerp(RADIUS, TIP_RADIUS, thinning**2)

    def angle(self, distance: float) -> float:
        """The way that the body runs at a distance, in degrees clockwise from the right."""
        index = round(distance)
        front, back = self.ends(index)
        share = distance - index + 0.5
        return Vector2(RIGHT).angle_to(Vector2(front) * (1 - share) - Vector2(back) * share)

    @property
    def gaze(self) -> float:
        """The way that the head points: still swinging out of the last turn, and leaning into the next."""
        heading = Vector2(self._snake.heading)
        degrees = Vector2(RIGHT).angle_to(heading)
        if self._snake.alive:
            last_turn = Vector2(self.ends(1)[1]).cross(heading)
            degrees += last_turn * LEAN * max(0, 1 - 2 * self._progress)
            if self._snake.turns:
                degrees += heading.cross(self._snake.turns[0]) * LEAN
        return degrees


def draw_snake(canvas: pygame.Surface, grid: Grid, spine: Spine, skin: Skin, mood: Mood) -> None:
    """Draw a snake: whole cells from ready-made pieces, and the two moving ends from overlapping discs."""
    size = grid.cell_size
    whole = range(ceil(NECK + 0.5), floor(spine.tip - TAPER - 0.5) + 1)
    ends = (
        [(spine.nose, whole[0] - 0.5), (whole[-1] + 0.5, spine.tip)] if whole else [(spine.nose, spine.tip)]
    )
    pieces = [(spine.ends(index), grid.centre(spine.cells[index]) - (size, size)) for index in whole]
    discs = [_disc_at(grid, spine, distance) for start, end in ends for distance in _spaced(start, end)]
    for colour, drop in ((skin.underside, (0, round(DEPTH * size))), (skin.colour, (0, 0))):
        # These are most of a frame's work, so each picture is fetched once, and all are copied in one call.
        shapes = {ends: _piece(size, colour, *ends) for ends in dict(pieces)}
        canvas.fblits([(shapes[ends], corner + drop) for ends, corner in pieces])
        rounds = {radius: _disc(radius, colour) for radius in dict(discs)}
        canvas.fblits([(rounds[radius], corner + drop) for radius, corner in discs])
    for segment in range(1, ceil(spine.tip - spine.nose - 0.5)):
        distance = spine.nose + segment
        degrees = _stepped(spine.angle(distance)) if skin.pattern == "stripes" else 0
        marking = _marking(round(size * spine.radius(distance) / RADIUS), skin, degrees)
        place(canvas, marking, grid.centre(spine.point(distance)))
    place(canvas, _head(size, skin, mood, _stepped(spine.gaze)), grid.centre(spine.point(spine.nose)))


def _disc_at(grid: Grid, spine: Spine, distance: float) -> tuple[float, Vector2]:
    """The radius of a disc of the body, and the corner of its picture."""
    radius = round(spine.radius(distance) * grid.cell_size * 4) / 4
    return radius, grid.centre(spine.point(distance)) - Vector2(ceil(radius) + 1)


def _spaced(start: float, end: float) -> Iterator[float]:
    gaps = ceil((end - start) / DISC_SPACING)
    return (lerp(start, end, gap / gaps) for gap in range(gaps + 1))


@sprite
def _disc(radius: float, colour: str) -> pygame.Surface:
    middle = ceil(radius) + 1
    return Sketch(2 * middle, 2 * middle).circle(colour, (middle, middle), radius).finish()


@sprite
def _piece(size: int, colour: str, front: Step, back: Step) -> pygame.Surface:
    sketch = Sketch(2, 2, size)
    for share in _spaced(0, 1):
        sketch.circle(colour, _bend(front, back, share) + Vector2(1), RADIUS)
    return sketch.finish()


@sprite
def _marking(size: int, skin: Skin, degrees: int) -> pygame.Surface:
    sketch, middle = Sketch(2, 2, size), Vector2(1)
    if skin.pattern == "spots":
        return sketch.circle(skin.marking, middle, 0.17).finish()
    chevron = [middle + Vector2(point).rotate(degrees) for point in ((-0.1, -0.24), (0.1, 0), (-0.1, 0.24))]
    return sketch.line(skin.marking, chevron, 0.15).finish()


@sprite
def _head(size: int, skin: Skin, mood: Mood, degrees: int) -> pygame.Surface:
    sketch = Sketch(2 * ceil(1.1 * size) / size, 2 * ceil(1.1 * size) / size, size)
    middle = Vector2(ceil(1.1 * size) / size)

    def at(forward: float, sideways: float) -> Vector2:
        return middle + Vector2(forward, sideways).rotate(degrees)

    for colour, drop in ((skin.underside, (0, DEPTH)), (skin.colour, (0, 0))):
        sketch.ellipse(colour, at(-0.08, 0) + drop, (0.52, 0.52), degrees)
        sketch.ellipse(colour, at(0.14, 0) + drop, (0.45, 0.41), degrees)
    if mood is Mood.HUNGRY:
        sketch.ellipse(THROAT, at(0.33, 0), (0.21, 0.29), degrees)
        sketch.ellipse(TONGUE, at(0.4, 0), (0.11, 0.13), degrees)
    for flank in (-1, 1):
        if mood in (Mood.TASTING, Mood.DAZED):
            sketch.line(TONGUE, [at(0.6, 0), at(0.82, 0), at(0.97, 0.11 * flank)], 0.08)
        if mood is Mood.HUNGRY:
            sketch.polygon(EYE, [at(0.16, 0.2 * flank), at(0.13, 0.07 * flank), at(0.33, 0.15 * flank)])
        else:
            sketch.circle(skin.underside, at(0.42, 0.12 * flank), 0.04)
        sketch.circle(EYE, at(-0.08, 0.26 * flank), 0.2)
        if mood is Mood.DAZED:
            for slant in (-0.09, 0.09):
                sketch.line(PUPIL, [at(-0.17, 0.26 * flank - slant), at(0.01, 0.26 * flank + slant)], 0.06)
        else:
            sketch.circle(PUPIL, at(-0.02, 0.25 * flank), 0.115)
            sketch.circle(EYE, at(-0.02, 0.25 * flank) - Vector2(0.04), 0.035)
    return sketch.finish()
