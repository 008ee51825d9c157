"""The very shortest way, by IDA*."""

from importlib import import_module
from inspect import isgenerator

import game
from game import catalog
from game.engine.model import Dice, Effort, finish
from game.workshop.checking import expect, expect_at_least, expect_not, slow

SOLVED = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0"
ONE_AWAY = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15"
EIGHT_AWAY = "1 2 3 4 5 6 7 8 9 11 0 14 13 10 15 12"
FOURTEEN_AWAY = "1 7 2 3 5 6 8 4 9 10 11 12 13 14 15 0"
TWENTY_AWAY = "2 6 0 4 1 7 3 11 14 9 8 10 5 13 15 12"


def shortest():
    return import_module("game.fifteen.shortest")


def board_of(position):
    return game.start("fifteen", position=position)


def search(board, limit):
    steps = shortest().shortest_way(board, limit)
    expect(isgenerator(steps), True, "inspect.isgenerator(shortest_way(board, limit))")
    return steps


def expect_way(position, length, limit=20):
    board = end = board_of(position)
    way, asked = finish(search(board, limit)), f"finish(shortest_way(board, {limit}))"
    expect_not(way, None, asked, board=board)
    expect(len(way), length, f"len({asked})", board=board)
    for move in way:
        end = end.play(move)
    expect(end.numbers, (*range(1, board.size**2), 0), f"board.numbers  # {' '.join(way)}", board=end)


def check_distance():
    for position, steps in ((SOLVED, 0), (ONE_AWAY, 1), (TWENTY_AWAY, 18), ("2 4 3 5 6 8 1 7 0", 10)):
        board = board_of(position)
        expect(shortest().distance(board), steps, "distance(board)", board=board)


@slow
def check_short_ways():
    for position, length in ((SOLVED, 0), (ONE_AWAY, 1), (EIGHT_AWAY, 8), ("2 6 4 1 5 3 7 8 0", 12)):
        expect_way(position, length)


@slow
def check_long_ways():
    expect_way(FOURTEEN_AWAY, 14)
    expect_way(TWENTY_AWAY, 20)


@slow
def check_limit_is_kept():
    expect_way(EIGHT_AWAY, 8, limit=8)
    for position, limit in ((EIGHT_AWAY, 7), ("2 1 3 4 5 6 7 8 0", 10)):
        board = board_of(position)
        expect(finish(search(board, limit)), None, f"finish(shortest_way(board, {limit}))", board=board)


@slow
def check_search_yields():
    pauses = sum(1 for _ in search(board_of(FOURTEEN_AWAY), 20))
    expect_at_least(pauses, 10, "len(list(shortest_way(board, 20)))")


@slow
def check_hint_tells_the_count():
    def hint_for(position):
        return finish(catalog.load("fifteen").hint(board_of(position), Effort("hard", Dice.seeded(0))))

    near = hint_for(EIGHT_AWAY)
    expect(near.text.key, "fifteen.shortest", "hint.text.key", board=board_of(EIGHT_AWAY))
    expect(str(near.text.values.get("moves")), "8", 'hint.text.values["moves"]', board=board_of(EIGHT_AWAY))
    expect_way(board_of(EIGHT_AWAY).play(near.move).position, 7)
    far = "0 8 7 6 5 4 3 2 1"
    expect(hint_for(far).text.key, "fifteen.hint", "hint.text.key", board=board_of(far))
