"""What a teacher is told about a miswritten exercise, and what the build makes of a sound one."""

import json
import shutil

import pytest

from game.workshop import exercises
from game.workshop.exercises import CONCEPTS, LANGUAGES, read_exercise
from sitebuilder.cli import main
from sitebuilder.errors import BuildError
from sitebuilder.exercise_trials import Trial
from sitebuilder.parts.content import texts_in
from sitebuilder.workshop.exercises import course


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of tetris/1, as the only exercise."""
    copy = shutil.copytree(exercises.FOLDER / "tetris/1", tmp_path / "tetris/1")
    monkeypatch.setattr(exercises, "FOLDER", tmp_path)
    return copy


def rewrite(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("minutes = 5", "minutes = ", "exercise.toml is not TOML"),
        ("minutes = 5", "minutes = '5'", "`minutes` must be a whole number"),
        ("minutes = 5", "minute = 5", "`minute` does not belong here"),
        ('["constant"]', '["magic"]', "'magic' is not a concept"),
        ('title = "Игра побыстрее"', "", "[ru]: `title` is missing"),
        (
            'checks.four_rows_score_2000 = "一次消除四行得 2000 分"',
            "",
            "[zh], [checks]: `four_rows_score_2000`",
        ),
        ("hints = [", 'hints = ["a", "b",', "two or three `hints`, not 4"),
        ('file = "rules.py"', 'file = "rule.py"', "tetris has no rule.py"),
        ('at = "ROW_POINTS ="', 'at = "ROWS ="', "rules.py does not contain 'ROWS ='"),
        ('find = "4: 1500}"', 'find = "ROW_POINTS"', "number 1: 'ROW_POINTS' occurs 2 times"),
        ('find = "4: 1500}"', "", "rules.py exists already"),
        ('[[wrong]]\nfile = "rules.py"', '[[wrong]]\nfile = "../snake/rules.py"', "inside the game's folder"),
        ("[[wrong]]", "[wrong]", "in double brackets"),
        ("ROWS_PER_LEVEL = 5", "ROWS_PER_LEVEL = 6", "The solution fails level_every_five_rows"),
        ('"3: 2000, 4: 1500}"', '"3: 700, 4: 2000 }"', "The wrong solution passes every check"),
        ('"3: 2000, 4: 1500}"', '"3: 700, 4: 2000"', "The wrong solution must at least open"),
        (
            "[[wrong]]",
            "[[solution]]\nfile = 'card.py'\nfind = 'Shape.T'\nreplace = 'Shape.Q'\n[[wrong]]",
            "menu card fails",
        ),
        (
            "[[wrong]]",
            "[[solution]]\nfile = 'view.py'\nfind = 'self._sparks.draw'\nreplace = 'self.draws'\n[[wrong]]",
            "The solved game does not play",
        ),
    ],
)
def test_a_fault_is_named(folder, old, new, message):
    rewrite(folder / "exercise.toml", old, new)
    assert message in "\n".join(Trial(folder).faults)


def test_files_as_notepad_saves_them_read_alike(folder):
    clean = read_exercise(folder)
    for path in (folder / "exercise.toml", folder / "checks.py"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert read_exercise(folder) == clean


def test_the_command_fails_with_its_exercise(folder, capsys):
    assert main(["exercises", "tetris", "1"]) == 0
    rewrite(folder / "checks.py", "def check_four", "def check four")
    assert main(["exercises"]) != 0
    assert "checks.py, line" in capsys.readouterr().out
    with pytest.raises(BuildError, match=r"assets/exercises/tetris/1: checks\.py, line"):
        course(["tetris"])


def test_the_site_gets_the_solution_whole_unless_told_and_never_the_wrong_one(folder):
    [entry] = course(["tetris"])["exercises"]
    assert list(entry["solution"]) == ["rules.py"]
    assert entry["solution"]["rules.py"].splitlines()[entry["line"] - 1].endswith("3: 700, 4: 2000}")
    assert "3: 2000" not in json.dumps(entry)
    assert course(["tetris"], solutions=False)["exercises"] == [entry | {"solution": None}]


def test_a_game_that_has_changed_costs_the_site_only_the_solution(folder, capsys):
    rewrite(folder / "exercise.toml", 'find = "4: 1500}"', 'find = "4: 1200}"')
    rewrite(folder / "exercise.toml", 'at = "ROW_POINTS ="', 'at = "POINTS_FOR_ROWS"')
    [entry] = course(["tetris"])["exercises"]
    assert (entry["solution"], entry["file"], entry["line"]) == (None, "rules.py", 1)
    assert "tetris/1 no longer fits" in "".join(capsys.readouterr())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_concept_has_a_name(language):
    named = [key for key in texts_in(language, "texts/workshop") if key.startswith("concepts.")]
    assert sorted(named) == sorted(f"concepts.{concept}" for concept in CONCEPTS)
