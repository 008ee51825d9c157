"""`Watchman`, who warns of a five that is one mark away."""

import game
from game.engine.model import Cell
from game.gomoku.rules import Sign
from game.workshop.checking import expect, open_game

OPEN_FOUR = "e7 a1 f7 c1 g7 e1 h7"


def watching(moves, sign):
    from game.gomoku.watchman import Watchman

    board = game.start("gomoku", position=moves)
    return board, Watchman(board, sign)


def expect_winning(moves, sign, names):
    board, watchman = watching(moves, sign)
    found = sorted(cell.name for cell in watchman.winning_cells())
    expect(found, names, f"Watchman(board, {sign}).winning_cells()", board=board)


def check_counts_a_run():
    board, watchman = watching("e7 h7 f7 a1 g7", Sign.CROSS)
    for name, step, length in (
        ("d7", Cell(1, 0), 3),
        ("g7", Cell(-1, 0), 2),
        ("d7", Cell(0, 1), 0),
        ("a7", Cell(-1, 0), 0),
    ):
        expect(watchman.run(Cell.named(name, 13), step), length, f"watchman.run({name}, {step})", board=board)


def check_finds_the_ends_of_a_four():
    expect_winning(OPEN_FOUR, Sign.CROSS, ["d7", "i7"])
    expect_winning(OPEN_FOUR, Sign.NOUGHT, [])


def check_finds_a_gap():
    expect_winning("a1 k3 a3 j4 a5 h6 a7 g7", Sign.NOUGHT, ["i5"])
    expect_winning("c3 m1 d4 m3 e5 m5 g7 m7 h8", Sign.CROSS, ["f6"])


def check_only_empty_cells_on_the_board():
    expect_winning("a1 m1 a2 m3 a3 m5 a4", Sign.CROSS, ["a5"])
    expect_winning("a1 a5 a2 m3 a3 m5 a4", Sign.CROSS, [])


def check_the_headline_warns():
    opened = open_game(position=OPEN_FOUR, opponent="human")
    words = opened.headline()
    expect(
        "d7" in words and "i7" in words,
        True,
        f'"d7" in headline and "i7" in headline  # {words}',
        board=opened,
    )
    opened.seat(game.start("gomoku", position=OPEN_FOUR + " g1"))
    expect(opened.match.view.speech.headline(), None, "speech.headline()", board=opened)
