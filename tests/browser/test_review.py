"""A lost game, and the review that shows why."""

import pytest
from playwright.sync_api import expect

import game
from game.engine.model import Cell
from game.engine.spoken import long_name
from tests.browser.test_page import violations
from tests.browser.test_screens import SCROLLS, board_side, faults, resize

SIZES = (
    (320, 320, 112),
    (375, 553, 250),
    (320, 568, 250),
    (667, 375, 300),
    (1366, 768, 680),
    (390, 844, 370),
)
"""A window, and the least that the board must get of it."""
NUMBERS_IN_THE_LIST = """(entries) => entries.map((entry) => {
  while (entry && !/^\\d+[.]$/.test(entry.textContent)) entry = entry.previousSibling;
  return parseInt(entry?.textContent);
})"""
COLOUR_AT = """([x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data].slice(0, 3)"""
MAY_MOVE = "tools.querySelector('[data-name=hint]').getAttribute('aria-disabled') === 'false'"
GREEN, RED = [0x2C, 0x7A, 0x36], [0xC4, 0x28, 0x1C]


def won_ending():
    """A Reversi ending that black can win, with the move that throws it away."""
    for seed in range(100):
        board = game.start("reversi")
        while not board.outcome and len(board.discs) < 58:
            board = board.play(game.best_move(board, "easy", seed=seed + len(board.discs)))
        for move in board.moves() if board.turn == 0 else ():
            (note,) = game.review("reversi", [move], position=board.position)
            if note.lead < 0 < note.lead + note.loss:
                return board, note
    pytest.fail("no such ending")


def comment(player):
    return player.page.locator("#review .comment")


def tap(player, name):
    player.look()
    player.button(name).tap()


def frame_colour(player, grid, cell):
    square = grid.rect(cell)
    return player.page.evaluate(COLOUR_AT, [square.centerx, square.bottom - 1])


def test_a_lost_game_of_reversi_is_explained_and_tried_again(phone):
    board, note = won_ending()
    phone.open(f"reversi?level=hard&position={board.position}")
    grid, move = phone.view().grid, note.move
    while True:
        made = phone.snapshot()["moves"]
        phone.tap(grid.centre(Cell.named(move, 8)))
        phone.wait_until(f"s.moves > {made}")
        now = phone.wait_until(f"s.phase === 'over' || {MAY_MOVE}")
        if now["phase"] == "over":
            break
        move = game.best_move(game.start("reversi", position=now["position"]))
    expect(phone.page.locator("#result h2")).to_have_text("The computer wins")
    as_played = phone.stored("save:reversi")

    tap(phone, "review")
    expect(phone.button("turning-point")).to_have_text(f"Turning point: 1. {note.move}")
    expect(comment(phone)).to_contain_text("Blunder")
    expect(comment(phone)).to_contain_text(f"This turns a win into a loss: {note.best} wins.")
    assert phone.snapshot()["position"] == board.position
    grid = phone.view().grid
    assert [frame_colour(phone, grid, Cell.named(each, 8)) for each in (note.move, note.best)] == [RED, GREEN]
    assert violations(phone.page) == []

    count, graph = len(as_played["progress"]["moves"]), phone.button("review-graph")
    graph.tap(position={"x": graph.bounding_box()["width"] - 8, "y": 20})
    expect(graph).to_have_attribute("aria-valuetext", "The last position")
    listed = phone.page.locator("#move-list [data-made]").evaluate_all(NUMBERS_IN_THE_LIST)[1:]
    assert phone.page.locator(".marked-moves small").all_text_contents() == [f"{each} " for each in listed]
    for key, made in (("ArrowLeft", count - 1), ("Home", 0), ("ArrowRight", 1), ("ArrowDown", 0)):
        phone.keys(key)
        expect(graph).to_have_attribute("aria-valuenow", str(made + 1))
        expect(graph).to_have_attribute("aria-valuetext", f"Move {listed[made]} of {listed[-1]}")
        expect(comment(phone)).to_contain_text(f"{listed[made]}. ")
    assert phone.stored("save:reversi") == as_played

    tap(phone, "try-again")
    phone.look()
    phone.tap(phone.view().grid.centre(Cell.named(note.best, 8)))
    phone.wait_until("s.moves >= 1")
    phone.reload()
    tap(phone, "as-played")
    expect(comment(phone)).to_contain_text("Blunder")
    assert phone.stored("save:reversi") == as_played
    phone.keys("Escape")
    expect(phone.page.locator("#result h2")).to_be_visible()
    expect(phone.page.locator("#board")).to_be_focused()


def test_a_lost_game_of_minesweeper_shows_that_the_guess_was_needless_on_any_screen(phone):
    phone.open("minesweeper?seed=3&width=9&height=9&mines=10")
    grid = phone.view().grid
    phone.tap(grid.centre((4, 4)))
    board = game.start("minesweeper", position=phone.wait_until("s.moves === 1")["position"])
    phone.button("more").tap()
    expect(phone.page.locator("#dialog [data-name=scores]")).to_be_visible()
    expect(phone.page.locator("[data-name=review]")).to_have_count(0)
    phone.keys("Escape")
    phone.look()
    mine = next(square.cell for square in board.field if square.has_mine)
    phone.tap(grid.centre(mine))
    phone.wait_until("s.phase === 'over'")
    note = game.review("minesweeper", [f"open {mine.column} {mine.row}"], position=board.position)[0]

    phone.look()
    phone.taps(*[phone.middle_of("review")] * 2, apart=0.01)
    expect(comment(phone)).to_contain_text(f"2. Open {long_name(mine)}")
    expect(comment(phone)).to_contain_text(str(note.text))
    safe = board.read_move(note.best)[1].cell
    assert frame_colour(phone, phone.view().grid, safe) == GREEN
    heard = phone.page.get_by_role("gridcell", name=f"{long_name(safe)}, closed, 0%.", exact=True)
    expect(heard).to_have_count(1)

    # Russian has the longest words.
    phone.button("more").tap()
    phone.page.locator("input[name=language][value=ru]").dispatch_event("click")
    expect(phone.button("try-again")).to_have_text("Переиграть")
    phone.keys("Escape")
    expect(phone.button("review-graph")).to_be_focused()
    for width, height, least in SIZES:
        resize(phone, width, height)
        assert (faults(phone), phone.page.evaluate(SCROLLS)) == ([], False), width
        assert board_side(phone) >= least, width
        assert comment(phone).evaluate("(box) => box.scrollHeight <= box.clientHeight + 1") or height == 320
        expect(phone.button("try-again")).to_be_in_viewport(ratio=0.99)


def test_a_students_game_is_reviewed_and_tried_again_in_the_studio(student):
    student.enter("fifteen/edit?position=1+2+3+4+5+6+7+0+8")
    student.run()
    student.wait_until("s.position")
    student.keys("ArrowRight", "ArrowLeft", "ArrowLeft")
    student.button("review").press("Enter")
    expect(comment(student)).to_contain_text("1. Tile 7")
    student.button("try-again").press("Enter")
    student.wait_until("s.moves === 0")
    student.button("as-played").press("Enter")
    expect(comment(student)).to_contain_text("A wasted move")
