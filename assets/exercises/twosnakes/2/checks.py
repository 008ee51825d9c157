"""An apple that lies for three seconds gives way to another."""

import game
from game.engine.model import Cell
from game.twosnakes.rules import Apple
from game.workshop.checking import expect, expect_between

CORNER = Cell(39, 0)


def after_ticks(apple, first, last):
    """Nobody steers, so both snakes go straight on."""
    arena = game.start("twosnakes", seed=1, orange="human", green="human")
    arena.apple, arena.ticks = apple, first - 1
    for _ in range(first, last + 1):
        arena.step()
    return arena


def check_knows_its_age():
    for dropped, tick, is_rotten in ((0, 179, False), (0, 180, True), (500, 679, False), (500, 700, True)):
        asked = f"Apple(cell, {dropped}).is_rotten({tick})"
        expect(Apple(CORNER, dropped).is_rotten(tick), is_rotten, asked)


def check_is_replaced():
    arena = after_ticks(Apple(CORNER, 0), 175, 181)
    expect(arena.apple is not None, True, "arena.apple is not None  # arena.ticks == 181", board=arena)
    expect_between(arena.apple.dropped, 180, 181, "arena.apple.dropped  # arena.ticks == 181", board=arena)
    expect(arena.apple.cell != CORNER, True, "arena.apple.cell != old_apple.cell", board=arena)
    expect([snake.length for snake in arena.snakes], [4, 4], "[snake.length for snake in arena.snakes]")


def check_own_three_seconds():
    for first, last in ((175, 185), (270, 278)):
        arena = after_ticks(Apple(CORNER, 99), first, last)
        expect(arena.apple, Apple(CORNER, 99), f"arena.apple  # arena.ticks == {last}", board=arena)
    arena = after_ticks(Apple(CORNER, 99), 278, 280)
    expect_between(arena.apple.dropped, 279, 280, "arena.apple.dropped  # arena.ticks == 280", board=arena)


def check_still_feeds():
    arena = after_ticks(Apple(Cell(5, 20), 0), 1, 6)
    expect(arena.orange.length, 5, "arena.orange.length", board=arena)
