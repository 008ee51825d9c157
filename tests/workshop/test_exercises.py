"""Every exercise in assets/exercises is found and tried."""

import re

import pytest

from game.workshop.exercises import exercise_folders, read_exercise
from sitebuilder.exercise_trials import Trial
from tests.twelve import TWELVE


@pytest.mark.parametrize("folder", exercise_folders(), ids=lambda path: f"{path.parent.name}-{path.name}")
def test_only_the_solution_passes_and_the_solved_game_plays(folder):
    faults = Trial(folder).faults
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game_id", TWELVE)
def test_a_game_has_a_ladder_of_five_in_three_languages(game_id):
    ladder = [read_exercise(folder) for folder in exercise_folders([game_id])]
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
