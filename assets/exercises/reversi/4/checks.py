"""`Board.stable_cells`, and a mark on each."""

import game
from game.engine.model import Cell
from game.reversi.rules import CELLS, Board, Colour, Disc
from game.workshop.checking import expect, expect_not, open_game


def drawn(rows):
    """Rows from the top. Those left out are empty."""
    letters = zip(CELLS, rows.replace("/", ""), strict=False)
    return Board({cell: Disc(Colour(letter)) for cell, letter in letters if letter != "-"})


def expect_stable(board, names):
    found = sorted(cell.name for cell in board.stable_cells())
    expect(found, sorted(names.split()), "board.stable_cells()", board=board)


def check_corners_are_stable():
    expect_stable(game.start("reversi"), "")
    expect_stable(drawn("X--OO--O/--------/--------/---OX---/---XO---"), "a1 h1")


def check_stability_spreads():
    expect_stable(drawn("XXX-OOOO/XX----OO/X------O"), "a1 b1 c1 a2 b2 a3 e1 f1 g1 h1 g2 h2 h3")
    expect_stable(drawn("XX------/XX------"), "a1 b1 a2")
    expect_stable(drawn("--------/" * 6 + "-------O/--OOOOOO"), "c8 d8 e8 f8 g8 h8 h7")


def check_the_other_colour_is_no_shelter():
    expect_stable(drawn("XXOO----/O-------"), "a1 b1")


def check_a_full_line_is_safe():
    expect_stable(drawn("XOXOOXOX/---XO---"), "a1 b1 c1 d1 e1 f1 g1 h1")
    expect_stable(drawn("XXOOXXOO/OOXXOOXX/" * 4), " ".join(cell.name for cell in CELLS))


def check_stable_discs_are_marked():
    opened = open_game(drawn("XX--XX-O/--------/--------/---OX--O/---XO---"))
    b1, e1, f1, h1, h4 = (opened.pixels_of(Cell.named(name, 8)) for name in ("b1", "e1", "f1", "h1", "h4"))
    expect_not(b1, e1, "pixels(b1) != pixels(e1)", board=opened)
    expect_not(h1, h4, "pixels(h1) != pixels(h4)", board=opened)
    expect(e1, f1, "pixels(e1) == pixels(f1)", board=opened)
