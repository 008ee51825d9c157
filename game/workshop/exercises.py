"""Reads an exercise from its folder, and says what is wrong with one that a teacher has miswritten."""

import ast
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from game.catalog import GAME_IDS
from game.engine.model.english import ASSETS, PACKAGE

T = TypeVar("T")
Files = dict[str, str]
"""A game's texts of code, by the student's short paths: `rules.py`, `ai/search.py`, `texts.toml`."""

FOLDER = ASSETS / "exercises"
LANGUAGES = ("en", "ru", "zh")
CONCEPTS = (
    "constant",
    "condition",
    "loop",
    "function",
    "collection",
    "string",
    "property",
    "state",
    "class",
    "encapsulation",
    "inheritance",
    "polymorphism",
    "exception",
    "drawing",
    "geometry",
    "randomness",
    "generator",
    "recursion",
    "search",
)
"""In the order in which a first course meets them."""
CHECK_PREFIX = "check_"
KINDS = {str: "a text in quotes", int: "a whole number", list: "a list", dict: "a table"}


class BadExercise(ValueError):
    """The message says what to put right."""


@dataclass(frozen=True)
class Edit:
    file: str
    find: str | None
    """None makes a new file."""
    replace: str


@dataclass(frozen=True)
class Wording:
    """An exercise in one language."""

    title: str
    task: list[str]
    hints: list[str]
    checks: dict[str, str]


@dataclass(frozen=True)
class Exercise:
    game: str
    number: int
    file: str
    at: str
    minutes: int
    concepts: list[str]
    wordings: dict[str, Wording]
    """For every language. One that the author left out has the first of those written."""
    checks: list[str]
    """Their names, in order."""
    checks_source: str
    solution: list[Edit]
    wrong: list[Edit]
    """Edits of the solved files."""

    def __str__(self) -> str:
        return f"{self.game}/{self.number}"

    def line_in(self, files: Files) -> int:
        """The line to open at, from 1."""
        if self.file not in files:
            raise BadExercise(f"`file`: {self.game} has no {self.file}. It has {', '.join(files)}.")
        if self.at not in files[self.file]:
            raise BadExercise(f"`at`: {self.file} does not contain {self.at!r}.")
        return files[self.file].partition(self.at)[0].count("\n") + 1


def game_files(game_id: str) -> Files:
    """The game as a student first sees it."""
    package = PACKAGE / game_id
    paths = {path.relative_to(package).as_posix(): path for path in sorted(package.rglob("[!.]*.py"))}
    paths |= {f"{kind}.toml": ASSETS / kind / f"{game_id}.toml" for kind in ("texts", "sounds")}
    return {name: path.read_text(encoding="utf-8-sig") for name, path in paths.items() if path.is_file()}


def apply_edits(files: Files, edits: Iterable[Edit], label: str = "solution") -> Files:
    """The files after each edit in turn."""
    edited = dict(files)
    for number, edit in enumerate(edits, 1):
        where = f"[[{label}]] number {number}"
        if edit.find is None:
            if edit.file in edited:
                raise BadExercise(f"{where}: {edit.file} exists already, so the edit needs a `find`.")
            edited[edit.file] = edit.replace
        elif edit.file not in edited:
            raise BadExercise(f"{where}: there is no {edit.file}. To make it, leave out `find`.")
        elif (count := edited[edit.file].count(edit.find)) != 1:
            raise BadExercise(f"{where}: {edit.find!r} occurs {count} times in {edit.file}, not once.")
        else:
            edited[edit.file] = edited[edit.file].replace(edit.find, edit.replace)
    return edited


def exercise_folders(game_ids: Iterable[str] = GAME_IDS) -> list[Path]:
    """Each game's folders, by number."""
    return [
        folder
        for game_id in game_ids
        for folder in sorted((FOLDER / game_id).glob("[!._]*/"), key=lambda path: path.name.zfill(9))
    ]


def read_exercise(folder: Path) -> Exercise:
    """The exercise in `<game>/<number>/`."""
    if not (folder.name.isdecimal() and folder.name == str(int(folder.name)) != "0"):
        raise BadExercise("An exercise's folder is named by its number: 1, 2, 3 and so on.")
    source = _read(folder / "checks.py")
    checks = _check_names(source)
    try:
        form = _Table(tomllib.loads(_read(folder / "exercise.toml")), "exercise.toml")
    except tomllib.TOMLDecodeError as error:
        raise BadExercise(f"exercise.toml is not TOML: {error}.") from None
    form.allow("file", "at", "minutes", "concepts", *LANGUAGES, "solution", "wrong")
    concepts, minutes = form.texts("concepts"), form.take("minutes", int)
    if unknown := [concept for concept in concepts if concept not in CONCEPTS]:
        raise form.fault(f"{unknown[0]!r} is not a concept. Choose from {', '.join(CONCEPTS)}.")
    if minutes < 1:
        raise form.fault("`minutes` must be 1 or more.")
    written = {each: _wording(form.table(each), checks) for each in LANGUAGES if each in form.values}
    if not written:
        raise form.fault("the exercise's words are missing. Put them under [en], [ru] or [zh].")
    return Exercise(
        game=folder.parent.name,
        number=int(folder.name),
        file=form.take("file", str),
        at=form.take("at", str),
        minutes=minutes,
        concepts=concepts,
        wordings={language: written.get(language, next(iter(written.values()))) for language in LANGUAGES},
        checks=checks,
        checks_source=source,
        solution=[_edit(table) for table in form.tables("solution")],
        wrong=[_edit(table) for table in form.tables("wrong")],
    )


@dataclass(frozen=True)
class _Table:
    """A part of the form, which knows where it is."""

    values: Mapping[str, Any]
    where: str

    def fault(self, words: str) -> BadExercise:
        return BadExercise(f"{self.where}: {words}")

    def allow(self, *keys: str) -> None:
        if unknown := [key for key in self.values if key not in keys]:
            raise self.fault(f"`{unknown[0]}` does not belong here. The keys are {', '.join(keys)}.")

    def take(self, key: str, kind: type[T], *, may_be_empty: bool = False) -> T:
        if key not in self.values:
            raise self.fault(f"`{key}` is missing.")
        value = self.values[key]
        if type(value) is not kind:
            raise self.fault(f"`{key}` must be {KINDS[kind]}.")
        if value in ("", []) and not may_be_empty:
            raise self.fault(f"`{key}` is empty.")
        return value

    def texts(self, key: str) -> list[str]:
        texts = self.take(key, list)
        if not all(isinstance(text, str) and text.strip() for text in texts):
            raise self.fault(f"each item of `{key}` must be {KINDS[str]}.")
        return texts

    def table(self, key: str) -> "_Table":
        return _Table(self.take(key, dict), f"{self.where}, [{key}]")

    def tables(self, key: str) -> "list[_Table]":
        tables = self.values.get(key)
        if not (tables and isinstance(tables, list) and all(isinstance(each, dict) for each in tables)):
            raise self.fault(f"at least one [[{key}]] is needed, in double brackets.")
        return [_Table(each, f"{self.where}, [[{key}]] number {at}") for at, each in enumerate(tables, 1)]


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        raise BadExercise(f"{path.name} is missing.") from None
    except UnicodeDecodeError:
        raise BadExercise(f"{path.name} is not UTF-8. Save it again in that encoding.") from None


def _check_names(source: str) -> list[str]:
    try:
        statements = ast.parse(source).body
    except SyntaxError as error:
        raise BadExercise(f"checks.py, line {error.lineno}: {error.msg}.") from None
    functions = [each.name for each in statements if isinstance(each, ast.FunctionDef)]
    names = [name.removeprefix(CHECK_PREFIX) for name in functions if name.startswith(CHECK_PREFIX)]
    if not names:
        raise BadExercise(f"checks.py has no function whose name begins with {CHECK_PREFIX}.")
    if twice := [name for name in names if names.count(name) > 1]:
        raise BadExercise(f"checks.py has two functions named {CHECK_PREFIX}{twice[0]}.")
    return names


def _wording(table: _Table, checks: list[str]) -> Wording:
    table.allow("title", "task", "hints", "checks")
    hints, names = table.texts("hints"), table.table("checks")
    if len(hints) not in (2, 3):
        raise table.fault(f"there must be two or three `hints`, not {len(hints)}.")
    names.allow(*checks)
    titles = {check: names.take(check, str) for check in checks}
    return Wording(table.take("title", str), table.texts("task"), hints, titles)


def _edit(table: _Table) -> Edit:
    table.allow("file", "find", "replace")
    file = table.take("file", str)
    if PurePosixPath(file).is_absolute() or ".." in file or "\\" in file or ":" in file:
        raise table.fault("`file` is a path inside the game's folder, such as rules.py or ai/search.py.")
    find = table.take("find", str) if "find" in table.values else None
    return Edit(file, find, table.take("replace", str, may_be_empty=True))
