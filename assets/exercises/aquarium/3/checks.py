"""Fear passes from carp to carp, and weakens on the way."""

import game
from game.engine.model import Dice
from game.workshop.checking import expect, expect_between

AHEAD, ABOVE, BEHIND = (680, 400), (640, 340), (540, 400)


class SteadyDice(Dice):
    """No fish turns on a whim."""

    def chance(self, probability):
        return False


def look_round(*neighbours, fright=0, pike_at=(100, 100)):
    """A carp at (600, 400) faces right. Each neighbour is a place, a course and a fright."""
    aquarium = game.start("aquarium", seed=1, carp=1 + len(neighbours))
    aquarium.pike.x, aquarium.pike.y = pike_at
    for fish, (place, course, fear) in zip(
        aquarium.carp, (((600, 400), 0, fright), *neighbours), strict=True
    ):
        (fish.x, fish.y), fish.course, fish.fright = place, course, fear
        fish.heading = course and course - 10  # It is still turning.
    carp, *others = aquarium.carp
    carp.look_round(aquarium.pike, iter(others), SteadyDice(1))
    return aquarium


def expect_carp(aquarium, course, fright):
    carp, *others = aquarium.carp
    asked = f"carp.course, carp.fright  # nearby: {[(other.course, other.fright) for other in others]}"
    expect((carp.course, carp.fright), (course, fright), asked, board=aquarium)


def check_catches_fright():
    for theirs, caught in ((12, 6), (7, 3), (2, 1)):
        expect_carp(look_round((AHEAD, 135, theirs)), 135, caught)


def check_follows_the_most_frightened():
    expect_carp(look_round((AHEAD, 135, 4), (ABOVE, 250, 10)), 250, 5)
    expect_carp(look_round((AHEAD, 135, 10), (ABOVE, 250, 4)), 135, 5)
    expect_carp(look_round((BEHIND, 250, 12), (AHEAD, 135, 4)), 135, 2)


def check_panic_dies_out():
    expect_carp(look_round((AHEAD, 135, 12), fright=3), 0, 2)


def check_pike_comes_first():
    expect_carp(look_round((ABOVE, 250, 12), pike_at=(750, 400)), 180, 12)


def check_still_schools():
    for fright in (0, 1):
        aquarium = look_round((AHEAD, 100, fright))
        expect(aquarium.carp[0].fright, 0, f"carp.fright  # neighbour.fright == {fright}", board=aquarium)
        asked = "carp.course  # School.seen_by(carp, nearby).course_for(carp)"
        expect_between(aquarium.carp[0].course, 4, 8, asked, board=aquarium)
