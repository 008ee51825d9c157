"""Students' programs on the menu: `igroteka build --add`. They are only read, never run or imported."""

import os
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sitebuilder.errors import BuildError
from sitebuilder.toolchain.archives import zipped
from sitebuilder.toolchain.cache import fingerprint
from sitebuilder.workshop.added.contents import own_files
from sitebuilder.workshop.added.trees import Refusal, tree_at

LONGEST_NAME = 80
# As TRIMMINGS in web/js/common/links.js: what the page takes for the sentence round a link.
CLOSING_MARKS, CLOSING_KINDS = ".,;:!'\"`*>\\。、“…", ("Pe", "Pf")


@dataclass(frozen=True)
class Program:
    title: str
    name: str
    """What follows `#/by/`."""
    archive: bytes
    """A zip that the Studio can open."""

    @property
    def file(self) -> str:
        """Its logical name, which any server can take whatever letters the title has."""
        return f"workshop/by/{fingerprint(self.name)}.zip"

    @property
    def entry(self) -> dict[str, str]:
        """What the page is told."""
        return {"title": self.title, "name": self.name, "file": self.file}


def read_programs(paths: Sequence[Path]) -> list[Program]:
    """In the order given."""
    programs: dict[str, tuple[Path, Program]] = {}
    for path in map(Path, paths):
        try:
            program = _read(path)
        except Refusal as refusal:
            raise BuildError(f"Cannot add {path}: {refusal}") from None
        except OSError as error:
            raise BuildError(f"Cannot add {error.filename or path}: {error.strerror}.") from None
        if program.name in programs:
            other, _ = programs[program.name]
            raise BuildError(f"{other} and {path} would both be at #/by/{program.name}. Rename one of them.")
        programs[program.name] = path, program
    return [program for _, program in programs.values()]


def route_name(title: str) -> str:
    """The title as the page reads it in an address. An address cannot hold `?` or `/` in a name."""
    name = re.sub(r"[?/]", " ", unicodedata.normalize("NFKC", title).lower())
    letters = [each for each in name if unicodedata.category(each) not in ("Cc", "Cf")]
    while letters and (
        letters[-1].isspace()
        or letters[-1] in CLOSING_MARKS
        or unicodedata.category(letters[-1]) in CLOSING_KINDS
    ):
        letters.pop()
    return unicodedata.normalize("NFKC", "".join(letters).lstrip())


def _read(path: Path) -> Program:
    whole = Path(os.path.abspath(path))  # noqa: PTH100 - `.` gets its name, and a link keeps its own.
    title = unicodedata.normalize("NFC", whole.name if whole.is_dir() else whole.stem).strip()
    tree, name = tree_at(path), route_name(title)
    if not 0 < len(name) <= LONGEST_NAME or re.search("[\ud800-\udfff]", title):
        raise Refusal(f"its name cannot go in an address. Give it one of 1 to {LONGEST_NAME} letters.")
    return Program(title, name, zipped(own_files(tree, title)))
