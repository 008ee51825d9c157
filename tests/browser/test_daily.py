"""Today's deals, from the menu to the copied result and the statistics."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_storage import import_file, open_scores_without_python

# Only the date is moved. Python's frames need the real timers.
CALENDAR = """
  const Real = Date;
  const shift = () => Number(localStorage.shift ??= Real.parse("2027-01-31T12:00") - Real.now());
  Date = class extends Real {
    static now = () => Real.now() + shift();
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
  };
  window.setNow = (moment) => { localStorage.shift = Real.parse(moment) - Real.now(); };
"""
LINE = r"Igroteka · Tetris, deal of January 31, 2027: \d+ points, 0:\d\d\. {}#/tetris\?daily=2027-01-31"


def finish_tetris(player):
    player.keys("Space")
    player.wait_until("s.score > 0")
    player.keys("End")
    return player.wait_until("s.phase === 'over'")


def test_a_daily_deal_is_played_copied_and_shown_as_done_until_midnight(new_player):
    player = new_player(timezone_id="Asia/Tokyo", permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    page.context.add_init_script(CALENDAR)
    menu = Player(page.context.new_page(), player.address)
    menu.page.route("**/*.wasm", lambda route: None)
    menu.visit("")
    expect(menu.page.locator("#daily p")).to_have_text("January 31")

    player.visit("")
    page.locator('[data-daily="tetris"]').click()
    player.wait_for_game("tetris")
    assert player.stored("save:tetris")["round"]["seed"] == 900020270131
    score = finish_tetris(player)["score"]
    expect(menu.page.locator("#daily p")).to_have_text("January 31 · 1 day in a row")
    assert menu.page.locator("#daily [data-done]").text_content() == "Tetris: today’s deal, done"

    player.reload()
    player.button("copy-result").click()
    page.locator(".notice", has_text="Copied").wait_for()
    line = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(LINE.format(re.escape(player.address)), line)
    assert f" {score} points" in line

    player.button("again").press("Enter")
    player.wait_until("s.phase === 'ready'")
    assert page.url.endswith("#/tetris")
    finish_tetris(player)
    assert page.locator('[data-name="copy-result"]').count() == 0
    player.button("scores").press("Enter")
    expect(page.locator(".totals")).to_have_text("Played2")
    assert "2 games" in page.locator(".trend").get_attribute("aria-label")
    assert "1 done" in player.text(".dailies")
    player.button("copy-result").press("Enter")
    expect(page.locator(".dailies [role=status]")).to_have_text("Copied")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    player.button("copy-result").press("Enter")
    assert page.locator("#result-line").input_value() == line

    menu.page.evaluate(
        "setNow('2027-01-31T23:59:59.5'); document.dispatchEvent(new Event('visibilitychange'))"
    )
    expect(menu.page.locator("#daily p")).to_have_text("February 1 · 1 day in a row")
    assert menu.page.locator("#daily [data-done]").count() == 0

    player.open("fifteen?daily=31.01.2027")
    page.locator(".notice", has_text="This is the deal of January 31, 2027").wait_for()
    player.button("today").press("Enter")
    page.wait_for_function("JSON.stringify(localStorage).includes('900020270201')")
    for route, cause in (
        ("reversi?daily=today", "has no daily deal"),
        ("fifteen?daily=2027-02-30", "cannot be"),
    ):
        player.visit(route)
        expect(page.locator("#problem")).to_contain_text(cause)
        assert player.snapshot()["phase"] == "error"
    assert menu.complaints == []


def test_the_manuals_score_file_gives_its_statistics_once(phone):
    manual = (Path(__file__).parents[2] / "docs/records.md").read_text(encoding="utf-8")
    sample = re.search(r'\{"format": "igroteka-scores".*?(?=```)', manual, re.DOTALL)[0]
    open_scores_without_python(phone)
    assert "301 games, 30 daily deals" in import_file(phone, sample.encode())
    assert "0 games, 0 daily deals" in import_file(phone, sample.encode())
    expect(phone.page.locator(".totals dd")).to_have_text(["301", "291", "97%", "4", "61"])
    phone.page.locator(".statistics summary").tap()
    expect(phone.page.locator(".statistics li")).to_contain_text("won, 112 moves, 1:35")
    with phone.page.expect_download() as download:
        phone.button("export").click()
    assert json.loads(download.value.path().read_bytes()) == json.loads(sample)
