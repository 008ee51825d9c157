import game
from game.engine.model import Cell

SHORTEST_GAME = ("e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5")


def centre(view, name):
    return view.grid.centre(Cell.named(name, 8))


def test_a_whole_game_against_the_computer_by_mouse(player):
    player.open("reversi?seed=1&level=easy&timed=0")
    view = player.view()
    board, made = game.start("reversi"), 0
    while board.outcome is None:
        if board.turn == 0 and not board.must_pass:
            player.click(centre(view, game.best_move(board, "medium")))
        now = player.wait_until(f"s.moves > {made}")
        board, made = game.start("reversi", position=now["position"]), now["moves"]
    end = player.wait_until("s.phase === 'over'")
    assert end["score"] == end["position"][:64].count("X") - end["position"][:64].count("O")


def test_two_people_play_to_the_end_by_touch(phone):
    phone.open("reversi?opponent=human")
    view = phone.view()
    for made, name in enumerate(SHORTEST_GAME, start=1):
        phone.tap(centre(view, name))
        phone.wait_until(f"s.moves === {made}")
    assert phone.wait_until("s.phase === 'over'")["score"] == 13
    phone.page.get_by_text("Black 13, White 0. Neither side can move").first.wait_for()


def test_hard_answers_a_move_by_key_and_undo_takes_back_both(player):
    player.open("reversi?seed=1&level=hard")
    player.keys("ArrowRight", "Enter")
    reply = player.wait_until("s.moves === 2")["position"]
    after = game.start("reversi").play("f5")
    assert reply in [after.play(move).position for move in after.moves()]
    player.button("undo").click()
    assert player.wait_until("s.moves === 0")["position"] == game.start("reversi").position
