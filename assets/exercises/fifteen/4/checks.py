"""Tiles labelled with digits, letters or Roman numerals."""

from importlib import import_module

import pygame

from game.workshop.checking import expect, expect_near, open_game

ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX XXI XXII XXIII XXIV"


def labels():
    return import_module("game.fifteen.labels")


def looks(**options):
    picture = open_game(seed=1, **options).screenshot()
    return pygame.image.tobytes(picture, "RGB")


def check_digits_and_letters():
    for number, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWX", 1):
        expect(labels().Labels().text(number), str(number), f"Labels().text({number})")
        expect(labels().Letters().text(number), letter, f"Letters().text({number})")


def check_roman_numerals():
    for number, numeral in enumerate(ROMAN.split(), 1):
        expect(labels().Roman().text(number), numeral, f"Roman().text({number})")


def check_long_labels_are_smaller():
    for kind, number, height in (
        ("Labels", 15, 0.44),
        ("Letters", 24, 0.44),
        ("Roman", 4, 0.44),
        ("Roman", 3, 0.28),
    ):
        expect_near(getattr(labels(), kind)().height(number), height, f"{kind}().height({number})")


def check_height_is_inherited():
    for kind in ("Letters", "Roman"):
        expect(issubclass(getattr(labels(), kind), labels().Labels), True, f"issubclass({kind}, Labels)")

    class Binary(labels().Labels):
        def text(self, number):
            return f"{number:b}"

    for number, height in ((3, 0.44), (4, 0.28)):
        expect_near(Binary().height(number), height, f'Binary().height({number})  # text: "{number:b}"')


def check_option_changes_the_tiles():
    pictures = [looks(labels=name) for name in ("digits", "letters", "roman")]
    expect(len(set(pictures)), 3, "len({picture(digits), picture(letters), picture(roman)})")
    expect(looks() == pictures[0], True, "picture(default) == picture(digits)")


def check_view_asks_the_labels():
    """Roman numerals that answer as the letters do must look as the letters do."""
    roman = labels().Roman
    roman.text = lambda self, number: chr(ord("A") + number - 1)
    is_alike = looks(labels="roman") == looks(labels="letters")
    expect(is_alike, True, "Roman.text = Letters.text; picture(roman) == picture(letters)")


def check_view_asks_the_height():
    labels().Roman.text = lambda self, number: str(number)
    labels().Roman.height = lambda self, number: 0.2
    is_alike = looks(labels="roman") == looks(labels="digits")
    expect(is_alike, False, "Roman.height = lambda self, number: 0.2; picture(roman) == picture(digits)")
