"""The four first discs stand in two rows."""

import game
from game.workshop.checking import expect


def cells_of(board, letter):
    return sorted(cell.name for cell, disc in board.discs.items() if disc.colour.value == letter)


def check_white_pair():
    board = game.start("reversi")
    expect(cells_of(board, "O"), ["d4", "e4"], "board.cells_of(Colour.WHITE)", board=board)


def check_black_pair():
    board = game.start("reversi")
    expect(cells_of(board, "X"), ["d5", "e5"], "board.cells_of(Colour.BLACK)", board=board)


def check_first_moves():
    board = game.start("reversi")
    expect(sorted(board.moves()), ["c3", "d3", "e3", "f3"], "board.moves()", board=board)
