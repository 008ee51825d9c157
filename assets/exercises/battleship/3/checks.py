"""`Bosun`, who searches one colour of a chessboard."""

import game
from game.battleship import GAME, ai
from game.battleship.field import Field
from game.engine.model import Cell, Dice, Effort, finish
from game.workshop.checking import expect, expect_text

FLEET = (
    "SSSS....../........../S.S.S.S.../........../...SSS..../"
    "........../SS.SS.SS../........../........../.......SSS"
)


def is_dark(cell):
    return (cell.column + cell.row) % 2 == 0


def expect_favourites(field, wanted):
    found = sorted(cell.name for cell in finish(ai.Bosun(field.chart).favourites()))
    diagram = field.text.replace("/", "\n")
    expect(found, sorted(cell.name for cell in wanted), "Bosun(chart).favourites()", board=diagram)


def check_searches_one_colour():
    expect(issubclass(ai.Bosun, ai.Gunner), True, "issubclass(Bosun, Gunner)")
    for field in (Field.from_text(FLEET), Field.from_text(FLEET.replace("SSS", "XXX").replace("XS", "XX"))):
        expect_favourites(field, filter(is_dark, field.chart.targets))


def check_finishes_a_wounded_ship():
    field = Field.from_text(FLEET).shot_at(Cell.named("e5", 10))
    expect_favourites(field, [Cell.named(name, 10) for name in ("e4", "d5", "f5", "e6")])


def check_looks_everywhere_for_small_ships():
    field = Field.from_text(FLEET.replace("SS", "XX").replace("XS", "XX"))
    expect_favourites(field, field.chart.targets)


def check_is_a_level():
    battle = game.start("battleship", seed=1, level="bosun")
    for seed in range(8):
        cell = Cell.named(finish(GAME.search(battle, Effort("bosun", Dice.seeded(seed)))), 10)
        expect(is_dark(cell), True, f"(cell.column + cell.row) % 2 == 0  # {cell.name}")
    expect_text("battleship.choice.level.bosun")
    for level in ("easy", "medium", "hard"):
        game.start("battleship", seed=1, level=level)
