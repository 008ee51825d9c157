"""Files are found as on Windows and macOS: in any letter case, and with either kind of slash."""

import builtins
import io
import os
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.workshop.browser.patching import replace

_listdir = os.listdir


def find(path: Any) -> Any:
    """The path as the disk spells it, as far as it exists. Anything else stays as it is."""
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or os.access(name, os.F_OK):
        return path
    parts = name.replace("\\", "/").split("/")
    for depth, part in enumerate(parts):
        folder = "/".join([*parts[:depth], "."])
        if not os.access(folder, os.F_OK):
            break
        if not os.access(f"{folder}/{part}", os.F_OK):
            parts[depth] = next((each for each in _listdir(folder) if _plain(each) == _plain(part)), part)
    found = "/".join(parts)
    return path if found == name else found


def read(file: Any) -> bytes:
    """The content of what pygame takes for a file: a path or a file object."""
    if hasattr(file, "read"):
        return bytes(file.read())
    if not isinstance(file, str | bytes | os.PathLike):
        raise TypeError("not a file object")
    name = os.fsdecode(file)
    path = Path(find(name))
    if path.is_file():
        return path.read_bytes()
    if path.is_absolute():
        raise FileNotFoundError(f"No such file or directory: '{name}'.")
    raise FileNotFoundError(f"No file '{name}' found in working directory '{Path.cwd()}'.")


def with_endings(folder: Path, endings: set[str]) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in endings and path.is_file())


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _forgiving(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any, **options: Any) -> Any:
        return function(*map(find, arguments[:1]), *arguments[1:], **options)

    # Like the built-in that it stands for, it must not turn into a method inside a class.
    return staticmethod(call)


def install() -> None:
    for module in (builtins, io):
        replace(module, open=_forgiving(module.open))
    names = ("stat", "lstat", "listdir", "scandir", "chdir", "mkdir", "remove", "unlink")
    replace(os, **{name: _forgiving(getattr(os, name)) for name in names})
