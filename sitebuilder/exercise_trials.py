"""Tries an exercise as its author should: untouched, solved, and solved wrongly."""

import _thread
import threading
import time
import tomllib
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from game.engine.describe import describe
from game.engine.model import TurnGame
from game.workshop.checking import Failure, flattened, open_game
from game.workshop.examiner import Examiner, OutOfTime, TimeLimit
from game.workshop.exercises import (
    FOLDER,
    LANGUAGES,
    BadExercise,
    Exercise,
    Files,
    apply_edits,
    exercise_folders,
    game_files,
    read_exercise,
)
from game.workshop.overlay import Overlay
from sitebuilder.errors import BuildError

PATIENCE = 30
"""Seconds for one check, after which it counts as endless."""
ROOMY = 0.1
"""Seconds of processor time. A longer check of the model solution leaves a student's too little room."""


def try_exercises(game_ids: list[str], number: int | None) -> None:
    """The `igroteka exercises` command."""
    folders = [each for each in exercise_folders(game_ids) if number is None or each.name == str(number)]
    if not folders:
        raise BuildError(f"There is no such exercise in {FOLDER}.")
    faulty = 0
    for folder in folders:
        trial = Trial(folder)
        faulty += bool(trial.faults)
        print(f"{folder.parent.name}/{folder.name}: {'FAILED' if trial.faults else 'ok'}")
        for line in trial.faults + trial.warnings + (trial.remarks if number else []):
            print("  " + line.replace("\n", "\n    "))
    if faulty:
        raise BuildError(f"{faulty} of {len(folders)} exercises failed.")


class Trial:
    def __init__(self, folder: Path) -> None:
        self.faults: list[str] = []
        self.warnings: list[str] = []
        self.remarks: list[str] = []
        """What a student would be told."""
        try:
            self._exercise = exercise = read_exercise(folder)
            untouched = game_files(exercise.game)
            exercise.line_in(untouched)
            solved = apply_edits(untouched, exercise.solution)
            wrong = apply_edits(solved, exercise.wrong, "wrong")
        except BadExercise as error:
            self.faults.append(str(error))
            return
        self._must_fail("The untouched code", untouched)
        self._must_pass(solved)
        self._must_be_translated(solved)
        self._must_fail("The wrong solution", wrong, must_load=True)

    def _must_pass(self, files: Files) -> None:
        @contextmanager
        def timed(allowance: float) -> Iterator[None]:
            began = time.process_time()
            with time_limit(allowance):
                yield
            spent.append((time.process_time() - began, allowance))

        spent: list[tuple[float, float]] = []
        with examining(self._exercise, files, timed) as examiner:
            for name in self._exercise.checks:
                if failure := examiner.run(name):
                    self.faults.append(f"The solution fails {name}: {in_words(failure)}")
                    continue
                seconds, allowance = spent[-1]
                if seconds > ROOMY * allowance:
                    advice = "Shorten it" if allowance > 1 else "Shorten it, or mark it `@slow`"
                    self.warnings.append(f"{name} takes {seconds:.2f} s. {advice}.")
            if failure := examiner.attempt(_play_a_little):
                self.faults.append(f"The solved game does not play: {in_words(failure)}")
            if failure := examiner.attempt(_pose):
                self.faults.append(f"The solved game's menu card fails: {in_words(failure)}")

    def _must_fail(self, label: str, files: Files, *, must_load: bool = False) -> None:
        with examining(self._exercise, files, time_limit) as examiner:
            if must_load and (failure := examiner.attempt(open_game)):
                self.faults.append(f"{label} must at least open: {in_words(failure)}")
                return
            for name in self._exercise.checks:
                if failure := examiner.run(name):
                    is_slip = isinstance(failure.error, SyntaxError | ImportError | NameError)
                    notes = self.faults if must_load and is_slip else self.remarks
                    notes.append(f"{label} fails {name}: {in_words(failure)}")
                    return
        self.faults.append(f"{label} passes every check.")

    def _must_be_translated(self, files: Files) -> None:
        try:
            tables = tomllib.loads(files["texts.toml"])
        except tomllib.TOMLDecodeError as error:
            self.faults.append(f"The solved texts.toml is not TOML: {error}.")
            return
        keys = {language: dict(flattened(tables.get(language, {}))).keys() for language in LANGUAGES}
        for language in LANGUAGES:
            if lacking := keys["en"] - keys[language]:
                self.faults.append(
                    f"The solved texts.toml lacks {', '.join(sorted(lacking))} in [{language}]."
                )


@contextmanager
def examining(exercise: Exercise, files: Files, limit: TimeLimit) -> Iterator[Examiner]:
    with Overlay(exercise.game, files) as overlay:
        yield Examiner(overlay, exercise.checks_source, limit)


@contextmanager
def time_limit(allowance: float) -> Iterator[None]:
    is_late = threading.Event()

    def interrupt() -> None:
        is_late.set()
        _thread.interrupt_main()

    timer = threading.Timer(PATIENCE * allowance, interrupt)
    try:
        timer.start()
        yield
    finally:
        timer.cancel()
        if is_late.is_set():
            raise OutOfTime


def in_words(failure: Failure) -> str:
    if failure.kind in ("differs", "method"):
        diagram = f"\n{failure.board}" if isinstance(failure.board, str) else ""
        return f"{failure.asked}: expected {failure.expected}, got {failure.got}{diagram}"
    if failure.kind == "missing":
        return f"{failure.expected} is missing"
    if failure.kind in ("endless", "memory"):
        return f"it ran out of {'time' if failure.kind == 'endless' else 'memory'}: {failure.asked}"
    assert failure.error
    return f"{failure.asked}\n{''.join(traceback.format_exception(failure.error, limit=-3)).strip()}"


def _play_a_little() -> None:
    """Some moves or presses through the real view, and then its save must open again."""
    opened = open_game()
    game = opened.match.game
    describe(game)
    if isinstance(game, TurnGame):
        for _ in range(3):
            if opened.match.awaits_person:
                moves = opened.match.state.moves()
                opened.play(moves[len(moves) // 2])
            opened.run(3, hertz=4)
    else:
        opened.tell("resume")
        for action in opened.match.world.actions[:6]:
            opened.press(action)
            opened.run(2, hertz=10)
    opened.screenshot()
    opened.tell("close")
    again = type(opened)(game.id, save=opened.last("save")["save"], display=opened.display)
    if again.match.origin != "save":
        raise Failure("differs", "its own save", "to open", "a damaged save")


def _pose() -> None:
    opened = open_game()
    opened.run()
    card = f"game.{opened.match.game.id}.card"
    if find_spec(card):
        import_module(card).pose(opened.match, opened.match.view)
    opened.run()
    opened.screenshot()
