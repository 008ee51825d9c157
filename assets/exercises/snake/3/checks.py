"""Once a second each mongoose steps towards the python's head."""

import game
from game.engine.model import Cell, Dice
from game.snake.animals import Mongoose, Rabbit
from game.workshop.checking import expect, expect_in


class QuietDice(Dice):
    """No new visitor comes."""

    def chance(self, probability):
        return False


def after_tick(tick, *mongooses, rabbit=(15, 15), arrived=0):
    """In a tick that ends in 0, the python's head steps from (6, 8) to (7, 8)."""
    meadow = game.start("snake", seed=1)
    meadow.dice, meadow.ticks = QuietDice(1), tick - 1
    meadow.rabbits = [Rabbit(Cell(*rabbit), 0, 5)]
    meadow.mongooses = [Mongoose(Cell(*cell), arrived) for cell in mongooses]
    meadow.step()
    return meadow


def places(meadow):
    return sorted(tuple(mongoose.cell) for mongoose in meadow.mongooses)


def expect_step(meadow, start, *ends):
    asked = f"mongoose.cell  # {start} → ?, meadow.ticks == {meadow.ticks}"
    expect(len(meadow.mongooses), 1, "len(meadow.mongooses)", board=meadow)
    expect_in(places(meadow)[0], ends, asked, board=meadow)


def check_steps_nearer():
    for start, *ends in (
        ((7, 2), (7, 3)),
        ((7, 14), (7, 13)),
        ((13, 8), (12, 8)),
        ((2, 3), (3, 3), (2, 4)),
        ((12, 12), (11, 12), (12, 11)),
    ):
        expect_step(after_tick(60, start), start, *ends)


def check_once_a_second():
    for tick in (30, 59, 61, 70):
        expect_step(after_tick(tick, (7, 2)), (7, 2), (7, 2))
    expect_step(after_tick(120, (7, 2)), (7, 2), (7, 3))


def check_keeps_off_animals():
    expect_step(after_tick(60, (7, 2), rabbit=(7, 3)), (7, 2), (7, 2))
    expect_step(after_tick(60, (10, 2), rabbit=(9, 2)), (10, 2), (10, 3))
    expect_step(after_tick(60, (10, 2), rabbit=(10, 3)), (10, 2), (9, 2))
    expect_step(after_tick(60, (4, 7)), (4, 7), (5, 7))
    expect_step(after_tick(60, (7, 7)), (7, 7), (7, 7))


def check_never_share_a_cell():
    # Each has only (7, 7) to go to.
    meadow = after_tick(60, (7, 6), (6, 7))
    outcomes = [(6, 7), (7, 7)], [(7, 6), (7, 7)]
    expect_in(places(meadow), outcomes, "[mongoose.cell for mongoose in meadow.mongooses]", board=meadow)


def check_still_leaves():
    meadow = after_tick(600, (7, 2), arrived=5)
    for left in (1, 1, 1, 1, 0):
        meadow.step()
        asked = f"len(meadow.mongooses)  # arrived == 5, meadow.ticks == {meadow.ticks}"
        expect(len(meadow.mongooses), left, asked, board=meadow)
