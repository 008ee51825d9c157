"""Scores and saves: two tabs, trouble with storage, and score files."""

import json

import pytest

from tests.browser.player import Player
from tests.browser.test_fifteen import winning_keys

PREFIX = "igroteka:/games/:"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"


def score(number, **changes):
    fields = {"game": "fifteen", "options": {"size": 3}, "seconds": 9.5, "assisted": False, "name": "Ёж 王"}
    return {"id": f"id{number}", "score": number, "date": "2026-01-02T03:04:05.000Z", **fields, **changes}


def score_file(*scores, version=1):
    return json.dumps(
        {"format": "igroteka-scores", "version": version, "scores": scores}, ensure_ascii=False, indent=1
    )


def win(player, seed):
    player.open(f"fifteen?size=3&seed={seed}")
    player.keys(*winning_keys(player.snapshot()["position"]))


def open_scores_without_python(player):
    player.page.route("**/*.wasm", lambda route: None)
    player.visit("")
    player.button("scores").click()


def import_file(player, content):
    player.page.evaluate("document.getElementById('import-report').textContent = ''")
    player.page.locator("#dialog input[type=file]").set_input_files(
        {"name": "s.json", "mimeType": "text/plain", "buffer": content}
    )
    return player.page.locator("#import-report:not(:empty)").inner_text()


def test_two_tabs_keep_each_others_scores(player):
    other = Player(player.page.context.new_page(), player.address)
    other.open("fifteen")
    win(player, seed=1)
    win(other, seed=2)
    player.button("scores").click()
    assert player.page.locator(".scores tbody tr").count() == 2


def test_a_game_that_another_tab_saves_over_can_be_taken_back(player):
    other = Player(player.page.context.new_page(), player.address)
    player.open("fifteen?seed=11")
    other.open("fifteen?seed=22")
    for each in (other, player):
        each.keys("ArrowLeft", "ArrowRight")
    assert [player.stored(f"{slot}:fifteen")["round"]["seed"] for slot in ("save", "previous")] == [11, 22]
    other.button("share").click()
    assert "seed=22" in other.page.locator("#share-link").input_value()
    other.page.get_by_label("Options", exact=True).check()
    assert other.page.locator("#share-link").input_value().endswith("#/fifteen?size=4&lang=en")


@pytest.mark.parametrize(("script", "words"), [(FULL, "storage is full"), (BLOCKED, "store nothing")])
def test_play_goes_on_without_storage(player, script, words):
    player.page.add_init_script(script)
    player.visit("fifteen")
    player.page.locator(".notice", has_text=words).wait_for()
    win(player, seed=1)
    player.button("scores").click()
    assert player.page.locator(".scores tbody tr").count() == 1


def test_damaged_and_newer_entries_are_set_aside_whole(player):
    player.open("fifteen?seed=1")
    illegal = player.stored("save:fifteen")
    illegal["progress"]["moves"] = ["99"]
    entries = {
        "save:fifteen": json.dumps(illegal),
        "settings": "{oops",
        "score:fifteen:a": json.dumps(score(1, version=3)),
    }
    for key, text in entries.items():
        player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PREFIX + key, text])
    player.reload()
    player.page.locator(".notice", has_text="damaged").wait_for()
    player.button("scores").click()
    player.page.locator(".notice", has_text="newer version").wait_for()
    stored = player.page.evaluate("({ ...localStorage })")
    assert sorted(text for key, text in stored.items() if ":aside:" in key) == sorted(entries.values())
    assert player.snapshot()["phase"] == "ready"

    newer = '{"version":99,"of":"another shape"}'
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PREFIX + "save:snake", newer])
    player.page.evaluate("notices.replaceChildren()")
    player.open("snake")
    assert "newer version" in player.text("#notices")
    assert newer in player.page.evaluate("Object.values(localStorage)")
    assert player.stored("save:snake")["game"] == "snake"


def test_import_merges_keeps_ten_and_exports_the_same(player):
    open_scores_without_python(player)
    assert "new in the tables: 8" in import_file(player, score_file(*map(score, range(5, 13))).encode())
    assert "new in the tables: 5" in import_file(
        player, score_file(*map(score, range(1, 7)), score(99, assisted=True)).encode()
    )
    assert player.page.locator(".scores").first.locator("td:nth-child(3)").all_inner_texts() == [
        "1 move", *(f"{count} moves" for count in range(2, 11)),
    ]  # fmt: skip
    with player.page.expect_download() as download:
        player.button("export").click()
    exported = json.loads(download.value.path().read_text(encoding="utf-8"))["scores"]
    assert sorted(exported, key=lambda each: each["score"]) == [
        *map(score, range(1, 11)),
        score(99, assisted=True),
    ]


def test_a_bad_file_names_its_fault_and_changes_nothing(player):
    open_scores_without_python(player)
    report = import_file(player, score_file(score(1), score(2, seconds="soon")).encode())
    assert "Result 2 in the file has a missing or wrong “seconds”" in report
    assert "at most 4 MB" in import_file(player, b" " * 5_000_000)
    assert player.page.locator(".scores").count() == 0
