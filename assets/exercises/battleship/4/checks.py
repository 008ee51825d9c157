"""`Sonar`, which keeps its charges to itself."""

from contextlib import suppress

from game.battleship import GAME
from game.battleship.field import Field
from game.engine.model import Cell, IllegalMove
from game.workshop.checking import expect, expect_not, expect_raises, expect_text, open_game

FLEET = (
    "SSSS....../........../S.S.S.S.../........../...SSS..../"
    "........../SS.SS.SS../........../........../.......SSS"
)
FIELD = Field.from_text(FLEET)
A1, E4, E5, J1 = (Cell.named(name, 10) for name in ("a1", "e4", "e5", "j1"))


def new_sonar(charges):
    from game.battleship.sonar import Sonar

    return Sonar(charges)


def check_a_ping_counts_hidden_decks():
    sonar, hit = new_sonar(5), FIELD.shot_at(E5)
    for field, cell, decks in ((FIELD, E4, 4), (FIELD, E5, 3), (FIELD, A1, 2), (FIELD, J1, 0), (hit, E4, 3)):
        expect(
            sonar.ping(field, cell),
            decks,
            f"sonar.ping(field, {cell.name})",
            board=field.text.replace("/", "\n"),
        )
    expect(dict(sonar.echoes), {E4: 3, E5: 3, A1: 2, J1: 0}, "sonar.echoes")


def check_charges_run_out():
    sonar, other = new_sonar(2), new_sonar(3)
    for cell, charges in ((A1, 1), (E5, 0)):
        sonar.ping(FIELD, cell)
        expect(sonar.charges, charges, "sonar.charges")
    refusal = expect_raises(IllegalMove, lambda: sonar.ping(FIELD, J1), "sonar.ping(field, j1)")
    expect_text(refusal.text.key)
    expect((sonar.charges, len(sonar.echoes)), (0, 2), "sonar.charges, len(sonar.echoes)")
    expect((other.charges, len(other.echoes)), (3, 0), "other.charges, len(other.echoes)  # other = Sonar(3)")


def check_nobody_can_tamper():
    sonar = new_sonar(3)
    sonar.ping(FIELD, A1)
    expect_raises(AttributeError, lambda: setattr(sonar, "charges", 99), "sonar.charges = 99")
    with suppress(TypeError):
        sonar.echoes[J1] = 9
    expect(dict(sonar.echoes), {A1: 2}, "sonar.echoes[j1] = 9; sonar.echoes")


def check_the_toolbar_and_status_have_it():
    tools = [control.name for control in GAME.controls if control.place == "tools"]
    expect("sonar" in tools, True, 'Control("sonar", place="tools") in controls')
    expect(open_game().reading("sonar"), 3, 'speech.readings()["sonar"]  # "sonar" in GAME.status')
    expect_text("battleship.control.sonar")
    expect_text("battleship.status.sonar")


def check_a_ping_takes_the_place_of_a_shot():
    opened = open_game(position=f"{FLEET} {FLEET} 0 alternate")
    water = opened.pixels_of(E4)
    opened.press("sonar")
    opened.tap(opened.match.view.grid.centre(E4))
    expect(opened.reading("sonar"), 2, 'speech.readings()["sonar"]', board=opened)
    expect(opened.reading("shots"), 0, 'speech.readings()["shots"]', board=opened)
    expect_not(opened.pixels_of(E4), water, "pixels(e4)", board=opened)
    opened.tap(opened.match.view.grid.centre(J1))
    expect(opened.reading("shots"), 1, 'speech.readings()["shots"]', board=opened)
