"""`Minefield.islands`, and its reading."""

import game
from game.workshop.checking import expect, expect_text, open_game

TWO_WALLS = "*..S..*/*.....*/*.....*/*.....*/.*....*"


def expect_islands(position, islands):
    board = game.start("minesweeper", position=position)
    expect(board.field.islands, islands, "board.field.islands", board=board.position.replace("/", "\n"))


def check_squares_that_touch_are_one_island():
    expect_islands("*..../...../...../...../....S", 1)
    expect_islands("*.*oo/ooooo/ooooo/ooooo/*oo**", 3)
    expect_islands("*ooo*/*ooo*/*o*o*/*ooo*/**.**", 2)


def check_islands_join_at_corners():
    expect_islands("*.oo*/o*o*o/oo*oo/ooooo/oooo*", 2)


def check_flags_change_nothing():
    expect_islands("*F.f*/ooooo/ooooo/ooooo/Foooo", 2)


def check_a_large_field_is_counted():
    board = game.start("minesweeper", position="/".join(["*" + "." * 48 + "S", *["." * 50] * 49]))
    expect(board.field.islands, 1, "board.field.islands  # 50 × 50")


def check_the_status_shows_it():
    opened = open_game(position=TWO_WALLS)
    opened.play("open 3 0")
    expect(
        opened.reading("islands"), 2, 'speech.readings()["islands"]  # "islands" in GAME.status', board=opened
    )
    expect(opened.reading("mines"), 10, 'speech.readings()["mines"]', board=opened)
    expect_text("minesweeper.status.islands")
