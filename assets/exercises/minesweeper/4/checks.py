"""The option `lives`: a mine costs one."""

import game
from game.engine.model import Cell
from game.workshop.checking import expect, expect_not, expect_text, open_game

FIELD = "*.*.*/ooooo/ooooo/ooooo/ooooo"


def after(*moves, **options):
    board = game.start("minesweeper", position=FIELD, **options)
    for move in moves:
        board = board.play(move)
    return board


def ending(board):
    return board.outcome and board.outcome.reason


def check_the_last_life_ends_the_game():
    board = after("open 0 0", "open 2 0")
    expect(ending(board), None, "board.outcome", board=board)
    for board in (after("open 0 0", "open 2 0", "open 4 0"), after("open 0 0", lives=1)):
        expect(ending(board), "exploded", "board.outcome.reason", board=board)
    expect_text("minesweeper.option.lives")


def check_a_new_field_has_its_lives():
    board = game.start("minesweeper", seed=1, width=9, height=9, mines=20, no_guess=False, lives=2)
    board = board.play("open 4 4")
    mines = [square.cell for square in board.field if square.has_mine]
    for (column, row), reason in zip(mines, (None, "exploded"), strict=False):
        board = board.play(f"open {column} {row}")
        expect(ending(board), reason, "board.outcome  # lives=2", board=board)


def check_a_wounded_player_can_win():
    board = after("open 0 0", "open 1 0")
    expect(ending(board), None, "board.outcome", board=board)
    board = board.play("open 3 0")
    expect(ending(board), "cleared", "board.outcome.reason", board=board)
    expect(board.position[:5], "XoFoF", "board.position[:5]", board=board)


def check_an_open_mine_counts_as_flagged():
    board = after("open 0 0")
    expect(board.mines_left, 2, "board.mines_left", board=board)
    expect(board.play("chord 0 1").position[:5], "Xo*.*", 'board.play("chord 0 1").position[:5]', board=board)


def check_the_screen_keeps_the_secret():
    opened = open_game(position=FIELD)
    mine = Cell(4, 0)
    hidden = opened.pixels_of(mine)
    opened.play("open 0 0")
    expect(opened.pixels_of(mine), hidden, "pixels(Cell(4, 0))", board=opened)
    expect(opened.reading("lives"), 2, 'speech.readings()["lives"]  # "lives" in GAME.status', board=opened)
    expect_text("minesweeper.status.lives")
    opened = open_game(position=FIELD, lives=1)
    opened.play("open 0 0")
    expect_not(opened.pixels_of(mine), hidden, "pixels(Cell(4, 0))  # lives=1", board=opened)
