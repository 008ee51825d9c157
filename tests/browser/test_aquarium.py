import json

WORLD = "JSON.parse(s.position)"


def test_a_watched_aquarium_runs_by_itself_and_ends(player):
    player.open("aquarium?seed=1&carp=2&carp_speed=20&pike_speed=300&carp_sight=400&pike_sight=399&fast=1")
    player.wait_until("s.phase === 'over'")
    assert json.loads(player.snapshot()["position"])["carp"] == []
    player.page.get_by_text("The last carp has been eaten.").first.wait_for()


def test_sight_and_fast_forward_switch_on_without_a_new_deal(player):
    player.open("aquarium?seed=1&carp=10&pike_speed=111")
    ticks = json.loads(player.wait_until(f"{WORLD}.ticks > 30")["position"])["ticks"]
    player.keys("v")
    player.button("fast").click()
    for name in ("sectors", "fast"):
        player.page.locator(f'[data-name="{name}"][aria-pressed="true"]').wait_for()
    assert json.loads(player.snapshot()["position"])["ticks"] >= ticks


def test_a_held_arrow_starts_the_game_and_steers_the_pike(player):
    player.open("aquarium?seed=1&steer=1")
    assert player.snapshot()["phase"] == "ready"
    player.page.keyboard.down("ArrowUp")
    pike = json.loads(player.wait_until(f"{WORLD}.pike.y === 0")["position"])["pike"]
    assert pike["heading"] == 270


def test_the_pike_follows_a_finger_in_the_upright_tank(phone):
    phone.open("aquarium?seed=1&steer=1")
    tank = phone.view().tank
    assert tank.is_upright
    phone.touch("touchStart", [tank.on_canvas(400, 120)])
    phone.wait_until(f"Math.hypot({WORLD}.pike.x - 400, {WORLD}.pike.y - 120) < 80")
