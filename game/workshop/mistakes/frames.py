"""The calls that led to an error, and whose each one is."""

import linecache
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from types import TracebackType
from typing import Any

from game.workshop.glance import clip

MOST_OF_EACH = 20
MOST_TEXT = 200
OURS = re.compile(r"(^|/)game/")
MACHINERY = re.compile(r"(^|/)(importlib|asyncio|_?pyodide)/|(^|/)runpy\.py|^<")
"""What starts the student's code, and tells them nothing."""


def own_name(filename: str, root: Path) -> str | None:
    """The project's short path for a file, if it is the student's."""
    path = root / filename
    is_own = path.is_relative_to(root) and (Path(filename).is_absolute() or path.is_file())
    return path.relative_to(root).as_posix() if is_own else None


def calls(error: BaseException, root: Path) -> list[tuple[TracebackType, str | None]]:
    """Innermost first, each with its short path if it is the student's."""
    entries = list(_walk(error.__traceback__))
    owned = {name: own_name(name, root) for name in {file_of(entry) for entry in entries}}
    kept = []
    is_runners_errand = False
    for entry in entries:
        own, filename = owned[file_of(entry)], file_of(entry).replace("\\", "/")
        if own or OURS.search(filename):
            is_runners_errand = not own and "game/workshop/" in filename
        if own or not (is_runners_errand or MACHINERY.search(filename)):
            kept.append((entry, own))
    return kept[::-1]


def file_of(entry: TracebackType) -> str:
    return entry.tb_frame.f_code.co_filename


def trail(error: BaseException, root: Path) -> list[dict[str, Any]]:
    """A call that recursion repeats is listed once, with its count."""
    counts = Counter(
        (file_of(entry), own, entry.tb_lineno or 0, entry.tb_frame.f_code.co_qualname)
        for entry, own in calls(error, root)
    )
    listed: Counter[bool] = Counter()
    frames = []
    for (filename, own, line, name), times in counts.items():
        is_own = own is not None
        listed[is_own] += 1
        if listed[is_own] <= MOST_OF_EACH:
            code = linecache.getline(str(root / own) if own else filename, line).strip()
            frames.append(
                {
                    "file": clip(own or _library_name(filename), MOST_TEXT),
                    "line": max(line, 0),
                    "name": clip(name, MOST_TEXT),
                    "code": clip(code, MOST_TEXT),
                    "isOwn": is_own,
                    "times": times,
                }
            )
    return frames


def _walk(entry: TracebackType | None) -> Iterator[TracebackType]:
    while entry is not None:
        yield entry
        entry = entry.tb_next


def _library_name(filename: str) -> str:
    path = Path(filename)
    names = [path.relative_to(folder).as_posix() for folder in sys.path if path.is_relative_to(folder)]
    return min(names, key=len, default=filename)
