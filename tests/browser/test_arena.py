"""The arena's screens, and a bot in the Studio."""

import csv
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_page import violations
from tests.browser.test_studio import OUT_OF_REACH

GOOD = 'def move(state):\n    print("of", len(state.moves()), "<b>")\n    return state.moves()[0]\n'
CRASHING = "def move(state):\n    best = []\n    return best[0]\n"
ENDLESS = "def move(state):\n    while True:\n        pass\n"
ILLEGAL = 'def move(state):\n    return "z99"\n'
# It would play well enough if it found a second fleet, or its rival's code, anywhere in its Python.
PEEKING = """import gc, pathlib

def move(state):
    fleets = {repr(each) for each in gc.get_objects() if type(each).__name__ == "Fleet"}
    files = [path for top in ("/bot", "/project", "/tmp") for path in pathlib.Path(top).rglob("*.py")]
    if len(fleets) > 1 or any("<" + "b>" in path.read_text() for path in files):
        return state.moves()[-1]
    return state.fields[1 - state.turn].fleet
"""


def run_tournament(student):
    student.button("run").click()
    return student.wait_until("s.arena.phase === 'ended'")["arena"]["table"]


def view(student, name):
    student.page.locator(f"[name=view][value={name}]").check()


def test_good_crashing_endless_illegal_and_peeking_bots_end_with_the_right_table(student):
    page = student.page
    student.enter("arena?game=battleship")
    bots = {"good": GOOD, "crashing": CRASHING, "endless": ENDLESS, "illegal": ILLEGAL, "peeking": PEEKING}
    student.open_files({f"{name}.py": source for name, source in bots.items()} | {"notes.docx": "PK"})
    expect(page.locator(".arena-entrants li")).to_have_count(5)
    expect(page.locator(".arena-skipped")).to_contain_text("notes.docx")
    page.locator("[name=secondsPerMove]").fill("1,2")
    assert student.snapshot()["arena"]["phase"] == "idle"
    assert page.locator("iframe").count() == 0

    # Two bad bots each lose the game in which they move first.
    table = run_tournament(student)
    assert table == [
        {"name": "good", "points": 8, "games": 8, "faults": 0},
        *({"name": name, "points": 3, "games": 8, "faults": 5} for name in sorted(bots.keys() - {"good"})),
    ]
    assert violations(page) == []
    with page.expect_download() as download:
        student.button("export").click()
    rows = list(csv.reader(Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()))
    assert [row[:8] for row in rows[1:3]] == [
        ["1", "good", "8", "8", "8", "0", "0", "0"],
        ["2", "crashing", "3", "8", "3", "0", "5", "5"],
    ]

    view(student, "faults")
    for name, reason, line in (
        ("crashing", "IndexError", "return best[0]"),
        ("endless", "more than 1.2 s", "endless.py"),
        ("illegal", "z99", 'return "z99"'),
        ("peeking", "AttributeError", "state.fields"),
    ):
        fault = page.locator(f"[data-bot={name}]").first
        expect(fault).to_contain_text(reason)
        expect(fault.locator(".arena-line")).to_contain_text(line)

    view(student, "cross")
    assert page.locator(".arena-cross tbody tr").first.locator("td").all_inner_texts() == ["", *"2222"]
    assert violations(page) == []
    page.locator("[data-name=pair]").first.click()
    page.locator("#dialog li", has_text="good – crashing").locator("[data-name=watch]").click()
    expect(page.locator("#result")).to_contain_text("Winner: good")
    expect(page.locator(".arena-printed pre:visible").first).to_contain_text("<b>")
    expect(page.locator(".arena-commentary .arena-fault")).to_contain_text("IndexError")
    student.button("first").click()
    student.wait_until("s.moves === 0 && s.phase === 'paused'")
    expect(page.locator(".arena-printed pre:visible")).to_have_count(0)
    assert violations(page) == []

    page.set_viewport_size({"width": 360, "height": 640})
    student.button("back").click()
    expect(page.locator(".arena-cross")).to_be_visible()
    assert student.snapshot()["arena"] == {"phase": "ended", "table": table}
    student.button("run").click()
    student.button("halt").click()
    assert student.snapshot()["arena"]["phase"] == "ended"
    expect(page.locator(".arena-progress")).to_contain_text("Stopped after 0 of 20")


def test_a_bot_is_written_played_matched_and_entered(student):
    page = student.page
    student.enter("studio")
    student.begin("bot-reversi")
    student.write("reversi_bot.py", 'def move(state):\n    print("thinking")\n    return "a1"\n')
    student.run()
    assert page.evaluate(OUT_OF_REACH) == []
    student.button("hint").click()
    page.locator("[data-name=hint][title^='Play it']").click()
    studio = student.wait_for_studio("studio.error")
    assert studio["error"] == {"type": "IllegalMove", "file": "reversi_bot.py", "line": 3}
    assert studio["output"] == "thinking\n"

    student.write("reversi_bot.py", GOOD)
    student.button("match").click()
    student.wait_for_phase("ended")
    expect(page.locator(".arena-score li")).to_have_count(6)
    assert violations(page) == []

    student.button("rival").click()
    student.button("enter-bot").click()
    student.wait_until("s.arena?.table[0]?.name === 'reversi_bot'")
    student.reload()
    expect(page.locator(".arena-entrants li")).to_have_text(["reversi_botRemove reversi_bot"])
