"""A level of six pieces, which the game starts with."""

import game
from game.jigsaw import GAME
from game.workshop.checking import expect


def expect_level(count):
    values = next(option.values for option in GAME.options if option.name == "pieces")
    expect(str(count) in values, True, f'"{count}" in {values}')


def check_six_is_offered():
    expect_level(6)
    puzzle = game.start("jigsaw", seed=1, pieces=6)
    expect(len(puzzle.groups), 6, 'len(game.start("jigsaw", pieces=6).groups)', board=puzzle)


def check_starts_with_six():
    puzzle = game.start("jigsaw", seed=1)
    expect(len(puzzle.groups), 6, 'len(game.start("jigsaw").groups)', board=puzzle)


def check_others_remain():
    for count in (12, 24, 48, 108, 192, 300):
        expect_level(count)
