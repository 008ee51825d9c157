"""Headings in whole degrees: 0 is right, 90 is down, 180 is left and 270 is up.

Sines differ in their last digit from one computer to the next, and a school would magnify that.
Whole degrees and a rounded table make one seed give one game everywhere.
"""

from math import atan2, cos, degrees, radians, sin

STEPS = tuple((round(cos(radians(angle)), 6), round(sin(radians(angle)), 6)) for angle in range(360))
"""For each heading, how far one unit along it leads to the right and down."""


def bearing(across: float, down: float) -> int:
    """The heading that leads so far to the right and so far down."""
    return round(degrees(atan2(down, across))) % 360


def turn_between(start: int, end: int) -> int:
    """The shorter turn from one heading to another, from -180 to 179. Clockwise is positive."""
    return (end - start + 180) % 360 - 180
