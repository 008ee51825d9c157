"""`igroteka new`, and the tutorials that print what it writes."""

import shutil
import subprocess
import sys

import pytest

from sitebuilder import cli, new_game
from sitebuilder.checks import LINTERS
from sitebuilder.project import ROOT, read_tree
from tests.checkout import copy_checkout, printed_files, python


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.setattr(new_game, "ROOT", copy_checkout(tmp_path))
    monkeypatch.setattr(new_game, "GAME", tmp_path / "game")
    return tmp_path


def test_new_games_pass_the_lint_their_own_tests_and_those_of_the_texts(checkout):
    ids = "a", "with_a_very_long_id2"
    assert cli.main(["new", ids[0]]) == cli.main(["new", ids[1], "--real-time"]) == 0
    written = [path for each in ids for path in (f"game/{each}", f"tests/games/test_{each}.py")]
    python(checkout, "ruff", "check", "game/catalog.py", *written)
    python(checkout, "ruff", "format", "--check", "game/catalog.py", *written)
    python(checkout, "mypy", *written[::2])
    assert f' | {ids[0]} | {ids[1]}",' in (checkout / "pyproject.toml").read_text(encoding="utf-8")
    subprocess.run(LINTERS["import-linter"], cwd=checkout, check=True)
    (checkout / "tests/engine").mkdir()
    for name in ("tests/twelve.py", "tests/engine/test_texts.py", "tests/engine/test_sight.py"):
        shutil.copy(ROOT / name, checkout / name)
    python(checkout, "pytest", "-q")
    assert "--autopilot" in python(checkout, "sitebuilder", "play", ids[1], "--help")


def test_a_bad_or_taken_id_is_refused_and_nothing_changes(checkout, capsys):
    before = read_tree(checkout)
    for words, ids in {
        "cannot be an id": ("My-Game", "2048", "", "../up", "игра", "a" * 21),
        "already a game": ("tetris",),
        "is taken by": ("engine", "main", "common"),
        "reserved": ("class", "start", "studio", "con"),
    }.items():
        for game_id in ids:
            assert cli.main(["new", game_id]) == 1
            assert words in capsys.readouterr().err
    (checkout / "tests").write_text("A file where a folder must go.")
    assert cli.main(["new", "fine"]) == 1
    assert read_tree(checkout) == before | {"tests": b"A file where a folder must go."}


def test_outside_a_checkout_it_says_what_to_do(checkout, monkeypatch, capsys):
    monkeypatch.setattr(new_game, "IS_CHECKOUT", False)
    assert cli.main(["new", "fine"]) == 1
    assert "Clone or download" in capsys.readouterr().err


def test_importing_the_command_needs_no_pygame():
    program = "import game.__main__, sys; sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


@pytest.mark.parametrize(("page", "game_id"), [("new-game", "noughts"), ("real-time-game", "apples")])
def test_a_tutorial_prints_what_the_command_writes(page, game_id):
    printed = printed_files(ROOT / f"docs/{page}.md")
    written = new_game.starter_files(game_id, real_time=game_id == "apples")
    assert f"game/{game_id}/rules.py" in printed
    assert printed == {path: written[path] for path in printed}
