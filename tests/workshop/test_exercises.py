"""Every exercise in assets/exercises is found and tried."""

import re

import pytest

from game.workshop.exercises import exercise_folders, read_exercise
from sitebuilder.exercise_trials import Trial
from sitebuilder.project import write_tree
from tests.checkout import ROOT, printed_files
from tests.twelve import TWELVE


@pytest.mark.parametrize("folder", exercise_folders(), ids=lambda path: f"{path.parent.name}-{path.name}")
def test_only_the_solution_passes_and_the_solved_game_plays(folder):
    faults = Trial(folder).faults
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game_id", TWELVE)
def test_a_game_has_a_ladder_of_five_in_three_languages(game_id):
    ladder = [read_exercise(folder) for folder in exercise_folders([game_id])[:5]]  # A teacher may add more.
    assert [exercise.number for exercise in ladder] == [1, 2, 3, 4, 5]
    minutes = [exercise.minutes for exercise in ladder]
    assert minutes == sorted(set(minutes))
    assert minutes[0] <= 5
    for exercise in ladder:
        for language, letters in (("en", "[a-z]"), ("ru", "[а-я]"), ("zh", "[一-鿿]")):
            wording = exercise.wordings[language]
            for text in (wording.title, *wording.task, *wording.hints, *wording.checks.values()):
                is_prose = re.search(letters, text, re.IGNORECASE) and text.count("`") % 2 == 0
                assert is_prose or text.startswith("```"), (str(exercise), text)


def test_the_teachers_example_holds_and_is_read_in_every_language(tmp_path):
    files = printed_files(ROOT / "docs/teachers.md")
    write_tree(tmp_path, {name: text.encode() for name, text in files.items()})
    folder = tmp_path / "assets/exercises/fifteen/6"
    assert Trial(folder).faults == []
    titles = {language: wording.title for language, wording in read_exercise(folder).wordings.items()}
    assert titles == dict.fromkeys(("en", "ru", "zh"), "How far from home?")
