"""There are only as many flags as mines."""

import game
from game.engine.model import IllegalMove
from game.workshop.checking import expect, expect_raises, expect_text


def start(top_row):
    return game.start("minesweeper", position=top_row + "/ooooo" * 4)


def flag_moves(board):
    return sorted(move for move in board.moves() if move.startswith("flag"))


def check_the_last_flag_can_be_placed():
    board = start("F.*oo")
    expect(flag_moves(board), ["flag 0 0", "flag 1 0", "flag 2 0"], "board.moves()  # flag", board=board)
    expect(board.play("flag 1 0").mines_left, 0, 'board.play("flag 1 0").mines_left', board=board)


def check_one_more_is_refused():
    board = start("Ff*oo")
    refusal = expect_raises(
        IllegalMove, lambda: board.play("flag 2 0"), 'board.play("flag 2 0")', board=board
    )
    expect_text(refusal.text.key)


def check_a_flag_can_be_moved():
    board = start("Ff*oo").play("flag 1 0").play("flag 2 0")
    expect(board.position[:5], "F.Foo", "board.position[:5]", board=board)


def check_moves_follows_the_rule():
    board = start("Ff*oo")
    expect(flag_moves(board), ["flag 0 0", "flag 1 0"], "board.moves()  # flag", board=board)
    expect("open 2 0" in board.moves(), True, '"open 2 0" in board.moves()', board=board)
