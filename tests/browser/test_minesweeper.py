import re

from playwright.sync_api import expect

import game
from game.engine.model import Cell

FIELD = "ooooo/ooooo/ooo*./ooo../*...*"


def test_a_dealt_field_is_won_with_the_mouse(player):
    player.open("minesweeper?seed=3&width=9&height=9&mines=10")
    grid = player.view().grid
    player.click(grid.centre((4, 4)))
    state = game.start("minesweeper", position=player.wait_until("s.moves === 1")["position"])
    player.click(grid.centre(next(square.cell for square in state.field if square.has_mine)), button="right")
    assert player.wait_until("s.moves === 2")["position"].count("F") == 1
    grid = player.view().grid
    while state.outcome is None:
        move = game.best_move(state)
        player.click(grid.centre(state.read_move(move)[1].cell))
        state = state.play(move)
    assert player.wait_until("s.phase === 'over'")["position"] == state.position
    assert state.position.count("F") == 10


def test_a_long_touch_flags_a_mine(phone):
    phone.open(f"minesweeper?position={FIELD}")
    phone.touch("touchStart", [phone.view().grid.centre(Cell(3, 2))])
    phone.look()
    phone.touch("touchEnd")
    assert phone.wait_until("s.moves === 1")["position"] == FIELD.replace("*", "F", 1)


def test_the_largest_field_is_dealt_from_the_keyboard_and_survives_a_reload(phone):
    phone.open("minesweeper?seed=1&width=50&height=50&mines=625")
    phone.keys("Enter", "Enter")
    position = phone.wait_until("s.moves === 1")["position"]
    native = game.start("minesweeper", seed=1, width=50, height=50, mines=625)
    assert position == native.play("open 25 25").position
    phone.reload()
    assert phone.snapshot()["position"] == position


def test_a_lost_field_is_timed_to_the_click_and_comes_back_ranked_apart(player):
    link = "minesweeper?seed=3&width=9&height=9&mines=10"
    state = game.start("minesweeper", seed=3, width=9, height=9, mines=10).play("open 4 4")
    player.open(link)
    player.page.evaluate("window.ups = []; addEventListener('pointerup', (up) => ups.push(up.timeStamp))")
    grid = player.view().grid
    player.click(grid.centre((4, 4)))
    player.wait_until("s.moves === 1")
    player.click(grid.centre(next(square.cell for square in state.field if square.has_mine)))
    solved, total = state.three_bv
    figures = player.page.locator("#result .figures")
    expect(figures).to_contain_text(re.compile(rf"^0:\d\d\.\d\d · 3BV\s{solved}/{total} · 3BV/s\s\d"))
    first, last = player.page.evaluate("ups")
    # A frame of over a second is cut short, so a stalled machine can only lose time.
    assert sum(player.stored("save:minesweeper")["progress"]["seconds"]) <= (last - first) / 1000 + 0.002

    player.button("restart").click()
    player.wait_until("s.moves === 0")
    player.keys("Enter", "Enter")
    assert player.wait_until("s.moves === 1")["position"] == state.position
    player.button("more").click()
    player.button("restart").click()
    player.wait_until("s.moves === 0")
    assert player.stored("save:minesweeper")["round"]["assisted"]

    player.button("new").click()
    player.wait_until("s.position.startsWith('new')")
    assert not player.stored("save:minesweeper")["round"]["assisted"]
    player.open(link)
    expect(player.page.locator("#headline")).to_contain_text("ranked apart")
    assert player.stored("save:minesweeper")["round"]["assisted"]
