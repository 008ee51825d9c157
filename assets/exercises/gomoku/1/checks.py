"""Five cells have a colour of their own."""

from pygame import Color

from game.engine.model import Cell
from game.workshop.checking import expect, open_game

STARS = ["d4", "j4", "g7", "d10", "j10"]


def coloured(opened):
    """The names of the cells that are not the colour of paper."""
    view, picture = opened.match.view, opened.screenshot()
    return [
        cell.name
        for cell in Cell.every(13, 13)
        if picture.get_at(view.grid.rect(cell).center) != Color(view.palette.surface)
    ]


def check_the_centre_is_coloured():
    opened = open_game()
    expect("g7" in coloured(opened), True, "cell_colour(g7) != palette.surface", board=opened)


def check_the_other_four_are_coloured():
    opened = open_game()
    found = coloured(opened)
    for name in ("d4", "j4", "d10", "j10"):
        expect(name in found, True, f"cell_colour({name}) != palette.surface", board=opened)


def check_the_rest_is_paper():
    opened = open_game()
    others = [name for name in coloured(opened) if name not in STARS]
    expect(others, [], "cell_colour(cell) != palette.surface", board=opened)
