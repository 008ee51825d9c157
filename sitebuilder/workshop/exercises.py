"""The exercises as the page reads them. web/js/workshop/school/exercises.js gives the shape."""

import tomllib
from collections.abc import Collection, Sequence
from dataclasses import asdict

from game.workshop.exercises import (
    CONCEPTS,
    FOLDER,
    LANGUAGES,
    BadExercise,
    Exercise,
    Files,
    apply_edits,
    game_files,
)
from sitebuilder.parts.exercises import exercises_of
from sitebuilder.toolchain.tools import say

FIRST_COURSE = FOLDER / "first-course.toml"


def course(game_ids: Sequence[str], *, solutions: bool = True) -> dict[str, object]:
    """A game that somebody has changed may no longer fit its exercises. That is only a warning."""
    entries = []
    for game_id in game_ids:
        files = game_files(game_id)
        entries += [_entry(exercise, files, solutions) for exercise in exercises_of(game_id)]
    present = {f"{entry['game']}-{entry['number']}" for entry in entries}
    return {"concepts": CONCEPTS, "units": _units(present), "exercises": entries}


def _units(present: Collection[str]) -> list[dict[str, object]]:
    """The first course, as far as this site has its exercises."""
    return [
        {"exercises": keys, "wordings": {language: unit.get(language, unit["en"]) for language in LANGUAGES}}
        for unit in tomllib.loads(FIRST_COURSE.read_text(encoding="utf-8-sig"))["units"]
        if (keys := [key for key in unit["exercises"] if key in present])
    ]


def _entry(exercise: Exercise, files: Files, with_solution: bool) -> dict[str, object]:
    file, line = _place(exercise, files)
    return {
        "game": exercise.game,
        "number": exercise.number,
        "file": file,
        "line": line,
        "minutes": exercise.minutes,
        "concepts": exercise.concepts,
        "wordings": {language: asdict(wording) for language, wording in exercise.wordings.items()},
        "checks": exercise.checks,
        "source": exercise.checks_source,
        "solution": _solution(exercise, files) if with_solution else None,
    }


def _place(exercise: Exercise, files: Files) -> tuple[str, int]:
    try:
        return exercise.file, exercise.line_in(files)
    except BadExercise as error:
        say(f"Exercise {exercise} will open at the top of a file. {error}")
        return exercise.file if exercise.file in files else "__init__.py", 1


def _solution(exercise: Exercise, files: Files) -> Files | None:
    try:
        solved = apply_edits(files, exercise.solution)
    except BadExercise as error:
        say(f"The solution of exercise {exercise} no longer fits the game, and is left out. {error}")
        return None
    return {name: text for name, text in solved.items() if text != files.get(name)}
