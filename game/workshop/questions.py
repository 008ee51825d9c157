"""What the editor asks while a student types. None of it runs the student's code."""

import inspect
import pkgutil
import re
import tempfile
import tomllib
import warnings
from pathlib import Path, PurePosixPath
from typing import Any

from game.workshop.mistakes import report

KNOWN = re.compile(
    r"(pygame(?!\.(examples|tests|docs|_))|game\.(engine|kits)|asyncio(?!\._)|abc|builtins|collections|copy|csv"
    r"|dataclasses|datetime|enum|fractions|functools|heapq|itertools|json|math|os|pathlib|random|re|statistics"
    r"|string|sys|time|typing)(\.\w+)*"
)
"""Importing one of these does nothing that the next run, in the same Python, could notice."""


def syntax(facts: dict[str, str]) -> dict[str, Any] | None:
    """The first thing that keeps a Python or TOML file from being read."""
    # The report reads the file, to see what the student may have meant.
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        file, text = Path(folder, PurePosixPath(facts["path"]).name), facts["text"]
        file.write_text(text, encoding="utf-8", errors="replace")
        try:
            if file.suffix.lower() == ".toml":
                tomllib.loads(text)
            else:
                compile(text, file, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return report(error, Path(folder))
    return None


def members(facts: dict[str, str]) -> list[dict[str, str]]:
    """The public names in a module or class of the library, such as `pygame.draw`."""
    if not KNOWN.fullmatch(facts["name"]):
        return []
    try:
        owner = pkgutil.resolve_name(facts["name"])
    except (ImportError, AttributeError, ValueError):
        return []
    names = [name for name in dir(owner) if not name.startswith("_")]
    return [
        {"label": name, "detail": _parameters(inspect.getattr_static(owner, name, None))} for name in names
    ]


def _parameters(member: object) -> str:
    if not callable(member):
        return ""
    # pygame's functions are in C, and tell their parameters only in the first line of their docstring.
    if written := re.match(r"\w+(\(.*\)) ->", member.__doc__ or ""):
        return written[1].replace(", /", "")
    try:
        names = [name for name in inspect.signature(member).parameters if name != "self"]
    except (TypeError, ValueError):
        return ""
    return f"({', '.join(names)})"
