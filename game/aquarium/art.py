"""Pictures of the fish. Each is drawn facing right, twice too large, and then turned to its heading."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import cos, radians, sqrt

import pygame

from game.engine.draw import Colour, Point, Sketch, kept, lerp, mix, sprite
from game.engine.palette import Palette

Shape = tuple[tuple[float, float], ...]
"""Points on a fish: how far along it, from the tail at 0 to the nose at 1, and how far below its spine."""

CARP_BODY: Shape = ((0.17, 0.035), (0.28, 0.06), (0.48, 0.17), (0.72, 0.2), (0.92, 0.13), (1.02, 0))
PIKE_BODY: Shape = (
    (0.1, 0.024), (0.2, 0.045), (0.36, 0.088), (0.62, 0.1), (0.82, 0.078), (0.92, 0.036), (1.02, 0.018),
)  # fmt: skip
COATS = 5
"""How many colourings the carp have."""


@lru_cache(maxsize=64)
def rounded(shape: Shape) -> Shape:
    """A closed shape with its corners cut off twice over, which leaves a curve."""
    for _ in range(2):
        shape = tuple(
            (lerp(start[0], end[0], share), lerp(start[1], end[1], share))
            for start, end in pairwise((*shape, shape[0]))
            for share in (0.25, 0.75)
        )
    return shape


@dataclass(frozen=True)
class Pose:
    """How a fish holds itself."""

    roll: float
    """1 swimming right and -1 swimming left, belly down both ways. In between, its back is toward us."""
    bend: float
    """How far the tail is swung, from -1 to 1."""

    @classmethod
    def heading(cls, heading: int, bend: float) -> "Pose":
        """A fish rolls over as it passes straight up or down, so that it never swims on its back."""
        return cls(round(max(-1.0, min(2.5 * cos(radians(heading)), 1.0)) * 3) / 3, bend)

    @property
    def mirrored(self) -> "Pose":
        """The pose whose figure is this one's upside down."""
        return Pose(-self.roll, -self.bend)


class Figure:
    """A sketch of one fish, which bends and rolls whatever is drawn on it."""

    def __init__(self, pose: Pose, length: int, height: float) -> None:
        self.pose = pose
        self.sketch = Sketch(1.1, height, 2 * length)
        self._middle = height / 2
        self._swing = pose.bend * self._middle * 0.55 / 0.49
        self._back = sqrt(1 - pose.roll**2)

    def body(self, colour: Colour, profile: Shape, top: float = -1, bottom: float = 1) -> None:
        """The body, or the band of it between two shares of its depth."""
        girth = lerp(0.72, 1, abs(self.pose.roll))
        upper = ((along, depth * top) for along, depth in profile)
        lower = ((along, depth * bottom) for along, depth in reversed(profile))
        outline = rounded((*upper, *lower))
        self.sketch.polygon(colour, [self._at(along, below * girth) for along, below in outline])

    def fin(self, colour: Colour, shape: Shape, least: float = 0) -> None:
        """An upright fin. It thins as the fish rolls, but never below the `least` share."""
        spread = self.pose.roll if abs(self.pose.roll) > least else least
        self.sketch.polygon(colour, [self._at(along, below * spread) for along, below in rounded(shape)])

    def spots(
        self, colour: Colour, place: tuple[float, float], flank: float, radii: Point, tilt: float = 0
    ) -> None:
        """A mark on each flank, such as an eye. The far one shows only while the back is toward us."""
        along, below = place
        for sign in (1, -1) if abs(self.pose.roll) < 0.5 else (1 if self.pose.roll > 0 else -1,):
            centre = self._at(along, below * self.pose.roll + sign * flank * self._back)
            self.sketch.ellipse(colour, centre, radii, tilt * sign)

    def _at(self, along: float, below: float) -> Point:
        swing = self._swing * (0.7 - along) ** 2 if along < 0.7 else 0
        return 0.05 + along, self._middle + below + swing


@kept
def carp_figure(coat: int, pose: Pose, length: int, palette: Palette) -> pygame.Surface:
    """A plump carp: orange, golden, red, or with patches like a koi."""
    if pose.roll < 0:
        return pygame.transform.flip(carp_figure(coat, pose.mirrored, length, palette), False, True)
    red = mix(palette.red, palette.orange, 0.3)
    skin = (palette.orange, mix(palette.yellow, palette.orange, 0.35), red, palette.orange, palette.white)[
        coat
    ]
    fins = mix(red, skin, 0.4) if skin != red else mix(red, palette.black, 0.15)
    figure = Figure(pose, length, 0.7)
    figure.fin(
        fins, ((0.32, 0), (0.14, -0.16), (-0.05, -0.24), (0.11, 0), (-0.05, 0.24), (0.14, 0.16)), least=0.6
    )
    figure.fin(fins, ((0.78, -0.12), (0.64, -0.32), (0.36, -0.2), (0.36, -0.04)))
    figure.fin(fins, ((0.54, 0.1), (0.35, 0.26), (0.34, 0.04)))
    figure.body(skin, CARP_BODY)
    if abs(pose.roll) > 0.5:
        figure.body(mix(skin, palette.white, 0.45), CARP_BODY, pose.roll * 0.4, 1 if pose.roll > 0 else -1)
    if coat >= 3:
        patch = red if skin == palette.white else palette.white
        figure.spots(patch, (0.66, -0.085), 0, (0.11, 0.075))
        figure.spots(patch, (0.43, -0.01), 0, (0.07, 0.055))
    figure.spots(fins, (0.64, 0.1), 0.15, (0.09, 0.042), tilt=-35)
    figure.spots(palette.white, (0.85, -0.035), 0.07, (0.055, 0.055))
    figure.spots(palette.black, (0.86, -0.035), 0.075, (0.036, 0.036))
    return figure.sketch.finish()


@sprite
def carp_picture(coat: int, heading: int, bend: float, length: int, palette: Palette) -> pygame.Surface:
    """A carp, turned to its heading."""
    return pygame.transform.rotozoom(
        carp_figure(coat, Pose.heading(heading, bend), length, palette), -heading, 0.5
    )


@kept
def pike_figure(pose: Pose, gapes: bool, length: int, palette: Palette) -> pygame.Surface:
    """A long, spotted pike with a flat snout, and its fins set far back."""
    if pose.roll < 0:
        return pygame.transform.flip(pike_figure(pose.mirrored, gapes, length, palette), False, True)
    skin = mix(palette.green, palette.black, 0.12 if palette.is_dark else 0.38)
    pale = mix(mix(palette.green, palette.yellow, 0.5), palette.white, 0.55)
    fins = mix(skin, palette.orange, 0.42)
    figure = Figure(pose, length, 0.42)
    figure.fin(
        fins, ((0.2, 0), (0.09, -0.08), (-0.04, -0.14), (0.06, 0), (-0.04, 0.14), (0.09, 0.08)), least=0.5
    )
    figure.fin(fins, ((0.39, -0.05), (0.3, -0.16), (0.19, -0.14), (0.23, -0.02)))
    figure.fin(fins, ((0.37, 0.05), (0.28, 0.15), (0.19, 0.13), (0.23, 0.02)))
    figure.fin(fins, ((0.58, 0.06), (0.46, 0.16), (0.47, 0.05)))
    if gapes:
        figure.fin(palette.red, ((0.8, 0), (1, 0), (0.99, 0.08), (0.8, 0.05)))
        for along in (0.89, 0.925, 0.96):
            figure.fin(palette.white, ((along - 0.018, 0), (along, 0.062), (along + 0.018, 0)))
    drop = 0.085 if gapes else 0.02
    figure.fin(pale, ((0.72, 0.02), (0.86, 0.04), (1.03, drop - 0.012), (1.02, drop + 0.018), (0.74, 0.085)))
    figure.body(skin, PIKE_BODY)
    if abs(pose.roll) > 0.5:
        figure.body(pale, PIKE_BODY, pose.roll * 0.45, 1 if pose.roll > 0 else -1)
    for index in range(9):
        place = 0.27 + index * 0.054, (0.003, -0.036)[index % 2]
        figure.spots(pale, place, (0.012, 0.034)[index % 2], (0.018, 0.009))
    figure.spots(fins, (0.71, 0.07), 0.08, (0.05, 0.02), tilt=-35)
    figure.spots(palette.yellow, (0.85, -0.022), 0.03, (0.022, 0.021))
    figure.spots(palette.black, (0.854, -0.022), 0.032, (0.013, 0.013))
    return figure.sketch.finish()
