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


def test_a_finished_game_and_a_best_one_are_watched_and_the_players_own_waits(player):
    page = player.page
    player.open("tetris?seed=3")
    page.evaluate("window.endings = 0; document.addEventListener('igroteka:finished', () => endings++)")
    player.keys("ArrowLeft", "Space")
    player.wait_until("JSON.parse(s.position).ticks > 130")
    player.keys("End")
    ending = player.wait_until("s.phase === 'over'")
    player.look()
    player.button("watch").click()
    expect(page.locator("#result")).to_be_hidden()
    player.look()
    player.button("watch-speed").click()
    expect(player.button("watch-speed")).to_have_text("2×")
    expect(page.locator("#headline")).to_have_text("The recording has ended.")
    assert player.snapshot()["position"] == ending["position"]
    page.locator("[name=watch-place]").fill("1")
    player.wait_until("JSON.parse(s.position).ticks === 60")
    player.keys("Escape")
    expect(page.locator("#result")).to_be_visible()
    assert (player.snapshot(), page.evaluate("endings")) == (ending, 1)

    player.button("again").click()
    player.keys("Space")
    player.wait_until("s.score > 0")
    player.visit("")
    player.look()
    own = player.stored("save:tetris")
    player.button("scores").click()
    player.look()
    player.button("watch-best").click()
    expect(page.locator("#headline")).to_have_text("The recording has ended.")
    assert player.snapshot()["position"] == ending["position"]
    player.look()
    player.button("watch-leave").click()
    expect(page.locator("#tools")).to_be_visible()
    assert (player.snapshot()["position"], player.stored("save:tetris")) == (own["progress"]["world"], own)

    page.evaluate("localStorage[Object.keys(localStorage).find((key) => key.includes(':recording:'))] = '{'")
    player.button("more").click()
    player.look()
    player.button("scores").click()
    player.look()
    player.button("watch-best").click()
    expect(page.locator("#notices")).to_contain_text("cannot be played")
