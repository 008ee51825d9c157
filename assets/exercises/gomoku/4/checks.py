"""`GravityBoard`, on which marks fall."""

import game
from game.engine.model import IllegalMove
from game.workshop.checking import expect, expect_not, expect_raises, expect_text, slow

BOTTOM_ROW = [f"{column}1" for column in "abcdefghijklm"]


def after(moves):
    board = game.start("gomoku", gravity=True)
    for move in moves.split():
        board = board.play(move)
    return board


def check_the_option_chooses_the_board():
    from game.gomoku.gravity import GravityBoard
    from game.gomoku.rules import Board

    expect(issubclass(GravityBoard, Board), True, "issubclass(GravityBoard, Board)")
    expect(type(after("g1")), GravityBoard, "type(GAME.deal(deal))")
    board = game.start("gomoku", gravity=True, position=after("g1").position)
    expect(type(board), GravityBoard, "type(GAME.read_position(position, deal))")
    expect_text("gomoku.option.gravity")
    expect(len(game.start("gomoku").play("g7").moves()), 168, 'len(Board().play("g7").moves())')


def check_marks_fall():
    board = after("g9 g1 a13")
    marks = sorted(f"{mark.sign.value} {mark.cell.name}" for mark in board.marks)
    expect(marks, ["O g2", "X a1", "X g1"], 'board.play("g9").play("g1").play("a13").marks', board=board)
    expect(set(board.moves()), {*BOTTOM_ROW, "a2", "g3"} - {"a1", "g1"}, "board.moves()", board=board)


def check_a_full_column_is_refused():
    board = after("a1 " * 13)
    expect(sorted(board.moves()), BOTTOM_ROW[1:], "board.moves()", board=board)
    refusal = expect_raises(IllegalMove, lambda: board.play("a5"), 'board.play("a5")', board=board)
    expect_text(refusal.text.key)


@slow
def check_the_computer_wins():
    board = after("a1 m1 a2 m2 a3 m3 a4 m4")
    for level in ("easy", "medium", "hard"):
        expect(game.best_move(board, level), "a5", f'game.best_move(board, "{level}")', board=board)


@slow
def check_the_computer_blocks():
    board = after("a1 m1 b1 m2 d1 k1 e1")
    expect(game.best_move(board, "easy"), "c1", 'game.best_move(board, "easy")', board=board)


@slow
def check_the_computer_builds_no_step():
    board = after("a1 b1 a2 c1 b2 d1 c2 a3 d2")
    expect_not(game.best_move(board, "easy"), "e1", 'game.best_move(board, "easy")', board=board)
