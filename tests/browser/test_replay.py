"""Moves in links and pastes, and recordings to watch."""

from playwright.sync_api import expect

import game
from game.engine.model import Cell


def press_cell(player, name):
    player.look()
    player.click(player.view().grid.centre(Cell.named(name, 8)))


def test_two_people_play_by_links_and_moves_are_pasted_and_taken_back(player):
    page = player.page
    player.open("reversi?opponent=human&amp;moves=F5%252Cd6&fbclid=x).")
    assert player.snapshot()["position"] == game.start("reversi").play("f5").play("d6").position
    press_cell(player, "c3")
    player.wait_until("s.moves === 3")
    player.reload()
    assert player.snapshot()["moves"] == 3
    player.button("more").click()
    player.look()
    player.button("share").click()
    link = page.locator("#share-link").input_value().partition("#/")[2]
    assert link == "reversi?opponent=human&seed=0&moves=f5,d6,c3&lang=en"

    player.open(link.replace("c3", "c3,d3"))
    player.wait_until("s.moves === 4")
    expect(player.button("take-back")).to_have_count(0)
    page.go_back()
    player.wait_until("s.moves === 3")

    player.button("more").click()
    player.look()
    player.button("moves").click()
    expect(page.locator("#moves-played")).to_have_value("F5D6C3")
    player.look()
    player.button("paste").click()
    expect(page.locator("#moves-refusal")).to_contain_text("Ctrl+V")
    page.fill("#moves-pasted", "F5F6A1")
    player.button("open-moves").click()
    expect(page.locator("#moves-refusal")).to_contain_text("Move 3, “A1”")
    page.fill("#moves-pasted", "1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5")
    player.button("open-moves").click()
    player.wait_until("s.moves === 9 && s.phase === 'over'")
    assert page.url.endswith("#/reversi")
    player.look()
    player.button("take-back").click()
    player.wait_until("s.moves === 3")

    player.button("more").click()
    player.look()
    player.button("moves").click()
    page.fill("#moves-pasted", f"Your move: {player.address}#/reversi?opponent=human&mov\n> es=f5,f6.")
    player.look()
    player.button("open-moves").click()
    player.wait_until("s.moves === 2")
