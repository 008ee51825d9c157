"""Twelve rabbits at first, and twenty at most."""

import game
from game.engine.model import Dice
from game.workshop.checking import expect


class LuckyDice(Dice):
    """Whoever may come, comes."""

    def chance(self, probability):
        return True


def crowded_meadow():
    """The python never gets as far as its first step, so it eats nobody."""
    meadow = game.start("snake", seed=1)
    meadow.dice = LuckyDice(1)
    for _ in range(25):
        meadow.ticks = 0
        meadow.step()
    return meadow


def check_twelve_at_first():
    meadow = game.start("snake", seed=1)
    expect(len(meadow.rabbits), 12, "len(meadow.rabbits)", board=meadow)


def check_twenty_at_most():
    meadow = crowded_meadow()
    expect(len(meadow.rabbits), 20, "len(meadow.rabbits)", board=meadow)


def check_three_mongooses():
    meadow = crowded_meadow()
    expect(len(meadow.mongooses), 3, "len(meadow.mongooses)", board=meadow)
