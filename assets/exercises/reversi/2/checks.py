"""The easy level takes corners, and keeps away from empty ones."""

import game
from game.workshop.checking import expect_in


def expect_move(position, *wanted):
    board = game.start("reversi", position=position)
    for seed in range(4):
        expect_in(game.best_move(board, "easy", seed), wanted, "greedy_move(board, dice)", board=board)


def check_takes_the_best_corner():
    expect_move("------O-/-O---O--/-XXXOO--/--XOO---/--OOX-O-/-XOOXO--/X---OXOO/------X- X", "h8")


def check_avoids_risky_cells():
    expect_move("--------/--------/--O-----/--OXX---/-XXXX---/-----X--/--------/-------- O", "f4")
    position = "--------/--X-----/---X----/--XOX---/--XOO---/-X------/--------/-------- O"
    expect_move(position, "d2", "b3", "e3", "f3", "b4", "f4", "b5")


def check_a_taken_corner_is_no_risk():
    expect_move("--------/--------/---X----/XXXXX---/-OXXX---/OOOOX---/OOXX----/O------- X", "b8")


def check_moves_when_all_is_risky():
    expect_move("-OOO-XOO/-OOOXOOO/OOOXOXOO/OOXOOXOO/OXOOOXOO/OOXOOOOO/O-XXXOOO/--XXXOOO X", "a2")
