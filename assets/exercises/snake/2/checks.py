"""A rabbit makes the python one cell longer."""

import game
from game.engine.model import Cell
from game.snake.animals import Rabbit
from game.workshop.checking import expect

AHEAD, TO_THE_LEFT, FAR_AWAY = Cell(7, 8), Cell(6, 7), Cell(0, 0)


def after_one_step(rabbit_at, *, actions=(), tick=10):
    """A python of six, with its head at (6, 8), takes its step of that tick."""
    meadow = game.start("snake", seed=1)
    meadow.rabbits = [Rabbit(Cell(15, 15), 0, 1), Rabbit(rabbit_at, 0, 7), Rabbit(Cell(15, 0), 0, 1)]
    meadow.ticks = tick - 1
    meadow.step(actions)
    return meadow


def check_grows_on_a_rabbit():
    meadow = after_one_step(AHEAD)
    expect(meadow.python.length, 7, "meadow.python.length", board=meadow)
    expect(meadow.score, 7, "meadow.score", board=meadow)
    meadow.rabbits, meadow.ticks = [Rabbit(FAR_AWAY, 0, 1)], 19
    meadow.step()
    expect(meadow.python.length, 7, "meadow.python.length  # meadow.ticks == 20", board=meadow)


def check_grows_on_a_turn():
    meadow = after_one_step(TO_THE_LEFT, actions=["left"])
    expect(meadow.python.length, 7, 'meadow.step(["left"]); meadow.python.length', board=meadow)


def check_no_meal_no_growth():
    meadow = after_one_step(AHEAD, actions=["left"])
    expect(meadow.python.length, 6, 'meadow.step(["left"]); meadow.python.length', board=meadow)


def check_clock_still_counts():
    for cell in (FAR_AWAY, AHEAD):
        meadow = after_one_step(cell, tick=180)
        expect(meadow.python.length, 7, "meadow.python.length  # meadow.ticks == 180", board=meadow)
