import game
from game.engine.model import Cell


def test_a_game_against_the_computer_is_played_to_its_end(player):
    player.open("giveaway?seed=1&level=easy")
    grid = player.view().grid
    while (now := player.snapshot())["phase"] != "over":
        state = game.start("giveaway", position=now["position"])
        first, second, *rest = map(grid.centre, state.read_move(game.best_move(state, "medium")).path)
        player.drag(first, second)
        for square in rest:
            player.click(square)
        player.wait_until(f"s.moves === {now['moves'] + 2} || s.phase === 'over'")
    assert game.start("giveaway", position=now["position"]).outcome.winner == 0


def test_a_finger_picks_one_of_two_ways(phone):
    phone.open("giveaway?opponent=human&position=W:We1:Bd2,d4,f2,f4,f6")
    phone.page.get_by_text("White must capture").first.wait_for()
    grid = phone.view().grid
    for name in ("e1", "g3", "e5", "g7"):
        phone.tap(grid.centre(Cell.named(name, 8)))
    assert phone.wait_until("s.moves > 0")["position"] == "B:Wg7:Bd2,d4"


def test_the_keys_move_a_man(player):
    player.open("giveaway?opponent=human")
    player.keys("ArrowDown", "ArrowDown", "Enter", "ArrowUp", "ArrowLeft", "Enter")
    assert player.wait_until("s.moves > 0")["position"] == game.start("giveaway").play("e3-d4").position
