"""Every exercise in assets/exercises is found and tried."""

import pytest

from game.workshop.exercises import exercise_folders, read_exercise
from sitebuilder.exercise_trials import Trial
from tests.twelve import TWELVE


@pytest.mark.parametrize("folder", exercise_folders(), ids=lambda path: f"{path.parent.name}-{path.name}")
def test_only_the_solution_passes_and_the_solved_game_plays(folder):
    faults = Trial(folder).faults
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game_id", TWELVE)
def test_a_game_has_a_ladder(game_id):
    minutes = [read_exercise(folder).minutes for folder in exercise_folders([game_id])]
    assert minutes == sorted(set(minutes))
