"""An autopilot."""

from importlib import import_module

import game
from game.tetris.pieces import Shape
from game.tetris.well import Block
from game.workshop.checking import expect, expect_at_least, open_game, slow


def ai():
    return import_module("game.tetris.ai")


def world_with(pile, shape=Shape.T):
    world = game.start("tetris", seed=1)
    rows = [[Block(Shape.O) if mark == "#" else None for mark in row] for row in pile.split()]
    world.well.rows[-len(rows) :] = rows
    world.piece = world.well.entering(shape)
    return world


def check_holes_are_counted():
    for pile, count in (
        ("..........", 0),
        ("#........# ##..#....# ###.##..##", 0),
        ("###....... #.#.......", 1),
        (".........# .......... #........# .#.......#", 2),
        ("..##...... .......... ..#....... ...#......", 4),
    ):
        world = world_with(pile)
        expect(ai().holes(world.well), count, "ai.holes(world.well)", board=world)


@slow
def check_plan_drops_one_piece():
    for shape in Shape:
        world = world_with("##.....### ###.#.####", shape)
        before = world.position
        plan = list(ai().plan(world))
        expect(world.position == before, True, "ai.plan(world); world.position == before", board=world)
        expect(plan[-1:], ["drop"], "ai.plan(world)[-1:]")
        expect([each for each in plan[:-1] if each in ("drop", "hold", "stop")], [], "ai.plan(world)[:-1]")


@slow
def check_plan_takes_four_rows():
    for row in (".#########", "####.#####", "#########."):
        world = world_with(f"{row} " * 4, Shape.I)
        world.step(ai().plan(world))
        expect(world.lines, 4, "world.step(ai.plan(world)); world.lines", board=world)


@slow
def check_it_plays_well():
    """A sound player can be unlucky once, so it gets three games."""
    for seed in (1, 2, 3):
        world = game.start("tetris", seed=seed)
        for _ in range(25):
            if not world.outcome:
                world.step(ai().plan(world))
        if world.lines >= 5:
            break
    expect_at_least(world.lines, 5, "world.lines  # 25 × world.step(ai.plan(world))", board=world)


@slow
def check_option_switches_it_on():
    for is_on, options in ((True, {"autopilot": True}), (False, {})):
        opened = open_game(**options)
        opened.tell("resume")
        opened.run(22, hertz=10)
        expect(opened.match.world.score >= 4, is_on, f"world.score >= 4  # {options}, 2 s", board=opened)
