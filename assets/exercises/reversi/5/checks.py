"""`Minimax`, with alpha-beta pruning, as a fourth level."""

import game
from game.engine.model import Dice, Effort, finish
from game.reversi import GAME
from game.workshop.checking import expect, expect_between, expect_text

ENDING = "--OOOOO-/OOOOOOOO/OOXXXOOO/OOXOXOXO/OXXOXXOO/OOXOXO-O/OOXX-XXO/OXX-XX-O O"
WITH_A_PASS = "X--XXXXX/X-OOXXXX/XOOOOXXX/XXOXXXOX/XXOXXOOX/XXXOOOOX/XXOXOXOX/XOOOOOOO O"
FEW_BLACK = "OOOOOOOO/OOXOOOOO/OXOXOXOO/OOXOOXOO/OOOOOXOO/OOXOOOOO/OXOXXOOO/XOOOOOOO"
EQUAL = "XXXXXXXO/XOOOOOOO/XOOOXOOO/XXXXXOXX/OOOOOXXX/OOOOXXOX/OOOXOOXX/OOXXXXXX X"


def minimax_class():
    from game.reversi.ai.minimax import Minimax

    return Minimax


def check_evaluates_a_board():
    player = minimax_class()(1)
    for position, worth in (
        ("f5", -3),
        (ENDING, 37),
        (WITH_A_PASS, -31),
        (FEW_BLACK + " X", -1000),
        (FEW_BLACK + " O", 1000),
        (EQUAL, 0),
    ):
        board = game.start("reversi", position=position)
        expect(player.evaluate(board), worth, "player.evaluate(board)", board=board)


def check_looks_ahead():
    player, board = minimax_class()(1), game.start("reversi", position=ENDING)
    for depth, worth in enumerate((37, 54, 35, 44)):
        expect(player.value(board, depth), worth, f"player.value(board, {depth})", board=board)


def check_passes_and_endings():
    player, board = minimax_class()(1), game.start("reversi", position=WITH_A_PASS)
    for depth, worth in ((1, -31), (2, -44), (8, -1000)):
        expect(player.value(board, depth), worth, f"player.value(board, {depth})", board=board)
    expect(player.best_move(board), "pass", "Minimax(1).best_move(board)", board=board)


def check_chooses_by_its_depth():
    board = game.start("reversi", position=ENDING)
    for depth, move in ((1, "e7"), (2, "e7"), (3, "d8")):
        expect(
            minimax_class()(depth).best_move(board), move, f"Minimax({depth}).best_move(board)", board=board
        )


def check_prunes():
    judged = []

    class Counting(minimax_class()):
        def evaluate(self, board):
            judged.append(board)
            return super().evaluate(board)

    board = game.start("reversi", position=ENDING)
    Counting(3).value(board, 3)
    expect_between(len(judged), 1, 45, "calls(evaluate)  # player.value(board, 3)", board=board)


def check_is_a_level():
    board = game.start("reversi", position=ENDING, level="minimax")
    move = finish(GAME.search(board, Effort("minimax", Dice.seeded(1))))
    expect(move, "d8", 'choose_move(board, effort)  # effort.level == "minimax"', board=board)
    expect_text("reversi.choice.level.minimax")
    for level in ("easy", "medium", "hard"):
        game.start("reversi", level=level)
