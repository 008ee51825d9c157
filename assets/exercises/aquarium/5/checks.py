"""Crumbs sink, carp eat them, and well-fed carp breed."""

from importlib import import_module

import pygame

import game
from game.aquarium import GAME
from game.engine.draw import Display
from game.engine.model import Dice
from game.workshop.checking import (
    expect,
    expect_at_least,
    expect_between,
    expect_near,
    expect_text,
    open_game,
)


class SteadyDice(Dice):
    """No fish turns on a whim."""

    def chance(self, probability):
        return False


def crumb(x, y):
    return import_module("game.aquarium.food").Crumb(x=x, y=y)


def put(fish, x, y, heading=0):
    fish.x, fish.y, fish.heading, fish.course = x, y, heading, heading


def tank(count=1):
    """The carp are in a row, facing right, the first at (600, 400). The pike is far behind them."""
    aquarium = game.start("aquarium", seed=1, carp=count)
    aquarium.dice = SteadyDice(1)
    put(aquarium.pike, 100, 100)
    for index, carp in enumerate(aquarium.carp):
        put(carp, 600 + 200 * index, 400)
    return aquarium


def feed(aquarium, carp, times):
    """One crumb in each tick, right at its mouth. Any young are kept away."""
    for _ in range(times):
        known = list(aquarium.carp)
        aquarium.crumbs = [crumb(carp.x + 5, carp.y)]
        aquarium.step()
        expect(
            len(aquarium.crumbs), 0, "len(aquarium.crumbs)  # carp.distance_to(crumb) == 5", board=aquarium
        )
        for young in aquarium.carp:
            if not any(young is each for each in known):
                expect_near(young.distance_to(carp), 0, "young.distance_to(carp)", within=30, board=aquarium)
                put(young, 300 + 100 * len(known), 650)


def expect_carp(aquarium, count, eaten):
    expect(len(aquarium.carp), count, f"len(aquarium.carp)  # {eaten} × Crumb", board=aquarium)


def check_feeding():
    aquarium = game.start("aquarium", seed=1, carp=1)
    aquarium.step(["feed"])
    expect(len(aquarium.crumbs), 5, 'aquarium.step(["feed"]); len(aquarium.crumbs)', board=aquarium)
    for each in aquarium.crumbs:
        expect_between(each.x, 0, 1200, "crumb.x")
        expect_between(each.y, 0, 1.5, "crumb.y")
    expect_at_least(
        len({each.x for each in aquarium.crumbs}), 3, "len({crumb.x for crumb in aquarium.crumbs})"
    )
    again = game.start("aquarium", position=aquarium.position)
    expect(len(again.crumbs), 5, 'len(game.start("aquarium", position=saved).crumbs)')
    expect("feed" in [control.name for control in GAME.controls], True, '"feed" in AquariumGame.controls')
    expect_text("aquarium.control.feed")
    opened = open_game(tank(), display=Display(240, 240, calm=True), carp=1)
    without = pygame.image.tobytes(opened.screenshot(), "RGB")
    opened.match.world.crumbs = [crumb(x, 250) for x in (400, 701, 1002)]
    is_drawn = pygame.image.tobytes(opened.screenshot(), "RGB") != without
    expect(is_drawn, True, "picture(crumbs) != picture([])", board=opened)


def check_crumbs_sink():
    aquarium = tank()
    aquarium.crumbs = [crumb(200, 795), crumb(250, 795), crumb(300, 500)]
    for _ in range(10):
        aquarium.step()
    places = [(round(each.x), round(each.y)) for each in aquarium.crumbs]
    expect(
        places,
        [(300, 510)],
        "[(crumb.x, crumb.y) for crumb in aquarium.crumbs]  # 10 × step()",
        board=aquarium,
    )


def check_carp_swim_to_food():
    for pike_at, fright, least, most in (
        ((100, 100), 0, 40, 55),
        ((760, 400), 0, 170, 190),
        ((100, 100), 5, 0, 0),
    ):
        aquarium = tank()
        carp = aquarium.carp[0]
        put(aquarium.pike, *pike_at)
        carp.fright = fright
        aquarium.crumbs = [crumb(720, 280), crumb(550, 400), crumb(680, 475)]
        for _ in range(6):
            aquarium.step()
        asked = f"carp.course  # carp.fright == {carp.fright}"
        expect_between(carp.course, least, most, asked, board=aquarium)


def check_third_crumb_breeds():
    aquarium = tank(2)
    first, second = aquarium.carp
    feed(aquarium, first, 2)
    feed(aquarium, second, 2)
    expect_carp(aquarium, 2, "2 + 2")
    feed(aquarium, first, 1)
    expect_carp(aquarium, 3, "3 + 2")
    young = next(carp for carp in aquarium.carp if carp is not first and carp is not second)
    feed(aquarium, young, 2)
    feed(aquarium, first, 2)
    expect_carp(aquarium, 3, "5 + 2 + 2")
    feed(aquarium, first, 1)
    expect_carp(aquarium, 4, "6 + 2 + 2")


def check_one_crumb_one_carp():
    aquarium = tank(2)
    first, second = aquarium.carp
    feed(aquarium, first, 2)
    feed(aquarium, second, 2)
    put(first, 600, 395)
    put(second, 600, 405)
    aquarium.crumbs = [crumb(603, 400)]
    aquarium.step()
    expect_carp(aquarium, 3, "2 + 2 + 1")


def check_numbers_and_limit():
    aquarium = tank(2)
    del aquarium.carp[0]
    aquarium.meals, aquarium.ticks = [1], 1
    feed(aquarium, aquarium.carp[0], 3)
    numbers = [carp.number for carp in aquarium.carp]
    expect(len(set(numbers)), 2, f"len(set(numbers))  # [carp.number for carp in aquarium.carp] == {numbers}")
    aquarium = tank()
    aquarium.meals, aquarium.ticks = [1] * 298, 1
    feed(aquarium, aquarium.carp[0], 6)
    expect(aquarium.stock, 300, "aquarium.stock", board=aquarium)
