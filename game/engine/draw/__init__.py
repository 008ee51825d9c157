"""What views are made of: sprites, motion, the camera and the board widget."""

from game.engine.draw.board import BoardView, draw_cursor
from game.engine.draw.camera import Camera
from game.engine.draw.canvas import draw_shape, retouched, still
from game.engine.draw.display import Display
from game.engine.draw.motion import Tween, lerp
from game.engine.draw.sketch import Colour, Point, Sketch, faded, lettering, mix
from game.engine.draw.sparks import Sparks
from game.engine.draw.sprites import forget_sprites, kept, label, outline, place, sprite
from game.engine.draw.view import TickView, TurnView, View
from game.engine.input import Grid, Stroke

__all__ = [
    "BoardView", "Camera", "Colour", "Display", "Grid", "Point", "Sketch", "Sparks", "Stroke", "TickView",
    "TurnView", "Tween", "View", "draw_cursor", "draw_shape", "faded", "forget_sprites", "kept", "label",
    "lerp", "lettering", "mix", "outline", "place", "retouched", "sprite", "still",
]  # fmt: skip
