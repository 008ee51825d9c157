import json


def orange_at_the_end(player):
    player.wait_until("s.phase === 'over'")
    return json.loads(player.snapshot()["position"])["orange"]


def test_a_linked_game_of_two_computers_runs_by_itself(player):
    player.open("twosnakes?seed=1&orange=hunter")
    player.wait_until("s.phase === 'playing' && s.score > 4")
    assert player.snapshot()["moves"] == 0


def test_a_key_steers_the_persons_snake(player):
    player.open("twosnakes?seed=1&orange=human&speed=fast")
    player.keys("ArrowUp")
    assert orange_at_the_end(player)["body"][0] == [4, 0]


def test_a_swipe_steers_the_persons_snake(phone):
    phone.open("twosnakes?seed=1&orange=human&speed=slow")
    grid = phone.view().grid
    start, end = grid.centre((20, 10)), grid.centre((20, 30))
    phone.touch("touchStart", [start])
    phone.touch("touchMove", [end])
    phone.touch("touchEnd", [])
    assert orange_at_the_end(phone)["heading"] == [0, 1]


def test_the_bare_route_opens_on_a_choice(player):
    player.open("twosnakes")
    assert player.button("watch").is_visible()
    player.button("play").click()
    player.wait_until("s.phase === 'ready' && JSON.parse(s.position).orange.driver.prefix === ''")
    assert json.loads(player.snapshot()["position"])["green"]["driver"] == {}
