"""A third kind of fish, whose spines stun the pike."""

from math import dist

import pygame

import game
from game.aquarium import fish
from game.engine.draw import Display
from game.engine.model import Dice
from game.workshop.checking import (
    expect,
    expect_at_least,
    expect_at_most,
    expect_between,
    expect_near,
    open_game,
)


class SteadyDice(Dice):
    """No fish turns on a whim."""

    def chance(self, probability):
        return False


def put(one, x, y, heading=0):
    one.x, one.y, one.heading, one.course = x, y, heading, heading


def tank(*ruff_at, **options):
    """The pike in the middle, one ruff, and one carp far away."""
    aquarium = game.start("aquarium", seed=1, carp=1, **options)
    del aquarium.ruffs[1:]
    put(aquarium.ruffs[0], *ruff_at)
    put(aquarium.pike, 600, 400)
    put(aquarium.carp[0], 100, 700, 180)
    return aquarium


def swum(aquarium, one, ticks=1):
    before = one.x, one.y
    for _ in range(ticks):
        aquarium.step()
    return dist(before, (one.x, one.y))


def check_five_ruffs():
    expect(issubclass(fish.Ruff, fish.Fish), True, "issubclass(Ruff, Fish)")
    aquarium = game.start("aquarium", seed=1, carp=3)
    expect(
        [type(ruff) for ruff in aquarium.ruffs], [fish.Ruff] * 5, "[type(ruff) for ruff in aquarium.ruffs]"
    )
    expect(len(aquarium.carp), 3, "len(aquarium.carp)", board=aquarium)
    again = game.start("aquarium", position=aquarium.position)
    places = [[(ruff.x, ruff.y) for ruff in each.ruffs] for each in (again, aquarium)]
    expect(*places, 'game.start("aquarium", position=saved).ruffs')


def check_swims():
    aquarium = tank(300, 200)
    expect_near(swum(aquarium, aquarium.ruffs[0]) * 60, 60, "ruff.stride * 60", within=1, board=aquarium)


def check_turns_at_the_wall():
    aquarium = tank(1140, 200)
    aquarium.dice = SteadyDice(1)
    swum(aquarium, aquarium.pike, 12)
    expect_between(aquarium.ruffs[0].course, 91, 269, "ruff.course  # ruff.x == WIDTH - 60", board=aquarium)


def check_stuns_the_pike():
    for steer in (False, True):
        aquarium = tank(640, 400, steer=steer)
        swum(aquarium, aquarium.pike, 2)
        expect(len(aquarium.ruffs), 1, "len(aquarium.ruffs)", board=aquarium)
        put(aquarium.ruffs[0], 200, 150)
        expect_at_most(
            swum(aquarium, aquarium.pike, 115),
            0,
            "dist(before, after)  # pike, ticks 2 → 117",
            board=aquarium,
        )
        expect_at_least(
            swum(aquarium, aquarium.pike, 13),
            10,
            "dist(before, after)  # pike, ticks 117 → 130",
            board=aquarium,
        )


def check_only_when_near():
    aquarium = tank(600, 460, 90)
    expect_at_least(
        swum(aquarium, aquarium.pike, 10), 20, "dist(before, after)  # pike, ticks 0 → 10", board=aquarium
    )


def check_is_drawn():
    opened = open_game(tank(300, 200), display=Display(240, 240, calm=True), carp=1)
    before = pygame.image.tobytes(opened.screenshot(), "RGB")
    put(opened.match.world.ruffs[0], 900, 200)
    after = pygame.image.tobytes(opened.screenshot(), "RGB")
    expect(before != after, True, "picture(ruff.x == 300) != picture(ruff.x == 900)", board=opened)
