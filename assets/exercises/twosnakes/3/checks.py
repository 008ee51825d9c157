"""A driver that cuts the rival off."""

import game
from game.engine.model import DOWN, LEFT, RIGHT, UP, Cell, Dice
from game.twosnakes import drivers
from game.twosnakes.rules import FIELD, Apple, Racer
from game.workshop.checking import expect, expect_in, expect_text

NAMES = {LEFT: "LEFT", RIGHT: "RIGHT", UP: "UP", DOWN: "DOWN"}


def expect_choice(orange, green, *ways):
    """Each snake is given as its head and its heading. The ambusher drives the orange one."""
    arena = game.start("twosnakes", seed=1)
    arena.orange, arena.green = (Racer.stretched(Cell(*head), way, 4) for head, way in (orange, green))
    arena.apple = Apple(Cell(39, 39), 0)
    outlook = drivers.Outlook(FIELD, arena.orange, arena.green, arena.apple.cell)
    for seed in range(3):
        way = drivers.Ambusher().choose(outlook, Dice.seeded(seed))
        asked = f"Ambusher().choose(outlook, dice)  # snake.head == {orange[0]}, rival.head == {green[0]}"
        expect_in(NAMES.get(way, way), [NAMES[each] for each in ways], asked, board=arena)


def check_aims_ahead():
    expect_choice(((10, 14), RIGHT), ((30, 10), DOWN), RIGHT)
    expect_choice(((10, 14), DOWN), ((30, 10), DOWN), RIGHT)
    expect_choice(((10, 14), UP), ((30, 10), DOWN), RIGHT)
    expect_choice(((16, 20), RIGHT), ((20, 5), LEFT), UP)
    expect_choice(((24, 10), LEFT), ((20, 30), RIGHT), DOWN)
    expect_choice(((20, 20), UP), ((5, 9), UP), UP, LEFT)


def check_stays_safe():
    # By the wall, along the rival's body, and beside the rival's head.
    expect_choice(((10, 0), RIGHT), ((10, 2), UP), RIGHT)
    expect_choice(((21, 10), LEFT), ((20, 12), DOWN), DOWN)
    expect_choice(((12, 10), LEFT), ((10, 10), DOWN), DOWN)
    expect_choice(((10, 9), DOWN), ((11, 10), LEFT), LEFT)


def check_is_offered():
    for colour in ("orange", "green"):
        arena = game.start("twosnakes", seed=1, **{colour: "ambush"})
        expect(type(getattr(arena, colour).driver), drivers.Ambusher, f"type(arena.{colour}.driver)")
        expect_text(f"twosnakes.choice.{colour}.ambush")


def check_is_saved():
    arena = game.start("twosnakes", seed=1, orange="human", green="ambush")
    for _ in range(12):
        arena.step()
    driver = game.start("twosnakes", position=arena.position).green.driver
    expect(type(driver), drivers.Ambusher, 'type(game.start("twosnakes", position=saved).green.driver)')


def check_others_remain():
    for word, kind in (("wander", drivers.Wanderer), ("hunter", drivers.Hunter), ("human", drivers.Person)):
        driver = game.start("twosnakes", seed=1, green=word).green.driver
        expect(type(driver), kind, f'type(game.start("twosnakes", green="{word}").green.driver)')
