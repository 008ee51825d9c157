"""`Minefield.clicks_left`, and its reading."""

import game
from game.workshop.checking import expect, expect_text, open_game

TWO_REGIONS = "S..*.../...*.../...*.../...*.../...*..."
LONELY_NUMBERS = ".*.../**.../...../...../....S"


def expect_clicks(position, clicks, *moves):
    board = game.start("minesweeper", position=position)
    for move in moves:
        board = board.play(move)
    expect(
        board.field.clicks_left, clicks, "board.field.clicks_left", board=board.position.replace("/", "\n")
    )


def check_a_region_is_one_click():
    expect_clicks("*..../...../...../...../....S", 1)
    expect_clicks(TWO_REGIONS, 2)


def check_regions_join_at_corners():
    expect_clicks("S..*./...../...../*..../.....", 3)


def check_lonely_numbers_count():
    expect_clicks(LONELY_NUMBERS, 2)
    expect_clicks("*.*.*/...../*.*../...../....S", 7)


def check_open_squares_cost_nothing():
    expect_clicks(TWO_REGIONS, 1, "open 0 0")
    expect_clicks(TWO_REGIONS, 1, "open 0 0", "open 4 2")
    expect_clicks(LONELY_NUMBERS, 1, "open 4 4", "flag 0 0")
    expect_clicks(LONELY_NUMBERS, 0, "open 4 4", "open 0 0")


def check_the_status_shows_it():
    opened = open_game(position=TWO_REGIONS)
    opened.play("open 0 0")
    expect(
        opened.reading("clicks"), 1, 'speech.readings()["clicks"]  # "clicks" in GAME.status', board=opened
    )
    expect(opened.reading("mines"), 5, 'speech.readings()["mines"]', board=opened)
    expect_text("minesweeper.status.clicks")
