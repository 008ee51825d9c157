"""The carp see almost all round, and the pike a thin wedge."""

import game
from game.aquarium.compass import STEPS
from game.workshop.checking import expect


def tank():
    aquarium = game.start("aquarium", seed=1, carp=1)
    return aquarium.carp[0], aquarium.pike


def sees(fish, other, degrees, distance=100):
    """Whether a fish sees another that is so many degrees off its heading."""
    fish.x, fish.y, fish.heading = 600, 400, 0
    across, down = STEPS[degrees]
    other.x, other.y = 600 + across * distance, 400 + down * distance
    return fish.sees(other)


def sector(fish, other):
    """The angle that it really sees, to the nearest ten degrees."""
    return round(sum(sees(fish, other, degrees) for degrees in range(360)), -1)


def check_carp_see_wide():
    carp, pike = tank()
    expect(sector(carp, pike), 300, "Carp.field_of_view")


def check_pike_sees_narrow():
    carp, pike = tank()
    expect(sector(pike, carp), 60, "Pike.field_of_view")


def check_reach_is_the_same():
    carp, pike = tank()
    for fish, other, reach, asked in (
        (carp, pike, 220, "carp.sees(pike)"),
        (pike, carp, 180, "pike.sees(carp)"),
    ):
        for distance in (reach - 1, reach + 1):
            expect(sees(fish, other, 0, distance), distance < reach, f"{asked}  # distance == {distance}")
