import json

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_page import violations

WORLD = "JSON.parse(s.position)"


def row(player, action):
    return player.page.locator(f'[data-keys="{action}"]')


def open_keys(player):
    player.button("more").click()
    player.button("keys").click()
    expect(player.page.locator("#keys-report")).to_be_visible()


def test_keys_are_changed_by_the_keyboard_alone_and_shown_everywhere(player):
    page = player.page
    player.open("tetris?seed=1")
    open_keys(player)
    report, add = page.get_by_role("dialog").get_by_role("status"), "Add a key for “Left”"
    page.get_by_role("button", name=add).focus()
    player.keys("Enter")
    expect(page.get_by_role("application", name="Press a key for “Left”")).to_be_focused()
    assert violations(page) == []
    for key, words in (
        ("Space", "Space is taken by “Drop” (Tetris)"),
        ("F3", "F3 is taken by “Pause” (Every game)"),
        ("F5", "The browser or the system needs F5"),
        ("Escape", "Nothing was changed"),
    ):
        player.keys(key)
        expect(report).to_contain_text(words)
    player.keys("Space", "Shift+Tab")
    expect(report).to_contain_text("Tab is needed")
    expect(page.get_by_role("button", name="Remove A from “Left”")).to_be_focused()
    player.keys("Enter", "Enter")
    player.type_key("о", "KeyJ")
    expect(report).to_have_text("J is now a key for “Left”.")
    expect(page.get_by_role("button", name=add)).to_be_focused()
    page.get_by_role("button", name="Remove Left arrow from “Left”").dblclick()
    expect(row(player, "tetris.control.left").locator("kbd")).to_have_text(["J"])
    player.keys("Escape")

    expect(page.locator("#headline")).to_contain_text("Press J, D, W or ↓")
    expect(player.button("left")).to_have_attribute("title", "Left (J)")
    player.keys("ArrowLeft", "KeyA")
    assert player.snapshot()["moves"] == 0

    other = Player(page.context.new_page(), player.address)
    other.visit("tetris/code")
    open_keys(other)
    row(other, "page.pause").locator("[data-name=add-key]").click()
    other.keys("p")
    expect(player.button("pause")).to_have_attribute("title", "Pause (F3, Esc, P)")
    other.page.close()

    player.reload()
    column = json.loads(player.snapshot()["position"])["piece"]["corner"][0]
    player.keys("KeyJ")
    player.wait_until(f"{WORLD}.piece.corner[0] === {column - 1}")
    player.type_key("з", "KeyP")
    player.wait_until("s.phase === 'paused'")
    player.keys("F1")
    expect(page.locator("#help-keys dl")).to_contain_text("JLeft")
    expect(page.locator("#help-keys ul")).to_be_hidden()
    player.button("keys").click()
    row(player, "tetris").locator("[data-name=reset-keys]").click()
    expect(page.locator("#pad [data-name=left]")).to_have_attribute("title", "Left (←, A)")
    assert list(player.stored("settings")["keys"]) == ["page.pause"]


def test_the_repeat_stays_with_the_player_and_a_sprint_has_its_own_table(player):
    page = player.page
    player.open("tetris?seed=1&mode=sprint&previews=5")
    expect(page.locator("#captions span")).to_have_text(["Next", "Hold", "To go"])
    expect(page.locator("#fields .name:visible")).to_have_text(["Rows left", "Time"])
    player.button("options").click()
    page.locator("[name=das]").fill("0")
    page.locator("[name=arr]").fill("0")
    player.button("apply").click()
    player.button("share").click()
    expect(page.locator("#share-link")).to_have_value(
        f"{player.address}#/tetris?mode=sprint&previews=5&seed=1&lang=en"
    )
    page.locator("#package summary").click()
    expect(page.locator("[name=target]")).to_have_value("180")
    player.keys("Escape")

    # One drop from the end of a sprint that has taken a minute.
    save = player.stored("save:tetris")
    world = json.loads(save["progress"]["world"])
    world["well"]["rows"][-1] = [None] * 4 + [{"shape": "O"}] * 6
    world |= {"lines": 39, "ticks": 3600, "piece": {"shape": "I", "corner": [5, 0], "turns": 0}}
    save["progress"] |= {"world": json.dumps(world), "recording": None}
    save["round"]["options"] |= {"das": 1000, "arr": 500}
    player.visit("")
    page.locator("#cards").wait_for()
    page.evaluate("(save) => localStorage.setItem('igroteka:/games/:save:tetris', save)", json.dumps(save))
    player.open("tetris")
    player.button("options").click()
    expect(page.locator("[name=arr]")).to_have_value("0")
    player.keys("Escape")
    page.keyboard.down("ArrowLeft")
    player.wait_until(f"{WORLD}.piece.corner[0] === 0")
    page.keyboard.up("ArrowLeft")
    player.keys("Space")
    expect(page.locator("#result")).to_contain_text("You cleared 40 rows. 1:")
    player.button("scores").click()
    expect(page.locator(".scores caption")).to_have_text("Mode: 40-row sprint")
