"""Only the captures that take the most men are allowed."""

import game
from game.engine.model import IllegalMove
from game.workshop.checking import expect, expect_raises


def expect_moves(position, moves):
    board = game.start("giveaway", position=position)
    expect(sorted(board.moves()), moves, "board.moves()", board=board)
    return board


def check_the_largest_capture_is_due():
    board = expect_moves("W:Wa1,h2:Bb2,d4,g3", ["a1:c3:e5"])
    expect_raises(IllegalMove, lambda: board.play("h2:f4"), 'board.play("h2:f4")', board=board)
    expect_moves("B:Wc5,c3,e5:Bd6", ["d6:b4:d2"])


def check_equal_captures_are_a_choice():
    expect_moves("W:Wa1,h2:Bb2,g3", ["a1:c3", "h2:f4"])
    expect_moves("W:Wc3,h2:Bd4,d6,f6,g3", ["c3:e5:c7", "c3:e5:g7"])


def check_steps_are_as_before():
    expect_moves("W:Wa1,e3:Bh8", ["a1-b2", "e3-d4", "e3-f4"])
    expect(len(game.start("giveaway").moves()), 7, "len(Board.opening().moves())")


def check_the_computer_obeys():
    for position in ("W:Wa1,h2:Bb2,d4,g3", "B:Wc5,c3,e5:Bd6"):
        board = game.start("giveaway", position=position)
        for level in ("easy", "medium", "hard"):
            expect(
                game.best_move(board, level).count(":"),
                2,
                f'game.best_move(board, "{level}").count(":")',
                board=board,
            )
