"""`Torus` and `KnightSize`: other neighbours, in the same game."""

import game
from game.engine.model import Cell
from game.minesweeper import plan
from game.workshop.checking import expect, expect_text

LEAPS = {(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)}
STEPS = {(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)} - {(0, 0)}


def around(kind, cell, width, height):
    cells = [(cell.column + x, cell.row + y) for x, y in (LEAPS if kind == "knight" else STEPS)]
    if kind == "torus":
        return sorted((x % width, y % height) for x, y in cells)
    return sorted((x, y) for x, y in cells if 0 <= x < width and 0 <= y < height)


def expect_around(shape, kind):
    expect(issubclass(shape, plan.Size), True, f"issubclass({shape.__name__}, Size)")
    for cell in (Cell(3, 2), Cell(0, 0), Cell(6, 4), Cell(6, 1)):
        plan.Size(7, 5).around(cell)
        found = sorted(map(tuple, shape(7, 5).around(cell)))
        expect(found, around(kind, cell, 7, 5), f"{shape.__name__}(7, 5).around({cell})")


def expect_numbers(board, kind):
    for square in board.field:
        mines = sum(board.field[Cell(*near)].has_mine for near in around(kind, square.cell, *board.plan.size))
        expect(square.number, mines, f'board.field[{square.cell}].number  # "{kind}"', board=board)


def check_a_torus_has_no_edges():
    expect_around(plan.Torus, "torus")


def check_a_knight_leaps():
    expect_around(plan.KnightSize, "knight")


def check_the_option_changes_the_numbers():
    for kind in ("usual", "torus", "knight"):
        board = game.start("minesweeper", seed=2, width=7, height=6, mines=6, neighbours=kind)
        expect_numbers(board.play("open 3 3"), kind)
        expect_text(f"minesweeper.choice.neighbours.{kind}")
    expect_text("minesweeper.option.neighbours")
    expect_numbers(game.start("minesweeper", seed=2, width=7, height=6, mines=6).play("open 3 3"), "usual")


def check_a_position_follows_the_option():
    for kind in ("torus", "knight"):
        board = game.start("minesweeper", seed=2, width=7, height=6, mines=6, neighbours=kind)
        again = game.start("minesweeper", position=board.position, neighbours=kind).play("open 3 3")
        expect_numbers(again, kind)
        expect_numbers(game.start("minesweeper", position=again.position, neighbours=kind), kind)


def check_regions_follow_the_neighbours():
    board = game.start("minesweeper", position="..*o..*../" + "..*...*../" * 4, neighbours="torus")
    board = board.play("flag 2 0").play("open 0 2")
    expect(board.position[-9:], "oo*...*oo", "board.position[-9:]", board=board)
    board = game.start("minesweeper", position="o..../..*../...../...../....*", neighbours="knight")
    board = board.play("flag 2 1").play("chord 0 0")
    expect(board.field[Cell(1, 2)].is_open, True, "board.field[Cell(1, 2)].is_open  # chord 0 0", board=board)
