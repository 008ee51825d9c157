"""Where an error is to be shown."""

import ast
import contextlib
import linecache
import re
import tomllib
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from types import FrameType, TracebackType

from game.workshop.glance import clip
from game.workshop.mistakes.frames import calls, file_of, own_name

MOST_AROUND = 120
MOST_MESSAGE_READ = 5000


@dataclass(frozen=True)
class Spot:
    """A line, and the characters of it that failed."""

    path: str
    line: int
    text: str
    start: int = 0
    end: int = 0

    def columns(self) -> list[int] | None:
        """In UTF-16 units, as an editor counts."""
        if self.start >= self.end:
            return None
        return [len(self.text[:n].encode("utf-16-le", "replace")) // 2 for n in (self.start, self.end)]

    def excerpt(self) -> list[str] | None:
        if not self.text.strip():
            return None
        before, failing, after = (
            self.text[: self.start],
            self.text[self.start : self.end],
            self.text[self.end :],
        )
        before, after = before.lstrip(), after if before or failing else after.lstrip()
        return [clip(before[::-1], MOST_AROUND)[::-1], clip(failing, MOST_AROUND), clip(after, MOST_AROUND)]


@dataclass
class Scene:
    error: BaseException
    root: Path
    file: str | None = None
    """The student's short path. Without one, the spot is in the engine or a library."""
    spot: Spot | None = None
    entry: TracebackType | None = None
    """The call that was running at the spot."""

    @property
    def frame(self) -> FrameType | None:
        return self.entry.tb_frame if self.entry else None

    @property
    def type_name(self) -> str:
        kind = type(self.error)
        return f"{kind.__module__}.error" if kind.__name__ == "error" else kind.__name__

    @cached_property
    def message(self) -> str:
        told = (self.error.msg or "") if isinstance(self.error, SyntaxError) else self.error
        with contextlib.suppress(BaseException):
            return str(told)[:MOST_MESSAGE_READ]
        return ""

    @property
    def is_raised_here(self) -> bool:
        """Whether the spot itself failed, rather than something that it called."""
        return self.entry is not None and self.entry.tb_next is None

    @cached_property
    def tree(self) -> ast.AST:
        return parse(self.spot.path if self.spot else "")

    @cached_property
    def failing(self) -> ast.AST | None:
        """The expression or statement that was being run."""
        if self.entry is None:
            return None
        line, end_line, start, end = _position(self.entry)
        ending = [node for node in ast.walk(self.tree) if _span(node)[2:] == (end_line, end)]
        exact = [node for node in ending if _span(node)[:2] == (line, start)]
        return exact[-1] if exact else None


def scene_of(error: BaseException, root: Path) -> Scene:
    linecache.clearcache()
    scene = Scene(error, root)
    if isinstance(error, SyntaxError) and (name := _syntax_file(error, root)):
        return Scene(error, root, name, _syntax_spot(error, root / name))
    if isinstance(error, tomllib.TOMLDecodeError) and (found := _toml_spot(scene.message, root)):
        return Scene(error, root, *found)
    entries = calls(error, root)
    for entry, own in entries:
        if own:
            return Scene(error, root, own, _running_spot(entry, str(root / own)), entry)
    if found := _definition_named(scene.message, root):
        return Scene(error, root, *found)
    if entries:
        innermost = entries[0][0]
        return Scene(error, root, None, _running_spot(innermost, file_of(innermost)), innermost)
    return scene


def _line(path: str | Path, number: int) -> str:
    return linecache.getline(str(path), number).rstrip("\r\n")


def parse(path: str | Path) -> ast.AST:
    with contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse("".join(linecache.getlines(str(path))))
    return ast.Module([], [])


def _span(node: ast.AST) -> tuple[int | None, ...]:
    return tuple(getattr(node, name, -1) for name in ("lineno", "col_offset", "end_lineno", "end_col_offset"))


def _position(entry: TracebackType) -> tuple[int | None, int | None, int | None, int | None]:
    positions = entry.tb_frame.f_code.co_positions()
    return next(islice(positions, max(entry.tb_lasti, 0) // 2, None), (None, None, None, None))


def _running_spot(entry: TracebackType, path: str) -> Spot:
    line = max(entry.tb_lineno or 1, 1)
    text = _line(path, line)
    _, end_line, start, end = _position(entry)
    if start is None:
        return Spot(path, line, text)
    # Python counts these columns in bytes.
    start, end = (
        len(text.encode()[:n].decode(errors="ignore")) for n in (start, end if end_line == line else None)
    )
    return Spot(path, line, text, start, end)


def _syntax_file(error: SyntaxError, root: Path) -> str | None:
    name = error.filename
    is_from_a_file = isinstance(name, str) and isinstance(error.lineno, int) and not name.startswith("<")
    return own_name(str(root / str(name)), root) if is_from_a_file else None


def _syntax_spot(error: SyntaxError, path: Path) -> Spot:
    line = max(error.lineno or 1, 1)
    given = (error.text or "").rstrip("\r\n")
    # A string that runs over several lines comes with all of them.
    text = given if given and "\n" not in given else _line(path, line)
    start = max(min((error.offset or 1) - 1, len(text) - 1), 0)
    end = (error.end_offset or 0) - 1 if error.end_lineno in (line, None) else len(text)
    return Spot(str(path), line, text, start, min(max(end, start + 1), len(text)))


def _toml_files(root: Path) -> Iterator[tuple[str, Path]]:
    for kind in ("texts", "sounds"):
        yield f"{kind}.toml", root.parent.parent / "assets" / kind / f"{root.name}.toml"
    for path in sorted(root.rglob("*.toml")):
        yield path.relative_to(root).as_posix(), path


def _toml_spot(message: str, root: Path) -> tuple[str, Spot] | None:
    """The error names no file, so this finds the one that fails in the same words."""
    for name, path in _toml_files(root):
        try:
            source = path.read_text("utf-8")
            tomllib.loads(source)
        except (OSError, ValueError) as error:
            if str(error) == message:
                lines = source.rstrip("\n").split("\n")
                place = re.search(r"at line (\d+), column (\d+)\)$", message)
                line, column = map(int, place.groups()) if place else (len(lines), len(lines[-1]))
                text = "".join(lines[line - 1 : line])
                start = max(min(column, len(text)) - 1, 0)
                return name, Spot(str(path), line, text, start, min(start + 1, len(text)))
    return None


def _definition_named(message: str, root: Path) -> tuple[str, Spot] | None:
    """The student's class or method, where the engine could not use it and Python's message names it."""
    named = re.match(
        r"Can't instantiate abstract class (\w+)|(\w+(?:\.\w+)+)\(\) |'(\w+)' object has no", message
    )
    found = definition(named[named.lastindex or 0], root) if named else None
    if found is None:
        return None
    path, node = found
    return path.relative_to(root).as_posix(), Spot(str(path), node.lineno, _line(path, node.lineno))


def definition(name: str, root: Path) -> tuple[Path, ast.ClassDef | ast.FunctionDef] | None:
    """Where the student defines `Ship` or `Ship.sink`."""
    *owners, last = name.split(".")
    for path in sorted(root.rglob("*.py")):
        body = list(ast.iter_child_nodes(parse(path)))
        for owner in owners:
            body = [
                n for kind in body if isinstance(kind, ast.ClassDef) and kind.name == owner for n in kind.body
            ]
        for node in body:
            if isinstance(node, ast.ClassDef | ast.FunctionDef) and node.name == last:
                return path, node
    return None
