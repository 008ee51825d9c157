"""The bots that a command line names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from sitebuilder.errors import BuildError
from sitebuilder.workshop.added.contents import as_utf8
from sitebuilder.workshop.added.trees import Refusal

MOST_BOTS = 40
MOST_KILOBYTES = 256
CODING_LINE = re.compile(r"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)(?!(?i:utf-?8)\s)[-\w.]+")


@dataclass(frozen=True)
class Entrant:
    name: str
    source: str = ""
    level: str | None = None


def read_entrants(paths: Sequence[Path], levels: Sequence[str]) -> list[Entrant]:
    """A bot's name is its file's stem. Namesakes are told apart by their folders."""
    files = list({file.resolve(): file for path in paths for file in _files(path)}.values())
    if len(files) > MOST_BOTS:
        raise BuildError(f"A tournament takes up to {MOST_BOTS} bots, and these are {len(files)}.")
    stems = Counter(file.stem for file in files)
    bots: dict[str, Entrant] = {}
    for file in files:
        name = file.stem if stems[file.stem] == 1 else f"{file.stem} ({file.absolute().parent.name})"
        name = unicodedata.normalize("NFC", name.encode(errors="replace").decode())
        if name in bots:
            raise BuildError(f"Two bots would be called {name}. Rename {file}.")
        bots[name] = Entrant(name, _source(file))
    built_in = [
        Entrant(f"{level}*" if level in bots else level, level=level) for level in dict.fromkeys(levels)
    ]
    if len(bots) + len(built_in) < 2:
        raise BuildError("A tournament needs two different bots. Name another file, or add a --level.")
    return [*bots.values(), *built_in]


def _files(path: Path) -> Iterator[Path]:
    """A folder stands for its bots. Windows's shells leave a `*` for the program to expand."""
    if path.is_file():
        yield path
        return
    found = path.iterdir() if path.is_dir() else path.parent.glob(path.name.replace("**", "*"))
    bots = sorted(each for each in found if each.suffix.lower() == ".py" and not each.name.startswith("."))
    if not bots:
        raise BuildError(f"There is no bot at {path}. A bot is a .py file.")
    yield from bots


def _source(file: Path) -> str:
    """The same text as the page reads, so that one seed gives the same games in both."""
    if file.suffix.lower() != ".py":
        raise BuildError(f"{file} is not a bot. A bot is a .py file.")
    if file.stat().st_size > MOST_KILOBYTES * 1024:
        raise BuildError(f"{file} is too long: a bot may have up to {MOST_KILOBYTES} KB.")
    try:
        text = as_utf8(f"{file.with_suffix('.py')}", file.read_bytes()).decode("utf-8-sig")
    except Refusal as refusal:
        raise BuildError(str(refusal)) from None
    return CODING_LINE.sub(r"\1utf-8", text)
