"""A golden rabbit scores triple, and runs away."""

import pygame

import game
from game.engine.draw import Display
from game.engine.model import Cell
from game.snake import animals
from game.workshop.checking import expect, expect_between, open_game

AHEAD, ASIDE = Cell(7, 6), Cell(3, 2)


def meadow_with(*rabbits, tick=0):
    meadow = game.start("snake", seed=1, field="small")
    meadow.rabbits, meadow.ticks = list(rabbits), tick
    return meadow


def check_is_a_rabbit():
    expect(issubclass(animals.GoldenRabbit, animals.Rabbit), True, "issubclass(GoldenRabbit, Rabbit)")
    saved = meadow_with(animals.GoldenRabbit(ASIDE, 0, 9)).position
    rabbit = game.start("snake", position=saved).rabbits[0]
    expect(type(rabbit), animals.GoldenRabbit, 'type(game.start("snake", position=saved).rabbits[0])')


def check_scores_triple():
    for kind, digit, points in (
        (animals.GoldenRabbit, 7, 21),
        (animals.GoldenRabbit, 2, 6),
        (animals.Rabbit, 7, 7),
    ):
        meadow = meadow_with(kind(AHEAD, 0, digit), tick=9)
        meadow.step()
        expect(meadow.score, points, f"meadow.score  # {kind.__name__}(cell, 0, {digit})", board=meadow)


def check_runs_away():
    for kind, tick, stays in (
        (animals.GoldenRabbit, 699, True),
        (animals.GoldenRabbit, 701, False),
        (animals.Rabbit, 5001, True),
    ):
        meadow = meadow_with(kind(ASIDE, 400, 5), tick=tick - 1)
        meadow.step()
        is_there = any(rabbit.arrived == 400 for rabbit in meadow.rabbits)
        asked = f"{kind.__name__}(cell, 400, 5) in meadow.rabbits  # meadow.ticks == {tick}"
        expect(is_there, stays, asked, board=meadow)


def check_one_in_four():
    meadow, golden = meadow_with(), 0
    for _ in range(160):
        meadow.rabbits, meadow.ticks = [], 0
        meadow.step()
        golden += isinstance(meadow.rabbits[0], animals.GoldenRabbit)
    expect_between(golden, 20, 60, "sum(isinstance(rabbit, GoldenRabbit) for rabbit in new_rabbits[:160])")


def check_looks_different():
    opened = open_game(meadow_with(animals.Rabbit(ASIDE, 0, 5)), display=Display(240, 240, calm=True))
    ordinary = pygame.image.tobytes(opened.screenshot(), "RGB")
    opened.match.world.rabbits = [animals.GoldenRabbit(ASIDE, 0, 5)]
    golden = pygame.image.tobytes(opened.screenshot(), "RGB")
    expect(golden != ordinary, True, "picture(GoldenRabbit) != picture(Rabbit)", board=opened)
