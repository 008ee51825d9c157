import game
from game.engine.model import ARROW_STEPS, Cell

ARROWS = {step: f"Arrow{name.title()}" for name, step in ARROW_STEPS.items()}


def winning_keys(position):
    board, keys = game.start("fifteen", position=position), []
    while not board.outcome:
        after = board.play(game.best_move(board))
        keys.append(ARROWS[Cell(board.gap.column - after.gap.column, board.gap.row - after.gap.row)])
        board = after
    return keys


def test_from_the_menu_to_a_high_score_that_survives_a_reload(player):
    player.visit("fifteen?seed=1")
    player.page.locator("#home").click()
    player.page.locator("#cards").get_by_role("link", name="Fifteen").click()
    player.wait_for_game("fifteen")
    keys = winning_keys(player.snapshot()["position"])
    player.keys(*keys)
    assert player.snapshot() | {"position": ""} == {
        "game": "fifteen", "phase": "over", "moves": len(keys), "score": len(keys), "position": "",
    }  # fmt: skip
    assert "Victory" in player.page.locator("#result").inner_text()
    player.page.get_by_label("Your name").fill("<b>Ада</b>")

    player.reload()
    assert player.snapshot()["phase"] == "over"
    player.button("scores").click()
    row = player.page.locator(".scores tbody tr").inner_text()
    assert "<b>Ада</b>" in row
    assert f"{len(keys)} moves" in row
    player.keys("Escape", "Alt+KeyX")
    assert f"{len(keys)} moves" in player.page.locator('[data-game="fifteen"]').inner_text()


def test_a_link_deals_as_python_does_and_fingers_slide_runs(phone):
    phone.open("fifteen?seed=12&size=5")
    assert phone.snapshot()["position"] == game.start("fifteen", seed=12, size=5).position
    phone.open("fifteen?position=0+1+2+3+4+5+6+7+8")
    grid = phone.view().grid
    phone.tap(grid.centre(Cell(2, 0)))
    phone.touch("touchStart", [grid.centre(Cell(2, 2))])
    phone.touch("touchMove", [grid.centre(Cell(2, 1))])
    phone.touch("touchEnd")
    assert phone.wait_until("s.moves === 4")["position"] == "1 2 5 3 4 8 6 7 0"
