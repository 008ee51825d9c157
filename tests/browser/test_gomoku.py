import game
from game.engine.model import Cell


def test_a_game_against_the_computer_is_played_to_its_end(player):
    player.open("gomoku?seed=1&level=easy&crosses_name=Anna")
    grid = player.view().grid
    while (now := player.snapshot())["phase"] != "over":
        move = game.best_move(game.start("gomoku", position=now["position"]), "medium")
        player.click(grid.centre(Cell.named(move, 13)))
        player.wait_until(f"s.moves === {now['moves'] + 2} || s.phase === 'over'")
    assert game.start("gomoku", position=now["position"]).outcome.winner == 0
    player.page.get_by_text("Anna: five in a row.").first.wait_for()


def test_a_mis_tap_places_nothing(phone):
    phone.open("gomoku?opponent=human")
    grid = phone.view().grid
    for name in ("h7", "g7", "g7"):
        phone.tap(grid.centre(Cell.named(name, 13)))
    assert phone.wait_until("s.moves > 0")["position"] == game.start("gomoku").play("g7").position


def test_the_keys_place_a_mark(player):
    player.open("gomoku?opponent=human")
    player.keys("ArrowUp", "ArrowLeft", "Enter")
    assert player.wait_until("s.moves > 0")["position"] == game.start("gomoku").play("f8").position
