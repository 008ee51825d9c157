"""A whole game of each kind through the accessibility tree alone, and what a sighted player keeps."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.listener import Listener
from tests.browser.test_page import violations

ENDED = r"You win|The computer wins|A draw|Winner: |Victory|Boom"
MY_TURN = rf"Your move\.|You must capture|{ENDED}"
# The page's clocks run fast, so that nobody waits out the pause before each of the computer's replies.
HURRY = """{
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (act) => request((time) => act(time * 12));
}"""


@pytest.fixture
def listener(new_player):
    made = new_player(kind=Listener, reduced_motion="reduce", viewport={"width": 640, "height": 480})
    made.page.add_init_script(HURRY)
    return made


def play_out(listener, choose):
    """Ask for the legal moves and type one, to the end. Returns all that was heard of the moves."""
    listener.field().focus()
    heard = ""
    while not re.search(ENDED, heard):
        legal = re.search(r"moves?: (.*)", listener.type("moves", r"\d+ moves?:"))[1].split(", ")
        heard += " " + listener.type(choose(legal), MY_TURN)
    return heard


def play_fifteen(listener):
    listener.enter("fifteen?position=1+2+3+4+0+6+7+5+8", "a1, tile 1")
    listener.keys("Tab", "ArrowDown", "Control+End", "ArrowLeft")
    assert listener.focused() == ("gridcell", "b3, tile 5.")
    listener.keys("Space")
    assert listener.hear("Tile") == "Tile 5 moved. The gap is in row 3, column 2."
    listener.keys("Tab")
    assert listener.type("row 3", "c3") == "a3, tile 7, in its place. b3, the gap. c3, tile 8."
    assert "Every tile is in its place" in listener.type("8", "Victory")


def play_reversi(listener):
    listener.enter("reversi?level=easy&timed=0&seed=1", "d4, white disc")
    assert listener.page.get_by_role("row").count() == 8
    listener.keys("ArrowRight")
    assert listener.focused() == ("gridcell", "f5: flips 1 disc")
    listener.keys("Home")
    assert listener.focused() == ("gridcell", "a5, empty.")
    listener.keys("Enter", "Enter")
    assert listener.hear("nothing.*nothing").count("would flip nothing") == 2
    listener.keys("End", "ArrowLeft", "ArrowLeft", "Enter")
    assert re.fullmatch(r"Black: f5, 1 disc flipped: e5\..* White: .* Your move\.", listener.hear(MY_TURN))
    listener.keys("Tab")
    assert listener.focused() == ("textbox", "Type a move, or help")
    listener.type("score", "To move: Black")
    assert violations(listener.page) == []
    heard = play_out(listener, min)
    discs = sum(map(int, re.findall(r"Black (\d+), White (\d+)", heard)[-1]))
    assert heard.count("flipped") == discs - 6
    assert listener.page.get_by_role("gridcell", name="disc").count() == discs


def play_gomoku(listener):
    listener.enter("gomoku?level=easy&seed=1", "m13, empty")
    listener.cell("g7").dispatch_event("click")
    assert re.fullmatch(r"Crosses: g7\. Noughts: \w+\. Your move\.", listener.hear(MY_TURN))
    heard = ""
    while not re.search(ENDED, heard):
        listener.cell(r"\w+, empty").last.evaluate("(cell) => cell.click()")
        heard = listener.hear(MY_TURN)
    assert "five in a row" in heard


def play_giveaway(listener):
    listener.enter("giveaway?level=easy&seed=1", "c3, white man")
    listener.cell("c3").focus()
    listener.keys("Enter", "ArrowUp", "ArrowRight")
    assert listener.focused() == ("gridcell", "d4, empty, can be played.")
    listener.hear("c3 is picked")
    listener.keys("Enter")
    assert "White: c3-d4. Black: " in listener.hear(f"Black: .*({MY_TURN})")
    assert "Taken: " in play_out(listener, min)


def play_minesweeper(listener):
    listener.enter("minesweeper?width=6&height=6&mines=5&seed=1", "d4, start here")
    listener.keys("ArrowUp", "ArrowDown", "Enter")
    heard = listener.hear("squares opened")
    listener.field().focus()
    while not re.search(ENDED, heard):
        safe = re.search(r"That is: (.*)\.", listener.type("hint", "That is"))[1]
        heard = listener.type(safe, r"\w\d, ")
    assert "Every safe square is open" in heard
    assert listener.page.get_by_role("gridcell", name="flag").count() == 5


def play_battleship(listener):
    listener.enter("battleship?level=hard&extra_shot=1&seed=1", "A1, not yet shot")
    assert (
        listener.page.get_by_role("grid", name="Your field").get_by_role("gridcell", name="ship").count()
        == 20
    )
    listener.keys("Tab")
    assert listener.focused()[1].startswith("A1, ")
    listener.keys("Tab")
    assert listener.type("shuffle", "deck").count("a ship of") == 10
    assert violations(listener.page) == []
    heard = ""
    while not re.search(ENDED, heard):
        listener.cell(r"\w+, not yet shot").first.dispatch_event("click")
        heard = listener.hear(rf"(You: \w+, (hit|sunk)|Computer: \w+, miss)\.$|{ENDED}")
    assert re.search("last ship is sunk|whole enemy fleet", heard)


def test_a_whole_game_of_each_is_played_through_the_accessibility_tree(listener):
    for play in (play_fifteen, play_reversi, play_gomoku, play_giveaway, play_minesweeper, play_battleship):
        play(listener)
    listener.visit("jigsaw")
    listener.page.get_by_role("application", name="Jigsaw").wait_for()
    assert listener.page.get_by_role("grid").count() == listener.field().count() == 0


def test_a_pointer_goes_through_the_grid_and_no_keyboard_comes_up_unasked(new_player):
    phone = new_player(kind=Listener, **PHONE)
    page, board = phone.page, phone.page.locator("#board")
    phone.enter("minesweeper?position=ooooo/ooooo/ooooo/ooooo/.*..*&flag_mode=1", "a5, closed")
    # A press that counted twice would take its own flag off again.
    phone.cell("a5").tap()
    phone.cell("b5").click()
    phone.cell("c5").click(button="right")
    assert phone.hear("c5") == "a5, flag. b5, flag. c5, flag."
    expect(board).to_be_focused()
    # As a screen reader presses: the whole run of events, with no pointer behind them.
    for event in ("pointerdown", "mousedown", "pointerup", "mouseup", "click"):
        phone.cell("d5").dispatch_event(event, {"detail": 1})
    assert phone.hear("d5") == "d5, flag."

    place = board.bounding_box()
    phone.button("more").click()
    phone.button("type-move").click()
    assert phone.type("row 5", "e5").endswith("a5 to d5, flag. e5, closed.")
    expect(phone.field()).to_be_focused()
    expect(page.locator("#answer")).to_be_in_viewport(ratio=1)
    assert board.bounding_box() == place
    phone.keys("ArrowUp")
    expect(phone.field()).to_have_value("row 5")
    phone.keys("Escape", "F3")
    expect(board).to_be_focused()
    expect(page.get_by_role("grid")).to_have_count(0)
    phone.keys("F3", "F1")
    expect(page.get_by_role("dialog")).to_contain_text("chord d5")
    phone.keys("Escape")
    phone.button("more").click()
    page.get_by_label("Русский").click()
    phone.keys("Escape")
    phone.cell("e5, закрыта").wait_for()


def test_a_students_game_has_the_grid_and_the_field_too(student):
    student.enter("battleship/edit")
    student.run()
    student.page.get_by_role("gridcell", name="C3, not yet shot").dispatch_event("click")
    field = student.page.get_by_role("textbox", name="Type a move")
    field.fill("cell c3")
    field.press("Enter")
    expect(student.page.locator("#answer")).to_have_text(re.compile("C3, (miss|hit|sunk)"))
