"""`Board.longest`, and its figure on the name plates."""

import game
from game.gomoku.rules import Sign
from game.workshop.checking import expect, open_game


def expect_longest(moves, crosses, noughts):
    board = game.start("gomoku", position=moves or None)
    expect(board.longest(Sign.CROSS), crosses, "board.longest(Sign.CROSS)", board=board)
    expect(board.longest(Sign.NOUGHT), noughts, "board.longest(Sign.NOUGHT)", board=board)


def check_no_marks_give_zero():
    expect_longest("", 0, 0)
    expect_longest("g7", 1, 0)


def check_every_direction_counts():
    expect_longest("a1 m12 b1 m13 c1", 3, 2)
    expect_longest("c3 k3 d4 j4 e5 i5 a9 h6", 3, 4)


def check_a_chain_is_unbroken():
    expect_longest("c7 a1 d7 a3 f7 a5 g7", 2, 1)
    expect_longest("c7 e7 d7 a1 f7 a2 g7 m1 h7", 3, 2)


def check_the_plates_show_it():
    opened = open_game(position="a1 m12 b1 m13 c1", opponent="human")
    expect(opened.reading("side0"), "X 3", "speech.figure(0)", board=opened)
    expect(opened.reading("side1"), "O 2", "speech.figure(1)", board=opened)
