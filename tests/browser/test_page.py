"""The page round the games: routes, languages, shortcuts, sharing, access and trouble."""

import re
from pathlib import Path

import pytest

from game import catalog

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
GAP_IN_MIDDLE = "fifteen?position=1+2+3+4+0+5+6+7+8"


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(
        "axe.run().then(({violations}) => violations.map((each) => `${each.id}: ${each.nodes[0].html}`))"
    )


def test_the_menu_works_while_the_runtime_is_still_coming(player):
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.visit("")
    player.page.locator(".card").first.wait_for()
    assert player.page.locator(".card").count() == len(catalog.GAME_IDS)
    player.page.locator("#cards").get_by_role("link", name="Fifteen").click()
    player.page.wait_for_function("document.querySelector('#curtain progress')?.value > 0")
    assert player.snapshot()["phase"] == "loading"
    assert player.page.locator("#curtain progress").evaluate("(bar) => bar.value") < 1
    held[0].continue_()
    assert player.wait_until("s.phase === 'ready'")["game"] == "fifteen"


def test_back_and_forward_keep_each_game_and_one_runtime(player):
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.open(GAP_IN_MIDDLE)
    player.keys("ArrowLeft")
    player.open("gomoku")
    player.page.go_back()
    player.wait_for_game("fifteen")
    assert (player.snapshot()["moves"], player.page.title()) == (1, "Fifteen · Igroteka")
    player.page.go_forward()
    player.wait_for_game("gomoku")
    assert sum(url.endswith(".wasm") for url in fetched) == 1
    player.page.locator("#home").click()
    assert player.wait_until("s.game === null")["moves"] == 0
    assert player.page.locator(".card:has(.badge)").get_attribute("data-game") == "fifteen"


def test_shortcuts_and_taking_back_a_new_game(player):
    player.open(GAP_IN_MIDDLE)
    player.keys("ArrowLeft", "ArrowUp", "Control+KeyZ", "F3")
    assert (player.snapshot()["moves"], player.snapshot()["phase"]) == (1, "paused")
    player.keys("F3", "Control+KeyY")
    played = player.snapshot()
    assert (played["moves"], played["phase"]) == (2, "playing")
    player.keys("F2", "Alt+KeyR")
    dealt = player.snapshot()
    assert dealt["moves"] == 0
    player.reload()
    assert player.snapshot() == dealt, "the old link must not come back"
    player.button("more").click()
    player.button("previous").click()
    assert player.wait_until("s.moves === 2")["position"] == played["position"]
    player.open("fifteen?seed=3")
    player.button("take-back").click()
    assert player.wait_until("s.moves === 2")["position"] == played["position"]


def test_the_language_follows_the_browser_unless_chosen(new_player):
    player = new_player(locale="ru-RU")
    player.open("fifteen?position=1+2+3+4+5+6+0+7+8")
    player.keys("ArrowLeft", "ArrowLeft")
    assert re.search(r"Победа.*2 хода", player.page.locator("#result").text_content())
    player.button("more").click()
    player.page.get_by_label("中文").check()
    player.page.locator("#result", has_text="胜利").wait_for()
    player.reload()
    assert player.page.locator("#title").inner_text() == "十五数字推盘"
    player.open("fifteen?lang=en")
    assert player.page.locator("#title").inner_text() == "Fifteen"


def test_options_are_checked_and_a_shared_link_gives_the_same_deal(new_player):
    first, second = new_player(), new_player()
    first.open("fifteen")
    first.button("options").click()
    first.page.get_by_label("5", exact=True).check()
    first.page.get_by_label("Against the clock").check()
    first.page.get_by_label("Minutes").fill("999")
    first.button("apply").click()
    assert "from 1 to 60" in first.page.locator("#complaint").inner_text()
    first.page.get_by_label("Minutes").fill("7")
    first.button("apply").click()
    first.button("share").click()
    link = first.page.locator("#share-link").input_value()
    assert link.replace("&", "&amp;") + "&amp;embed=1" in first.page.locator("#share-embed").input_value()
    second.open(link.partition("#/")[2])
    assert second.snapshot() == first.snapshot()
    assert second.page.locator('[data-field="time"] .figure').inner_text() == "7:00"


@pytest.mark.parametrize(
    ("route", "cause", "way_on"),
    [
        ("chess", "no page at #/chess", "menu"),
        ("fifteen?size=<b>9", "“<b>9”. Give a whole number from 3 to 5", "plain"),
    ],
)
def test_a_bad_address_gives_its_cause_and_a_way_on(player, route, cause, way_on):
    player.visit(route)
    player.wait_until("s.phase === 'error'")
    assert cause in player.page.get_by_role("alert").inner_text()
    assert violations(player.page) == []
    player.button(way_on).click()
    player.page.wait_for_function("igroteka.snapshot().phase === 'ready'")


def test_a_python_exception_is_shown_and_the_next_game_runs(player):
    player.open(GAP_IN_MIDDLE)
    player.keys("ArrowLeft")
    # No player can make Python raise, so the page is made to send it a control that does not exist.
    player.page.evaluate("""() => {
      const stringify = JSON.stringify;
      JSON.stringify = (value, ...rest) =>
        stringify(value?.name === "up" ? { ...value, name: "sideways" } : value, ...rest);
    }""")
    player.keys("ArrowUp")
    player.wait_until("s.phase === 'error'")
    assert "KeyError: 'sideways'" in player.page.locator("#problem textarea").input_value()
    player.open("fifteen")
    assert player.snapshot()["moves"] == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(new_player, scheme):
    player = new_player(color_scheme=scheme, reduced_motion="reduce")
    for game_id in catalog.GAME_IDS if scheme == "light" else ("reversi",):
        player.open(game_id)
        assert violations(player.page) == [], game_id
    player.open("fifteen?position=1+2+3+4+5+6+7+0+8")
    player.keys("ArrowLeft")
    assert violations(player.page) == []
    for dialog in ("help", "options", "scores", "share", "more"):
        player.button(dialog).click()
        assert violations(player.page) == [], dialog
        player.keys("Escape")
    player.page.locator("#home").click()
    player.page.locator(".card").first.wait_for()
    assert violations(player.page) == []


def test_tab_leaves_the_board_and_moves_are_announced(player):
    player.open(GAP_IN_MIDDLE)
    player.page.get_by_role("grid").wait_for()
    # Past the grid and the field for typed moves.
    player.keys("ArrowLeft", "Tab", "Tab", "Tab", "Tab")
    assert "Tile 5 moved" in player.page.locator("#announcer").text_content()
    assert player.page.evaluate("document.activeElement.dataset.name") == "undo"
    player.keys("Enter")
    assert player.snapshot()["moves"] == 0


def test_fifty_changes_of_game_leak_nothing(player):
    devtools = player.page.context.new_cdp_session(player.page)

    def visit(count):
        for game_id in (catalog.GAME_IDS * 3)[:count]:
            player.open(game_id)
            player.keys("ArrowLeft")
        player.open("fifteen")
        # The last game's elements outlive one collection, until the page has been painted without them.
        devtools.send("HeapProfiler.collectGarbage")
        player.let_paint()
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
        return (
            heap,
            player.page.evaluate("igroteka.memory()"),
            devtools.send("Memory.getDOMCounters")["nodes"],
        )

    early, late = visit(24), visit(24)
    assert all(after < before * 1.25 for before, after in zip(early, late, strict=True)), (early, late)
