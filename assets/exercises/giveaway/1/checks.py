"""White begins with eight men."""

import game
from game.workshop.checking import expect


def squares_of(board, letter):
    return sorted(man.square.name for man in board.men if man.colour.value == letter)


def check_white_has_two_rows():
    board = game.start("giveaway")
    wanted = ["a1", "b2", "c1", "d2", "e1", "f2", "g1", "h2"]
    expect(squares_of(board, "W"), wanted, "board.men_of(Colour.WHITE)", board=board)


def check_black_has_three_rows():
    board = game.start("giveaway")
    wanted = ["a7", "b6", "b8", "c7", "d6", "d8", "e7", "f6", "f8", "g7", "h6", "h8"]
    expect(squares_of(board, "B"), wanted, "board.men_of(Colour.BLACK)", board=board)


def check_white_moves_first():
    board = game.start("giveaway")
    wanted = ["b2-a3", "b2-c3", "d2-c3", "d2-e3", "f2-e3", "f2-g3", "h2-g3"]
    expect(sorted(board.moves()), wanted, "board.moves()", board=board)
