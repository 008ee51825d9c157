"""Advice on a name, attribute, module or file that is not there."""

import ast
import re
import sys
import traceback
from pathlib import Path, PureWindowsPath
from types import FunctionType, ModuleType

import pygame.locals

from game.workshop.glance import MISSING, attribute, fields, is_a
from game.workshop.mistakes.matching import Advice, Rule, closest, mixed_alphabets
from game.workshop.mistakes.scene import Scene, parse

NOT_IN_THE_BROWSER = {"tkinter", "turtle", "curses", "winsound", "msvcrt", "idlelib"}
FOREIGN_NAMES = {"null": "None", "nil": "None", "this": "self", "raw_input": "input", "xrange": "range"}
OFTEN_IMPORTED = {
    "random": ["randint", "randrange", "shuffle"],
    "math": ["sqrt", "sin", "cos"],
    "time": ["sleep"],
    "dataclasses": ["dataclass"],
    "enum": ["Enum"],
    "collections": ["deque", "Counter", "defaultdict"],
    "pygame.locals": dir(pygame.locals),
}
INIT_SLIPS = ("_init_", "__int__", "_init__", "__init_", "__init", "___init___", "__innit__")
MOST_FILES_NAMED = 8


def _pythons_suggestion(error: BaseException) -> str | None:
    told = traceback.TracebackException(type(error), error, error.__traceback__, limit=0, compact=True)
    match = re.search(r"Did you mean: '([\w.]+)'", "".join(told.format_exception_only()))
    return match[1] if match else None


def _misspelling(scene: Scene, name: str, known: list[str]) -> Advice | None:
    if advice := mixed_alphabets(name, known):
        return advice
    near = _pythons_suggestion(scene.error) or closest(name, known)
    return ("misspelt", {"name": name, "near": near}) if near else None


def _own_modules(root: Path) -> list[str]:
    return [path.stem for path in root.glob("*.py")]


def _unknown_name(scene: Scene, name: str) -> Advice:
    frame = scene.frame
    known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins] if frame else []
    owner = frame.f_locals.get("self", MISSING) if frame else MISSING
    if name == "self":
        return "no_self", {}
    if owner is not MISSING and name in _attributes(owner):
        return "needs_self", {"name": name}
    if name in FOREIGN_NAMES:
        return "foreign_spelling", {"sign": name, "plain": FOREIGN_NAMES[name]}
    is_used_as_module = scene.spot is not None and f"{name}." in scene.spot.text
    if is_used_as_module and name in {*sys.stdlib_module_names, "pygame", *_own_modules(scene.root)}:
        return "missing_import", {"line": f"import {name}", "name": name}
    if advice := mixed_alphabets(name, known):
        return advice
    if scene.spot and _defined_in(scene.tree).get(name, 0) > scene.spot.line:
        return "defined_later", {"name": name}
    for module, names in OFTEN_IMPORTED.items():
        if name in names:
            return "missing_import", {"line": f"from {module} import {name}", "name": name}
    return _misspelling(scene, name, known) or ("unknown_name", {"name": name})


def _defined_in(module: ast.AST) -> dict[str, int]:
    """The names at the top level of a file, with their lines."""
    lines = {}
    for node in ast.iter_child_nodes(module):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            lines[node.name] = node.lineno
        elif isinstance(node, ast.Assign):
            lines |= {target.id: node.lineno for target in node.targets if isinstance(target, ast.Name)}
    return lines


def _unset_local(scene: Scene, name: str) -> Advice:
    is_global = scene.frame is not None and name in scene.frame.f_globals
    return "needs_global" if is_global else "unset_local", {"name": name}


def _attributes(owner: object) -> list[str]:
    stored = attribute(owner, "__dict__") if is_a(owner, ModuleType) else fields(owner)
    kinds = owner.__mro__ if isinstance(owner, type) else type(owner).__mro__
    return [*(stored if isinstance(stored, dict) else ()), *(name for kind in kinds for name in vars(kind))]


def _misspelt_init(kind: type) -> Advice | None:
    methods = vars(kind)
    for name, method in methods.items():
        if name.endswith(INIT_SLIPS) and "__init__" not in methods and is_a(method, FunctionType):
            return "misspelt_init", {"name": method.__name__}
    return None


def _unknown_attribute(scene: Scene, name: str) -> Advice:
    owner = getattr(scene.error, "obj", None)
    known = _attributes(owner)
    if advice := _misspelt_init(type(owner)):
        return advice
    if advice := _misspelling(scene, name, known):
        return advice
    if is_a(owner, ModuleType):
        return "not_in_module", {"module": str(attribute(owner, "__name__")), "name": name}
    kind = owner if isinstance(owner, type) else type(owner)
    is_built_in = kind.__module__.partition(".")[0] in ("builtins", "pygame")
    return "no_such_attribute" if is_built_in else "unset_attribute", {"kind": kind.__name__, "name": name}


def _shadowed_module(scene: Scene, module: str) -> Advice | None:
    is_package = (scene.root / "__init__.py").exists()
    is_taken = module in sys.stdlib_module_names or module == "pygame"
    is_shadowed = is_taken and not is_package and module in _own_modules(scene.root)
    if not is_shadowed:
        return None
    # They may well have meant their own file, and only misspelt something in it.
    wanted = re.search(r"(?:attribute|name) '(\w+)'", scene.message)
    is_slip = wanted and closest(wanted[1], _defined_in(parse(scene.root / f"{module}.py")))
    return None if is_slip else ("shadowed_module", {"module": module})


def _unknown_module(scene: Scene, module: str) -> Advice:
    first = module.partition(".")[0].lstrip("_")
    if first in NOT_IN_THE_BROWSER:
        return "lacking_module", {"module": first}
    package, _, last = module.rpartition(".")
    own = _own_modules(scene.root)
    if not package and last in own and (scene.root / "__init__.py").exists():
        return "import_from_package", {"module": last, "package": f"game.{scene.root.name}"}
    if package == f"game.{scene.root.name}":
        known = own
    else:
        known = [] if package else [*own, "pygame", *(n for n in sys.stdlib_module_names if n[0] != "_")]
    if last not in known and (near := closest(last, known)):
        return mixed_alphabets(last, known) or ("misspelt", {"name": last, "near": near})
    return "lacking_module", {"module": module}


def _lacking_part(_: Scene, name: str) -> Advice:
    return "lacking_module", {"module": f"pygame.{name.lstrip('_')}"}


def _unknown_import(scene: Scene, name: str, module: str) -> Advice:
    # A program's own modules have been put away by now.
    path = getattr(scene.error, "path", None) or ""
    known = _attributes(sys.modules[module]) if module in sys.modules else list(_defined_in(parse(path)))
    return _misspelling(scene, name, known) or ("not_in_module", {"module": module, "name": name})


def _missing_file(scene: Scene) -> Advice | None:
    quoted = re.search("'(.+?)'", scene.message)
    wanted = getattr(scene.error, "filename", None) or (quoted and quoted[1])
    if not wanted:
        return None
    name = str(wanted).removeprefix(f"{scene.root}/")
    there = sorted(
        path.relative_to(scene.root).as_posix()
        for path in scene.root.rglob("*")
        if path.is_file() and path.suffix not in (".py", ".pyc")
    )
    if not there:
        return "no_files", {"name": name}
    stem = PureWindowsPath(name).stem.lower()
    if near := next((file for file in there if Path(file).stem.lower() == stem), None) or closest(
        name, there
    ):
        return "misspelt_file", {"name": name, "near": near}
    files = there[:MOST_FILES_NAMED] + ["…"] * (len(there) > MOST_FILES_NAMED)
    return "missing_file", {"name": name, "files": ", ".join(files)}


RULES = [
    Rule(UnboundLocalError, r"variable '(?P<name>\w+)'", _unset_local),
    Rule(NameError, r"name '(?P<name>\w+)' is not defined", _unknown_name),
    Rule((AttributeError, ImportError), r"(?:module|from|named) '(?P<module>\w+)['.]", _shadowed_module),
    Rule(
        (AttributeError, ImportError), r"partially initialized module '(?P<module>[\w.]+)'", "circular_import"
    ),
    Rule(ImportError, r"cannot import name '(?P<name>freetype|midi|camera)' from 'pygame'", _lacking_part),
    Rule(AttributeError, r"module 'pygame' has no attribute '(?P<name>freetype|midi|camera)'", _lacking_part),
    Rule(NotImplementedError, r"(?P<name>\w+) module not available", _lacking_part),
    Rule(ModuleNotFoundError, r"No module named 'pygame\.(?P<name>\w+)", _lacking_part),
    Rule(ModuleNotFoundError, r"(?:No module named|The module) '(?P<module>[\w.]+)'", _unknown_module),
    Rule(ImportError, r"cannot import name '(?P<name>\w+)' from '(?P<module>[\w.]+)'", _unknown_import),
    Rule(AttributeError, "attribute '_Sprite__g'|attribute 'spritedict'", "missing_super"),
    Rule(AttributeError, r"has no attribute '(?P<name>\w+)'", _unknown_attribute),
    Rule(FileNotFoundError, "", _missing_file),
]
