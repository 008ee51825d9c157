"""A count of the tiles at home."""

import game
from game.workshop.checking import expect, expect_in, open_game, texts


def expect_count(position, count):
    board = game.start("fifteen", position=position)
    expect(board.at_home, count, "board.at_home", board=board)


def check_tiles_at_home_are_counted():
    expect_count("1 2 3 4 5 6 11 7 13 9 0 8 10 15 14 12", 6)
    expect_count("0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15", 0)
    expect_count("2 1 3 4 5 6 7 8 9 10 11 12 0 13 15 14", 11)


def check_gap_is_not_counted():
    expect_count("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0", 15)


def check_other_sizes_are_counted():
    expect_count("1 2 3 4 0 6 7 5 8", 6)
    expect_count(" ".join(map(str, [*range(1, 24), 0, 24])), 23)


def check_count_is_shown():
    opened = open_game(position="1 2 3 4 0 6 7 5 8")
    for name in ("moves", "time", "home"):
        expect(name in opened.match.game.status, True, f"{name!r} in Fifteen.status")
    for move, count in (("2", 5), ("2", 6), ("5", 7)):
        opened.play(move)
        reading = opened.last("status")["readings"].get("home")
        expect_in(reading, (count, str(count)), 'speech.readings()["home"]', board=opened)


def check_count_has_a_name():
    is_named = any(texts(language).get("status.home") for language in ("en", "ru", "zh"))
    expect(is_named, True, '"status.home" in texts.toml')
