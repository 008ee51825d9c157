"""The exercises in assets/exercises, for the workshop and the course pages."""

from game.workshop.exercises import BadExercise, Exercise, exercise_folders, read_exercise
from sitebuilder.errors import BuildError


def exercises_of(game_id: str) -> list[Exercise]:
    exercises = []
    for folder in exercise_folders([game_id]):
        try:
            exercises.append(read_exercise(folder))
        except BadExercise as error:
            raise BuildError(f"assets/exercises/{game_id}/{folder.name}: {error}") from None
    return exercises
