"""An easy deal, made by playing backwards from the solved board."""

import game
from game.engine.model import Dice
from game.fifteen.rules import Board
from game.workshop.checking import expect, expect_at_least, expect_at_most, expect_between


def steps_from_home(board):
    """No solution is shorter than this. Up to five moves from the end, it is the shortest."""
    pairs = ((board.cell_of(tile), tile.home(board.size)) for tile in board.tiles)
    return sum(abs(cell.column - home.column) + abs(cell.row - home.row) for cell, home in pairs)


def scrambled(size, seed, moves):
    return Board.scrambled(size, Dice.seeded(seed), moves)


def check_one_move_from_solved():
    for size in (3, 4, 5):
        board = scrambled(size, 1, 1)
        expect(board.size, size, f"Board.scrambled({size}, dice, 1).size", board=board)
        endings = [board.play(move).outcome for move in board.moves()]
        is_near = any(ending and ending.reason == "solved" for ending in endings)
        expect(is_near, True, "any(board.play(move).outcome for move in board.moves())", board=board)


def check_no_move_is_taken_back():
    for seed in range(12):
        for moves in (2, 3, 5):
            board = scrambled(4, seed, moves)
            expect(
                steps_from_home(board),
                moves,
                f"moves_to_solve(Board.scrambled(4, dice, {moves}))",
                board=board,
            )


def check_dice_decide():
    boards = [scrambled(4, seed, 20).position for seed in range(10)]
    expect(scrambled(4, 0, 20).position, boards[0], "Board.scrambled(4, Dice.seeded(0), 20).position")
    expect_at_least(len(set(boards)), 8, "len({Board.scrambled(4, Dice.seeded(n), 20) for n in range(10)})")


def check_easy_deal_is_twenty_moves():
    for size in (3, 4, 5):
        board = game.start("fifteen", seed=size, size=size, deal="easy")
        expect(board.position, scrambled(size, size, 20).position, f"position  # deal='easy', size={size}")
        expect(board.is_solvable, True, "board.is_solvable", board=board)
        expect_at_most(steps_from_home(board), 20, "moves_to_solve(board)", board=board)


def check_other_deals_are_unchanged():
    expect(
        game.start("fifteen", seed=1).position, "7 12 2 15 4 6 14 9 3 1 13 10 0 8 11 5", "position  # seed=1"
    )
    solvable = sum(game.start("fifteen", seed=seed, deal="any").is_solvable for seed in range(20))
    expect_between(solvable, 3, 17, "sum(board.is_solvable for board in boards)  # 20 × deal='any'")
