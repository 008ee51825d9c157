"""The cells at the corners of a hit are crossed out."""

from game.battleship.field import Field, Mark
from game.engine.model import Cell, IllegalMove
from game.workshop.checking import expect, expect_raises

FLEET = (
    "SSSS....../........../S.S.S.S.../........../...SSS..../"
    "........../SS.SS.SS../........../........../.......SSS"
)


def shot(*names):
    field = Field.from_text(FLEET)
    for name in names:
        field = field.shot_at(Cell.named(name, 10))
    return field


def expect_marked(field, mark, names):
    found = {cell for cell, each in field.chart.marks.items() if each is mark}
    written = sorted(cell.name if cell.is_within(10, 10) else str(cell) for cell in found)
    expect(written, sorted(names.split()), f"chart.marks  # {mark}", board=field.text.replace("/", "\n"))


def check_a_hit_crosses_its_corners():
    field = shot("e5")
    expect_marked(field, Mark.CROSSED, "d4 f4 d6 f6")
    expect_raises(IllegalMove, lambda: field.shot_at(Cell.named("d4", 10)), "field.shot_at(d4)")
    expect_marked(shot("e5", "f5"), Mark.CROSSED, "d4 e4 f4 g4 d6 e6 f6 g6")


def check_nothing_is_crossed_off_the_field():
    expect_marked(shot("a1", "j10"), Mark.CROSSED, "b2 i9")


def check_misses_stay_as_they_are():
    expect_marked(shot("i4"), Mark.CROSSED, "")
    expect_marked(shot("d4", "e5"), Mark.MISS, "d4")


def check_a_wreck_is_still_surrounded():
    field = shot("a7", "b7")
    expect_marked(field, Mark.SUNK, "a7 b7")
    expect_marked(field, Mark.CROSSED, "a6 b6 c6 c7 a8 b8 c8")
