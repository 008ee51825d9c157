"""A bonus for leaving the well empty."""

import game
from game.engine.model import Cell
from game.tetris.pieces import Piece, Shape
from game.tetris.well import Block, Well
from game.workshop.checking import expect

FLAT = Piece(Shape.I, Cell(0, 18))
"""It fills the first four cells of the bottom row."""
UPRIGHT = Piece(Shape.I, Cell(-2, 16), turns=1)
"""It fills the lowest four cells of the first column."""


def after_locking(piece, pile):
    world = game.start("tetris", seed=1)
    rows = [[Block(Shape.O) if mark == "#" else None for mark in row] for row in pile.split()]
    world.well.rows[-len(rows) :] = rows
    world.piece = piece
    world.step(["drop"])
    return world


def check_new_well_is_empty():
    expect(Well().is_empty, True, "Well().is_empty")


def check_one_block_is_noticed():
    for column, row in Cell.every(10, 20):
        well = Well()
        well.rows[row][column] = Block(Shape.T)
        expect(well.is_empty, False, f"well.rows[{row}][{column}] = Block(Shape.T); well.is_empty")


def check_emptying_earns_3000():
    world = after_locking(FLAT, "....######")
    expect(world.score, 2 + 100 + 3000, "world.score  # 2 + 100 + 3000", board=world)
    world = after_locking(UPRIGHT, ".######### " * 4)
    expect(world.score, 2 + 1500 + 3000, "world.score  # 2 + 1500 + 3000", board=world)


def check_no_bonus_if_blocks_remain():
    world = after_locking(FLAT, ".........# ....######")
    expect(world.score, 2 + 100, "world.score  # 2 + 100", board=world)


def check_no_bonus_for_waiting():
    for world in (game.start("tetris", seed=1), after_locking(FLAT, "....######")):
        before = world.score
        for _ in range(10):
            world.step()
        expect(world.score, before, "world.step(); world.score", board=world)
