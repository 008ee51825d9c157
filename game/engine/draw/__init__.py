"""What views are made of: sprites, motion, gestures, grids and the board widget."""

from game.engine.draw.board import BoardView
from game.engine.draw.camera import Camera
from game.engine.draw.gestures import Pointer, Stroke
from game.engine.draw.grid import Grid, GridView
from game.engine.draw.motion import Tween, lerp
from game.engine.draw.sketch import Colour, Point, Sketch, faded, lettering, mix
from game.engine.draw.sprites import forget_sprites, kept, label, outline, place, sprite
from game.engine.draw.status import Field, Plate, clock_face
from game.engine.draw.view import TickView, TurnView, View

__all__ = [
    "BoardView", "Camera", "Colour", "Field", "Grid", "GridView", "Plate", "Point", "Pointer", "Sketch",
    "Stroke", "TickView", "TurnView", "Tween", "View", "clock_face", "faded", "forget_sprites", "kept",
    "label", "lerp", "lettering", "mix", "outline", "place", "sprite",
]  # fmt: skip
