"""A day's deal is the same in every release. tests/page/daily.test.js pins the seeds of the days."""

from hashlib import sha256

import pytest

import game
from game import catalog
from tests.twelve import TWELVE

SEED = 900020270131


def digest(text):
    return sha256(text.encode()).hexdigest()[:16]


def start(game_id, turn=0):
    return game.start(game_id, seed=SEED, **catalog.load(game_id).daily[turn])


def test_six_games_have_a_daily_deal_with_these_options():
    declared = {game_id: catalog.load(game_id).daily for game_id in TWELVE}
    assert {game_id: daily for game_id, daily in declared.items() if daily} == {
        "fifteen": ({"size": 4},),
        "jigsaw": tuple(
            {"picture": name, "pieces": "24"} for name in ("harbour", "balloons", "reef", "winter")
        ),
        "snake": ({"field": "medium"},),
        "minesweeper": ({"width": 16, "height": 16, "mines": 40, "first": "8,8"},),
        "battleship": ({"level": "medium"},),
        "tetris": ({"level": 1, "pieces": "bag"},),
    }


@pytest.mark.parametrize("game_id", catalog.GAME_IDS)
def test_daily_options_are_written_as_the_game_reads_them(game_id):
    declared = catalog.load(game_id)
    for options in declared.daily:
        assert options.items() <= declared.read_options(options).items()


def test_the_deals_of_31_january_2027():
    assert start("fifteen").position == "2 13 7 14 12 6 11 0 10 15 1 8 5 4 9 3"
    assert digest(start("battleship").position) == "6e9b05b1c445e949"
    assert digest(start("jigsaw", turn=1).position) == "5da0a94a089f8299"
    field = start("minesweeper")
    assert field.moves() == ["open 8 8"]
    assert digest(field.play("open 8 8").position) == "34c9fd94bebbec5a"
    assert [(*rabbit.cell, rabbit.digit) for rabbit in start("snake").rabbits] == [
        (9, 3, 6),
        (8, 5, 4),
        (15, 11, 2),
    ]
    bag = start("tetris").bag
    assert "".join(bag.take().name for _ in range(13)) == "ILSZOJJZOSTIL"
