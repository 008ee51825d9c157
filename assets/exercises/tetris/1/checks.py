"""Five rows to a level, and 2000 points for four rows."""

import game
from game.engine.model import Cell
from game.tetris.pieces import Piece, Shape
from game.tetris.well import Block
from game.workshop.checking import expect


def clear(world, rows):
    """Lock an upright I that completes so many rows. Returns the points for the rows alone."""
    world.well.rows = [[None] * 10 for _ in range(20)]
    for row in world.well.rows[-rows:]:
        row[1:] = [Block(Shape.O)] * 9
    world.piece = Piece(Shape.I, Cell(-2, 16), turns=1)
    before = world.score
    world.step(["drop"])
    return world.score - before - 2


def check_level_every_five_rows():
    world = game.start("tetris", seed=1)
    for lines in range(1, 16):
        clear(world, 1)
        expect(world.level, 1 + lines // 5, f"world.level  # world.lines == {lines}", board=world)


def check_four_rows_score_2000():
    world = game.start("tetris", seed=1)
    expect(clear(world, 4), 2000, "ROW_POINTS[4]")


def check_other_rows_score_as_before():
    for rows, points in ((1, 100), (2, 300), (3, 700)):
        expect(clear(game.start("tetris", seed=1), rows), points, f"ROW_POINTS[{rows}]")
