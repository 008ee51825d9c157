"""Looking many steps ahead, and a driver that does so."""

from collections import deque

import game
from game.engine.model import DOWN, LEFT, RIGHT, UP, Cell, Dice
from game.twosnakes import drivers
from game.twosnakes.rules import FIELD, Apple, Racer
from game.workshop.checking import expect, expect_text

WAYS = {"LEFT": LEFT, "RIGHT": RIGHT, "UP": UP, "DOWN": DOWN}
NAMES = {way: name for name, way in WAYS.items()}


def snake(*cells):
    """From the tip to the head."""
    body = deque(Cell(*cell) for cell in reversed(cells))
    return Racer(body, heading=body[0].moved(body[1], -1), trail=body[-1])


def scene(orange, green, apple=(35, 0)):
    arena = game.start("twosnakes", seed=1)
    arena.orange, arena.green, arena.apple = orange, green, Apple(Cell(*apple), 0)
    return arena


def dead_end(depth, *, mouth=11, apple=(35, 0)):
    """Orange crawls along the top wall. Green leaves it a corridor of so many cells, shut at the far end."""
    end = 11 + depth
    green = snake(*((x, 1) for x in range(mouth, end + 1)), (end, 0), (end + 1, 0), (end + 2, 0))
    return scene(snake((7, 0), (8, 0), (9, 0), (10, 0)), green, apple)


def outlook_of(arena):
    return drivers.Outlook(FIELD, arena.orange, arena.green, arena.apple.cell)


def expect_survives(arena, way, steps, wanted):
    got = outlook_of(arena).survives(WAYS[way], steps)
    expect(got, wanted, f"Outlook(FIELD, orange, green, apple).survives({way}, {steps})", board=arena)


def expect_choice(arena, wanted):
    way = drivers.Seer().choose(outlook_of(arena), Dice.seeded(1))
    expect(
        NAMES.get(way, way), wanted, "Seer().choose(Outlook(FIELD, orange, green, apple), dice)", board=arena
    )


def check_sees_a_crash():
    for way, wanted in (("UP", False), ("DOWN", False), ("RIGHT", True)):
        expect_survives(dead_end(1, mouth=9), way, 1, wanted)
    coiled = snake((4, 5), (5, 5), (6, 5), (6, 6), (5, 6))
    expect_survives(scene(coiled, dead_end(1).green), "UP", 1, False)


def check_measures_a_dead_end():
    for depth in (1, 5):
        expect_survives(dead_end(depth), "RIGHT", depth, True)
        expect_survives(dead_end(depth), "RIGHT", depth + 1, False)


def check_tail_moves_on():
    # Orange fills a pen in the corner, where it can chase its own tail for ever.
    pen = snake((0, 2), (1, 2), (2, 2), (3, 2), (3, 1), (3, 0))
    arena = scene(snake((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)), pen)
    for steps in (1, 2, 20):
        expect_survives(arena, "UP", steps, True)


def check_looks_far():
    arena = dead_end(5)
    before = [list(each.body) for each in arena.snakes], arena.orange.heading
    expect_survives(arena, "DOWN", 30, True)
    after = [list(each.body) for each in arena.snakes], arena.orange.heading
    expect(after, before, "[orange.body, green.body], orange.heading", board=arena)


def check_seer_chooses():
    expect_choice(dead_end(11), "DOWN")
    expect_choice(dead_end(12), "RIGHT")
    expect_choice(dead_end(12, apple=(10, 30)), "DOWN")
    expect_choice(dead_end(3, mouth=8), "RIGHT")


def check_is_offered():
    for colour in ("orange", "green"):
        saved = game.start("twosnakes", seed=1, **{colour: "seer"}).position
        driver = getattr(game.start("twosnakes", position=saved), colour).driver
        expect(type(driver), drivers.Seer, f"type(arena.{colour}.driver)")
        expect_text(f"twosnakes.choice.{colour}.seer")
