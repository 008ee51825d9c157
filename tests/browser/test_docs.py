"""The docs' examples are run as they are printed."""

import re
from pathlib import Path

import pytest

from game import catalog
from sitebuilder.project import write_tree
from sitebuilder.server import serving
from tests.checkout import RELEASED, copy_checkout, printed_files, python
from tests.twelve import TWELVE

ROOT = Path(__file__).parents[2]


def doc(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_python_examples_run():
    examples = re.findall(r"```python\n(.*?)```", doc("python.md"), re.DOTALL)
    assert len(examples) == 6
    names = {"__name__": "__main__"}
    for example in examples:
        exec(example, names)


@pytest.mark.parametrize("game_id", TWELVE)
def test_a_games_page_names_every_option_and_control(game_id):
    declared, page = catalog.load(game_id), doc(f"games/{game_id}.md")
    assert [
        each.name for each in (*declared.options, *declared.controls) if f"`{each.name}`" not in page
    ] == []


def test_the_released_python_examples_run():
    page = (RELEASED / "python.txt").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(examples) == 3
    for example in examples:
        exec(example, {})


def play_by_hints(player):
    for made in range(0, 9, 2):
        player.wait_until(f"s.moves === {made}")
        player.keys("KeyH")
        player.page.get_by_role("button", name="Play it").click()
    player.page.locator("#result", has_text="A draw").wait_for()


def test_the_released_tutorials_game_and_both_starters_build_and_play(new_player, tmp_path):
    copy_checkout(tmp_path)
    files = printed_files(RELEASED / "new-game.txt")
    write_tree(tmp_path, {name: text.encode() for name, text in files.items()})
    listing = tmp_path / "game/catalog.py"
    listing.write_text(listing.read_text().replace('"twosnakes",', '"twosnakes", "noughts",'))
    python(tmp_path, "sitebuilder", "new", "my_turns")
    python(tmp_path, "sitebuilder", "new", "my_ticks", "--real-time")
    python(tmp_path, "sitebuilder", "build", "--games", "noughts,my_turns,my_ticks", "--no-download")

    with serving(tmp_path / "site") as url:
        player = new_player(url)
        for game_id in ("noughts", "my_turns"):
            player.open(f"{game_id}?level=hard")
            play_by_hints(player)
        player.visit("noughts/code")
        player.page.locator("#lesson", has_text="NoughtsView").wait_for()
        player.open("my_ticks?seed=1&lang=ru")
        player.keys("KeyP", "Enter")
        player.wait_until("s.score === 1")
        assert re.search("Время.*Lives|Lives.*Время", player.text("#game"), re.DOTALL | re.IGNORECASE)
        player.visit("my_ticks/code?lang=ru")
        player.page.locator("#lesson", has_text="Three misses end the game").wait_for()
