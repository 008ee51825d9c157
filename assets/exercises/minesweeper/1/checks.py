"""A preset for a small field."""

import game
from game.minesweeper import GAME
from game.workshop.checking import expect, expect_text

PRESETS = {preset.name: preset.values for preset in GAME.presets}


def field_of(name):
    expect(name in PRESETS, True, f'Preset("{name}", ...) in presets')
    plan = game.start("minesweeper", seed=1, **PRESETS[name]).plan
    return {"width": plan.size.width, "height": plan.size.height, "mines": plan.mines}


def check_the_pocket_field():
    expect(field_of("pocket"), {"width": 6, "height": 8, "mines": 7}, 'Preset("pocket", ...).values')


def check_its_button_has_words():
    expect_text("minesweeper.preset.pocket")


def check_the_other_presets_stay():
    for name, width, height, mines in (
        ("beginner", 9, 9, 10),
        ("classic", 16, 16, 40),
        ("expert", 30, 16, 99),
    ):
        expect(
            field_of(name),
            {"width": width, "height": height, "mines": mines},
            f'Preset("{name}", ...).values',
        )
