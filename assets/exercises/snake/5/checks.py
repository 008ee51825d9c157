"""The python finds its own way to the rabbits."""

import game
from game.engine.model import Cell, Dice
from game.snake.animals import Mongoose, Rabbit
from game.workshop.checking import expect, expect_in, expect_text

TRAP = [(7, 3), (8, 3), *((9, row) for row in range(3, 10)), (8, 9), (7, 9)]
"""Three walls round the python's head, which starts at (6, 6) and faces right."""
FENCE = [(1, 0), (0, 1)]
"""Shuts off the top left corner."""


class QuietDice(Dice):
    """No new visitor comes."""

    def chance(self, probability):
        return False


def meadow_with(rabbits, mongooses=(), **options):
    """The rabbits are worth 1, 2 and so on."""
    meadow = game.start(
        "snake", seed=1, **{"autopilot": True, "field": "small", "speed": "frantic"} | options
    )
    meadow.dice = QuietDice(1)
    meadow.rabbits = [Rabbit(Cell(*cell), 0, digit) for digit, cell in enumerate(rabbits, 1)]
    meadow.mongooses = [Mongoose(Cell(*cell), 0) for cell in mongooses]
    return meadow


def crawl(meadow, *actions):
    """The ticks of one step."""
    meadow.step(actions)
    for _ in range(meadow.ticks_per_step - 1):
        meadow.step()


def expect_meal(meadow, steps, points, *actions):
    for _ in range(steps):
        if not meadow.score:
            crawl(meadow, *actions)
    expect(meadow.outcome, None, "meadow.outcome", board=meadow)
    expect(meadow.score, points, f"meadow.score  # meadow.ticks == {steps} * ticks_per_step", board=meadow)


def check_is_an_option():
    saved = meadow_with([(6, 5)]).position
    expect_meal(game.start("snake", position=saved), 1, 1)
    meadow = game.start("snake", seed=1)
    meadow.rabbits = [Rabbit(Cell(6, 7), 0, 1)]
    crawl(meadow, "right")
    expect(tuple(meadow.python.head), (6, 9), 'meadow.python.head  # autopilot=False, "right"', board=meadow)
    expect_text("snake.option.autopilot")


def check_shortest_way():
    expect_meal(meadow_with([(9, 3)]), 6, 1, "right")
    expect_meal(meadow_with([(3, 8)], steering="four-way"), 5, 1, "up")


def check_goes_round():
    expect_meal(meadow_with([(10, 5)], TRAP), 11, 1)


def check_nearest_by_steps():
    expect_meal(meadow_with([(10, 5), (2, 2)], TRAP), 8, 2)


def check_seeks_room():
    for side in (-1, 1):
        pocket = [(7, 6), (6, 6 + 3 * side), *((x, 6 + y * side) for x in (5, 7) for y in (1, 2))]
        meadow = meadow_with([(0, 0)], FENCE + pocket)
        crawl(meadow)
        expect(tuple(meadow.python.head), (6, 6 - side), "meadow.python.head", board=meadow)
    meadow = meadow_with([(0, 0)], [*FENCE, (7, 5), (8, 6), (7, 7)])
    crawl(meadow)
    expect_in(tuple(meadow.python.head), [(6, 5), (6, 7)], "meadow.python.head", board=meadow)


def check_no_way_out():
    meadow = meadow_with([(0, 0)], [(6, 5), (7, 6), (6, 7)])
    crawl(meadow)
    expect(meadow.python.alive, False, "meadow.python.alive", board=meadow)
