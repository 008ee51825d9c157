"""Both snakes start fifteen cells long."""

import game
from game.twosnakes.rules import FIELD
from game.workshop.checking import expect


def check_fifteen_long():
    arena = game.start("twosnakes", seed=1)
    expect(arena.orange.length, 15, "arena.orange.length", board=arena)
    expect(arena.green.length, 15, "arena.green.length", board=arena)


def check_heads_in_place():
    arena = game.start("twosnakes", seed=1)
    expect(tuple(arena.orange.head), (15, 20), "arena.orange.head", board=arena)
    expect(tuple(arena.green.head), (20, 20), "arena.green.head", board=arena)


def check_inside_the_wall():
    arena = game.start("twosnakes", seed=1)
    for colour, snake in (("orange", arena.orange), ("green", arena.green)):
        outside = [tuple(cell) for cell in snake.body if cell not in FIELD]
        expect(outside, [], f"[cell for cell in arena.{colour}.body if cell not in FIELD]", board=arena)
