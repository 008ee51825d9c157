from playwright.sync_api import expect

WORLD = "JSON.parse(s.position)"
NOTE_FIELDS = """window.fieldsShown = new Set();
new MutationObserver(() => {
  const shown = [...document.querySelectorAll("#fields > :not([hidden])")];
  if (shown.length) fieldsShown.add(shown.map((each) => each.dataset.field).join(" "));
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def test_keys_play_until_the_well_is_full(player):
    player.open("tetris?seed=1")
    player.keys("ArrowLeft", "ArrowUp", "KeyC")
    player.wait_until(f"{WORLD}.held !== null")
    player.page.keyboard.down("ArrowRight")
    player.wait_until(f"{WORLD}.piece.corner[0] >= 6")
    player.page.keyboard.up("ArrowRight")
    player.keys(*["Space"] * 4)
    player.wait_until("s.score > 40")
    for _ in range(20):
        if player.snapshot()["phase"] != "over":
            player.keys("Space")
    player.wait_until(f"s.phase === 'over' && {WORLD}.outcome.reason === 'full'")


def test_the_down_arrow_can_drop(player):
    player.open("tetris?seed=1&down_arrow=drop")
    player.keys("ArrowDown")
    assert player.wait_until("s.score > 0")["score"] == 20


def test_a_finger_plays_and_stop_ends_a_paused_game(phone):
    phone.open("tetris?seed=1")
    grid = phone.view().grid
    phone.tap(grid.area.center)
    phone.wait_until(f"{WORLD}.piece.turns === 1")
    phone.touch("touchStart", [grid.centre((7, 10))])
    phone.touch("touchMove", [grid.centre((4.5, 10))])
    phone.touch("touchEnd")
    phone.wait_until(f"{WORLD}.piece.corner[0] === 1")
    phone.button("drop").tap()
    score = phone.wait_until("s.score > 0")["score"]
    phone.button("pause").tap()
    phone.wait_until("s.phase === 'paused'")
    phone.button("stop").tap()
    assert phone.wait_until("s.phase === 'over'")["score"] == score


def test_a_mode_has_its_own_fields_while_it_loads_and_the_last_games_words_are_gone(player):
    player.page.add_init_script(NOTE_FIELDS)
    player.open("tetris?mode=sprint")
    assert player.page.evaluate("[...fieldsShown]") == ["rows_left time"]
    player.open("tetris")
    assert player.page.evaluate("[...fieldsShown]") == ["rows_left time"], "nor when it comes from its save"
    player.keys("Space", "End")
    expect(player.page.locator("#announcer")).to_contain_text("Stopped")
    player.open("tetris?mode=marathon")
    player.wait_until("s.phase === 'ready'")
    assert player.page.evaluate("[...fieldsShown]") == ["rows_left time", "score level lines"]
    expect(player.page.locator("#announcer")).to_be_empty()
