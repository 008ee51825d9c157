"""The pike swims faster while it sees its prey."""

from math import dist

import game
from game.workshop.checking import expect, expect_near

SPEED = 120


def tank(**options):
    aquarium = game.start("aquarium", seed=1, carp=1, pike_speed=SPEED, **options)
    aquarium.pike.x, aquarium.pike.y = 400, 400
    return aquarium


def expect_pace(aquarium, carp_ahead, factor):
    """The carp is kept so far in front of the pike. The pike has two ticks to notice."""
    pike, carp = aquarium.pike, aquarium.carp[0]
    for _ in range(3):
        pike.heading = pike.course = 0
        carp.x, carp.y, before = pike.x + carp_ahead, pike.y, (pike.x, pike.y)
        aquarium.step()
    asked = f"pike.stride * 60  # pike.speed == {SPEED}, carp.x == pike.x {carp_ahead:+}"
    expect_near(dist(before, (pike.x, pike.y)) * 60, SPEED * factor, asked, within=1, board=aquarium)


def check_dashes():
    aquarium = tank()
    expect_pace(aquarium, 120, 1.5)
    expect(aquarium.pike.speed, SPEED, "pike.speed")


def check_cruises():
    expect_pace(tank(), -100, 1)
    expect_pace(tank(), 300, 1)


def check_slows_down():
    aquarium = tank()
    for carp_ahead, factor in ((120, 1.5), (-200, 1), (120, 1.5)):
        expect_pace(aquarium, carp_ahead, factor)


def check_steered_pike():
    expect_pace(tank(steer=True), 120, 1)
