"""`LosingBoard`, in which fewer discs win."""

import game
from game.reversi import rules
from game.workshop.checking import expect, expect_text

BLACK_HAS_FEWER = "OOOOOOOO/OOXOOOOO/OXOXOXOO/OOXOOXOO/OOOOOXOO/OOXOOOOO/OXOXXOOO/XOOOOOOO X"
WHITE_HAS_FEWER = "XXXXXXXX/XXOXXOOX/XOXOOOOX/XOXOOOOX/XOOOXOOX/XOXOOXOX/XOOOOOXX/XOOXXXXX O"
EQUAL = "XXXXXXXO/XOOOOOOO/XOOOXOOO/XXXXXOXX/OOOOOXXX/OOOOXXOX/OOOXOOXX/OOXXXXXX X"


def check_fewer_discs_win():
    for position, winner in ((BLACK_HAS_FEWER, 0), (WHITE_HAS_FEWER, 1)):
        board = rules.LosingBoard.from_position(position)
        expect(board.outcome and board.outcome.winner, winner, "board.outcome.winner", board=board)
        expect(board.outcome.reason, "fewer", "board.outcome.reason", board=board)
    expect_text("reversi.result.fewer")


def check_equal_counts_draw():
    board = rules.LosingBoard.from_position(EQUAL)
    expect(
        board.outcome and (board.outcome.winner, board.outcome.reason),
        (None, "equal"),
        "board.outcome",
        board=board,
    )


def check_the_option_chooses_the_board():
    expect(issubclass(rules.LosingBoard, rules.Board), True, "issubclass(LosingBoard, Board)")
    expect(type(game.start("reversi", losing=True).play("f5")), rules.LosingBoard, "type(GAME.deal(deal))")
    board = game.start("reversi", losing=True, position="f5 d6")
    expect(type(board), rules.LosingBoard, "type(GAME.read_position(position, deal))")
    expect(board.outcome, None, "board.outcome", board=board)
    expect_text("reversi.option.losing")


def check_the_computer_plays_for_fewer():
    for position, move in (
        ("XXOOOOOO/XXXOOXOX/XOOXOOXX/XXOXOXXX/XOOOXOXX/XXOOXOXX/XXXOOOX-/OOOOOOX- O", "h8"),
        ("OOOOOO--/OOOXOOOO/OOOOOOOO/OOOOXOXO/OOXXXOXO/OXXXXOXO/XXOOXXXO/XXXXXXXX X", "g1"),
    ):
        board = game.start("reversi", losing=True, position=position)
        for level in ("easy", "medium", "hard"):
            expect(game.best_move(board, level), move, f'game.best_move(board, "{level}")', board=board)


def check_the_usual_game_is_unchanged():
    board = game.start("reversi", position=BLACK_HAS_FEWER)
    expect(board.outcome.winner, 1, "board.outcome.winner", board=board)
