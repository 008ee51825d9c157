"""`CaptureBoard`, on which pairs are captured."""

import game
from game.engine.model import Cell
from game.workshop.checking import expect, expect_text, open_game, slow


def drawn(crosses, noughts, mover, pairs="0 0"):
    signs = dict.fromkeys(crosses.split(), "X") | dict.fromkeys(noughts.split(), "O")
    letters = "".join(signs.get(cell.name, "-") for cell in Cell.every(13, 13))
    return game.start("gomoku", captures=True, position=f"{letters} {mover} {pairs}")


def after(moves, *, captures=True):
    board = game.start("gomoku", captures=captures)
    for move in moves.split():
        board = board.play(move)
    return board


def cells_of(board, letter):
    return sorted(mark.cell.name for mark in board.marks if mark.sign.value == letter)


def check_a_pair_is_captured():
    from game.gomoku.capture import CaptureBoard

    expect(type(after("g7")), CaptureBoard, "type(GAME.deal(deal))")
    expect_text("gomoku.option.captures")
    for moves in ("d7 e7 a1 f7 g7", "g7 e7 a1 f7 d7", "g4 g5 a1 g6 g7", "j10 i9 a1 h8 g7", "j4 i5 a1 h6 g7"):
        board = after(moves)
        expect(cells_of(board, "O"), [], f"noughts  # {moves}", board=board)
        expect(tuple(board.pairs), (1, 0), "board.pairs", board=board)
    board = after("f7 e7 g7 h4 h5 a1 h6 h7")
    expect((cells_of(board, "X"), tuple(board.pairs)), ([], (0, 2)), "crosses, board.pairs", board=board)


def check_nothing_else_is_captured():
    for moves in ("e7 f7 g7", "c7 d7 a1 e7 a3 f7 g7", "d7 e7 g7 f7 a1", "m1 a7 m3 b7 c7"):
        board = after(moves)
        expect(len(board.marks), len(moves.split()), f"len(board.marks)  # {moves}", board=board)
    board = after("d7 e7 a1 f7 g7", captures=False)
    expect(len(board.marks), 5, "len(board.marks)  # captures=False", board=board)


def check_the_position_keeps_the_pairs():
    board = after("d7 e7 a1 f7 g7 e7")
    expect(board.position[169:], " X 1 0", "board.position[169:]", board=board)
    again = game.start("gomoku", captures=True, position=board.position)
    expect((again.marks, tuple(again.pairs)), (board.marks, (1, 0)), "again.marks, again.pairs", board=board)


def check_five_pairs_or_five_in_a_row_win():
    board = drawn("e7 f7", "d7", "O", "4 4")
    expect(board.outcome, None, "board.outcome", board=board)
    for ended, result in (
        (board.play("g7"), (1, "pairs")),
        (drawn("d7 g4", "e7 f7 g5 g6", "X", "4 3").play("g7"), (0, "pairs")),
        (after("a1 m1 a2 m3 a3 m5 a4 m7 a5"), (0, "five")),
    ):
        expect(
            ended.outcome and (ended.outcome.winner, ended.outcome.reason),
            result,
            "board.outcome",
            board=ended,
        )
    expect_text("gomoku.result.pairs")


def check_the_plates_show_the_pairs():
    opened = open_game(after("d7 e7 a1 f7 g7"), captures=True, opponent="human")
    expect(opened.reading("side0"), "X 1", "speech.figure(0)", board=opened)
    expect(opened.reading("side1"), "O 0", "speech.figure(1)", board=opened)


@slow
def check_the_computer_wins_blocks_and_captures():
    for board, level, move in (
        (drawn("a1 a2 a3 a4 j7 k7", "i7", "O", "2 0"), "easy", "a5"),
        (drawn("a1 a2 a3 a4 j7 k7", "i7 m1 m3 m5 m13", "O", "4 4"), "medium", "l7"),
        (drawn("e7 f7", "d7 m1 m2", "O", "0 1"), "hard", "g7"),
    ):
        expect(
            game.best_move(board, level),
            move,
            f'game.best_move(board, "{level}")  # board.pairs == {board.pairs}',
            board=board,
        )
