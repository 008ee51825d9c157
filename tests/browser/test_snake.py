"""Each game is left to end at a wall, and where it ends tells which way the python was turned."""

import json


def final_heading(player):
    player.wait_until("s.phase === 'over'")
    return json.loads(player.snapshot()["position"])["python"]["heading"]


def test_a_key_starts_the_game_and_turns_the_python(player):
    player.open("snake?seed=1")
    assert player.snapshot()["phase"] == "ready"
    player.keys("ArrowLeft")
    assert final_heading(player) == [0, -1]


def test_the_right_mouse_button_turns_clockwise(player):
    player.open("snake?seed=1")
    player.click(player.view().grid.centre((2, 2)), button="right")
    assert final_heading(player) == [0, 1]


def test_a_tap_on_the_right_half_turns_clockwise(phone):
    phone.open("snake?seed=1")
    phone.tap(phone.view().grid.centre((13, 2)))
    assert final_heading(phone) == [0, 1]
