"""How long a teacher waits for a class's marks."""

import json
import time
from collections.abc import Iterator, Mapping

from game.workshop.exercises import FOLDER, Exercise, Files, apply_edits, game_files, read_exercise
from sitebuilder.bench.lab import Lab, Row
from sitebuilder.errors import BuildError
from sitebuilder.toolchain.archives import zipped
from sitebuilder.toolchain.tools import say

CLASS_SIZE = 30
SECONDS_A_STUDENT = 10
HOMEWORK = ("tetris/1", "fifteen/2", "snake/3", "gomoku/4", "reversi/5")
"""One from each rung of the ladder."""
ENDLESS = "\nwhile True:\n    pass\n"
TABLE = "window.igroteka?.snapshot().class"


def hand_in(name: str, works: Mapping[str, Files]) -> bytes:
    """The file that Hand in saves, given all of the student's files for exercises such as `tetris-1`."""
    written = []
    for key, files in works.items():
        game, number = key.split("-")
        originals = {path: text.split("\n") for path, text in game_files(game).items()}
        changes = [
            {"path": path, "base": originals.get(path), "content": text.split("\n")}
            for path, text in files.items()
            if text.split("\n") != originals.get(path)
        ]
        written.append({"game": game, "exercise": int(number), "sawSolution": False, "files": changes})
    heading = {"kind": "igroteka-hand-in", "version": 1, "name": name, "madeAt": "2027-01-31T09:00:00.000Z"}
    return json.dumps(heading | {"works": written}).encode()


def marking_rows(lab: Lab, students: int = CLASS_SIZE) -> Iterator[Row]:
    say(f"Measuring the marking of {students} students")
    pile = lab.root / "class.zip"
    files, solved = _homework_of(students)
    pile.write_bytes(zipped(files))
    with lab.opened("site/#/class", TABLE) as page:
        began, memory = time.perf_counter(), 0.0
        page.locator("input[data-name=open]").set_input_files(pile)
        while page.evaluate(f"{TABLE}.phase") != "ended":
            memory = max(memory, lab.gigabytes())
            page.wait_for_timeout(1000)
        seconds, rows = time.perf_counter() - began, page.evaluate(f"{TABLE}.rows")
    marked = {(row["name"], row["game"]): row["passed"] == row["total"] for row in rows}
    if marked != solved:
        raise BuildError(f"The table has wrong marks: {sorted(marked.items() ^ solved.items())}")
    what = f"Marking {students} students × {len(HOMEWORK)} exercises"
    yield Row(what, seconds, "s", SECONDS_A_STUDENT * students)
    if memory:
        yield Row(f"{what}: most memory", memory, "GB")


def _homework_of(students: int) -> tuple[dict[str, bytes], dict[tuple[str, str], bool]]:
    """Files as Moodle names them, and which are right. A third are wrong, and one in a class is endless."""
    files, solved = {}, {}
    for rung, exercise in enumerate(read_exercise(FOLDER / place) for place in HOMEWORK):
        key = f"{exercise.game}-{exercise.number}"
        for student in range(students):
            name, is_right = f"Student {student + 1}", (student + rung) % 3 > 0
            ending = ENDLESS if rung == student % CLASS_SIZE == 0 else f"\n# {name}\n"
            work = _attempt(exercise, is_right=is_right)
            work[exercise.file] += ending
            files[f"{name}_{student}_assignsubmission_file/{key}.txt"] = hand_in(name, {key: work})
            solved[name, exercise.game] = is_right
    return files, solved


def _attempt(exercise: Exercise, *, is_right: bool) -> Files:
    return apply_edits(game_files(exercise.game), exercise.solution + ([] if is_right else exercise.wrong))
