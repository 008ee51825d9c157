"""Snakes that leave trails, and a driver that fights for ground."""

from collections import deque

import game
from game.engine.model import DOWN, LEFT, RIGHT, UP, Cell, Dice, Outcome
from game.kits.snakes.rules import Field
from game.twosnakes import ai, drivers
from game.twosnakes.rules import FIELD, Apple, Racer
from game.workshop.checking import expect, expect_text

NAMES = {LEFT: "LEFT", RIGHT: "RIGHT", UP: "UP", DOWN: "DOWN"}


def crawl(arena, steps):
    for _ in range(steps * arena.ticks_per_step):
        arena.step()
    return arena


def lengths(arena):
    return [snake.length for snake in arena.snakes]


def beside_its_tip(driver):
    """Orange is coiled in the top left corner. The wall is ahead, and its own tip to the left."""
    arena = game.start("twosnakes", seed=1, trails=True, orange=driver, green="human")
    arena.orange.body = deque(Cell(*cell) for cell in ((2, 0), (2, 1), (1, 1), (0, 1), (0, 0), (1, 0)))
    arena.orange.heading, arena.orange.trail = UP, Cell(1, 0)
    return arena


def expect_ground(rows, horizon, wanted):
    """In the rows, A is my head, B is theirs and # is blocked."""
    signs = {Cell(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row) if sign != "."}
    heads = {sign: cell for cell, sign in signs.items()}
    got = ai.ground(Field(len(rows[0]), len(rows)), set(signs), heads["A"], heads["B"], horizon)
    expect(got, wanted, f"ground(field, blocked, A, B, {horizon})", board="\n".join(rows))


def check_trails_grow():
    arena = game.start("twosnakes", seed=1, trails=True, orange="human", green="human")
    expect(arena.apple, None, "arena.apple  # trails=True", board=arena)
    expect(lengths(crawl(arena, 3)), [7, 7], "[snake.length for snake in arena.snakes]", board=arena)
    expect(arena.apple, None, "arena.apple  # trails=True", board=arena)
    arena = game.start("twosnakes", seed=1, orange="human", green="human")
    arena.apple = Apple(Cell(5, 20), 0)
    expect(lengths(crawl(arena, 3)), [5, 4], "[snake.length for snake in arena.snakes]", board=arena)
    expect(arena.apple is not None, True, "arena.apple is not None  # trails=False", board=arena)


def check_tips_stay():
    arena = beside_its_tip("human")
    arena.orange.steer(LEFT)
    expect(crawl(arena, 1).outcome, Outcome(1, "body"), "arena.outcome", board=arena)
    for seed in range(6):
        arena = beside_its_tip("wander")
        arena.dice = Dice.seeded(seed)
        expect(crawl(arena, 1).outcome, None, 'arena.outcome  # orange="wander"', board=arena)


def check_shares_open_ground():
    expect_ground(["A....B"], 10, (2, 2))
    expect_ground(["A...B"], 10, (1, 1))
    expect_ground(["..A.B", "....."], 10, (5, 1))
    apart = [".......B", "........", "..A.....", "........", "........"]
    expect_ground(apart, 1, (4, 2))
    expect_ground(apart, 2, (12, 5))


def check_ground_goes_round():
    expect_ground(["A#..", ".#..", "##.B"], 10, (1, 5))
    expect_ground([".A#..", "..#..", "..#B.", "....."], 10, (5, 8))
    expect_ground(["A#...", ".#.#.", "...#.", "####B"], 4, (4, 4))


def check_surveyor_chooses():
    for orange, green, wanted in (
        (((5, 7), UP), ((4, 7), UP), "UP"),
        (((1, 4), UP), ((3, 5), LEFT), "RIGHT"),
        (((6, 5), RIGHT), ((8, 8), DOWN), "DOWN"),
    ):
        arena = game.start("twosnakes", seed=1, trails=True)
        arena.orange, arena.green = (Racer.stretched(Cell(*head), way, 4) for head, way in (orange, green))
        way = drivers.Surveyor().choose(drivers.Outlook(FIELD, arena.orange, arena.green, None), arena.dice)
        asked = "Surveyor().choose(Outlook(FIELD, orange, green, None), dice)"
        expect(NAMES.get(way, way), wanted, asked, board=arena)


def check_is_offered():
    for key in ("option.trails", "choice.orange.survey", "choice.green.survey"):
        expect_text(f"twosnakes.{key}")
    saved = game.start("twosnakes", seed=1, trails=True, orange="survey", green="survey").position
    arena = game.start("twosnakes", position=saved)
    kinds = [type(snake.driver) for snake in arena.snakes]
    expect(kinds, [drivers.Surveyor] * 2, "[type(snake.driver) for snake in arena.snakes]")
    expect(lengths(crawl(arena, 1)), [5, 5], "[snake.length for snake in arena.snakes]", board=arena)
