import game


def test_the_fleet_is_arranged_and_the_game_won_with_the_mouse(player):
    player.open("battleship?seed=1&extra_shot=1")
    view = player.view()
    own, enemy = view.state.fields
    ship = next(ship for ship in own.fleet if ship.decks == 2)
    player.click(view.seas[0].grid.centre(ship.bow))
    turned = view.state.with_own_fleet(own.fleet.rearranged(ship, own.fleet.room_to_turn(ship)))
    player.wait_until(f"s.position === '{turned.position}'")
    grid = player.view().grid
    for ship in enemy.fleet:
        for cell in ship.cells:
            player.click(grid.centre(cell))
    end = player.wait_until("s.phase === 'over'")
    assert (game.start("battleship", position=end["position"]).outcome.winner, end["score"]) == (0, 20)


def test_a_tap_hits_in_russian_and_the_computer_answers(phone):
    phone.open("battleship?seed=1&lang=ru")
    view = phone.view()
    phone.page.evaluate(
        """window.callouts = [];
        new MutationObserver(() => {
          for (const each of document.querySelectorAll(".callout")) callouts.push(each.textContent);
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    phone.tap(view.grid.centre(next(iter(view.state.fields[1].fleet)).bow))
    assert phone.wait_until("s.moves === 2")["score"] == 1
    assert phone.page.evaluate("callouts[0]") == "ранен"


def test_a_shot_in_the_top_row_is_called_out_within_the_board(phone):
    phone.page.set_viewport_size({"width": 640, "height": 260})
    phone.open("battleship?seed=1")
    grid = phone.view().grid
    phone.page.evaluate(
        """new MutationObserver(() => {
          const box = board.querySelector(".callout")?.getBoundingClientRect();
          if (box) window.room ??= box.top - board.getBoundingClientRect().top;
        }).observe(board, { childList: true })"""
    )
    phone.tap(grid.centre((5, 0)))
    phone.page.wait_for_function("'room' in window")
    assert phone.page.evaluate("room") >= 0
