"""The picture on the menu: a close view of a piece on its way down to a pile."""

from game.engine.model import Cell
from game.engine.play.ticks import TickMatch
from game.tetris.pieces import Piece, Shape
from game.tetris.rules import Round
from game.tetris.view import TetrisView
from game.tetris.well import Block

POSE = "I......... IJ.......L IJJJ...LLL IOOZZ.IIII TOOSZZ.JJJ TTLSSOOZ.J"
"""The pile on the menu card, row by row."""


def pose(match: TickMatch[Round], view: TetrisView) -> None:
    pile = [[None if mark == "." else Block(Shape[mark]) for mark in row] for row in POSE.split()]
    match.world.well.rows[-len(pile) :] = pile
    match.world.piece = Piece(Shape.S, Cell(4, 10), turns=1)
    match.world.held, match.world.lines = Shape.T, 26
    view.rows_in_view, view.label_height = 11, 0
    view.fit(view.display)
