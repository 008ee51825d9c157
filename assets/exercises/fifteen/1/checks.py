"""Even numbers in blue."""

import pygame

from game.workshop.checking import expect, open_game

POSITION = "1 2 3 4 6 5 8 7 10 9 12 11 14 13 0 15"
"""Only the top row is at home."""


def expect_ink(numbers, wanted):
    opened = open_game(position=POSITION)
    picture, view = opened.screenshot(), opened.match.view
    for number in numbers:
        row, column = divmod(POSITION.split().index(str(number)), 4)
        middle = pygame.Rect(0, 0, view.grid.cell_size * 0.6, view.grid.cell_size * 0.4)
        middle.center = view.grid.centre((column, row))
        pixels = {
            f"palette.{name}": pygame.mask.from_threshold(
                picture.subsurface(middle), getattr(view.palette, name), (8, 8, 8)
            ).count()
            for name in ("black", "white", "blue")
        }
        ink = max(pixels, key=pixels.get) if any(pixels.values()) else None
        expect(ink, wanted, f"ink  # tile.number == {number}", board=picture)


def check_even_numbers_are_blue():
    expect_ink((6, 8, 10, 12, 14), "palette.blue")


def check_odd_numbers_stay_black():
    expect_ink((5, 7, 9, 11, 13, 15), "palette.black")


def check_numbers_at_home_stay_white():
    expect_ink((1, 2, 3, 4), "palette.white")
