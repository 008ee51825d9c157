"""The trimmed standard library, run in the real Pyodide under Node."""

import ast
import json
import sys

import pytest

from game.catalog import GAME_IDS
from sitebuilder.errors import BuildError
from sitebuilder.parts.games import game_sources, is_shipped
from sitebuilder.runtime import compiles_pygame, obtain_pygame, runtime_files
from sitebuilder.runtime.symbols import pyodide_for
from sitebuilder.runtime.trim import NEVER_IN_BROWSER
from sitebuilder.toolchain.archives import unzipped, zipped
from sitebuilder.toolchain.bytecode import BLANK_DOCSTRINGS, compiled_library, run_in_pyodide, to_bytecode

WORKOUT = """
import asyncio, dataclasses, importlib, json, os, sys, traceback, typing, warnings
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.path.insert(0, "/job")
import game, pygame

plan = json.load(open("plan.json"))
for name in plan["modules"]:
    importlib.import_module(name)
for game_id in plan["games"]:
    state = game.start(game_id, seed=1)
    if hasattr(state, "step"):
        state.step()
    else:
        repr(state.play(state.moves()[0]))

# What makes Python, or pygame's C, import something by itself.
try:
    game.start("fifteen", position="nonsense")
except ValueError as error:
    assert "game/fifteen/" in traceback.format_exc()
try:
    json.lods
except AttributeError:
    assert "Did you mean" in traceback.format_exc()
with warnings.catch_warnings(record=True):
    warnings.warn("a warning")
assert 10**4000 // int("7" * 3000) and 10**20000 // 7**9000
assert json.loads(json.dumps("Победа").encode()) == "Победа"
assert await asyncio.wait_for(asyncio.gather(asyncio.sleep(0, 1)), 60) == [1]
pygame.font.init()
label = pygame.font.Font(None, 20).render("15", True, "red")
assert pygame.mask.from_surface(pygame.transform.rotozoom(label, 30, 2)).count()

# Dataclasses compile their methods late here, and must behave as everywhere else.
for slots in (False, True):
    @dataclasses.dataclass(frozen=True, order=True, slots=slots)
    class Cell:
        "A docstring, or the class would look at its __init__ to make one."
        x: int
        marks: tuple = dataclasses.field(default_factory=tuple)
        def __repr__(self): return "its own"

    class Child(Cell): pass

    assert type(vars(Cell)["__eq__"]).__name__ == "LateMethod"
    assert Child(1) == Child(1) != Child(2) and Cell(1) < Cell(2) and len({Cell(1), Cell(1)}) == 1
    assert vars(Cell)["__eq__"].__qualname__ == "Cell.__eq__" and "__eq__" not in vars(Child)
    assert repr(Cell(1)) == "its own" and dataclasses.replace(Cell(1), x=2) == Cell(2, ())
    try:
        Cell(1).x = 2
    except dataclasses.FrozenInstanceError:
        continue
    raise AssertionError("A frozen dataclass was changed.")
try:
    dataclasses.make_dataclass("Clash", ["x"], order=True, namespace={"__lt__": None})
except TypeError as error:
    assert "__lt__" in str(error)
else:
    raise AssertionError("A clash of methods was let through.")
open("finished", "w").close()
"""


@pytest.fixture(scope="module")
def runtime():
    return runtime_files(obtain_pygame())


@pytest.fixture
def library(runtime):
    return unzipped(unzipped(runtime["runtime/library.zip"])["python_stdlib.zip"])


def work_out(runtime, library, folder):
    sources = {path: source for path, source in game_sources(GAME_IDS).items() if is_shipped(path)}
    imported = set()
    for name in (name for name in sources if name.endswith(".py")):
        for statement in ast.walk(ast.parse(sources[name])):
            if isinstance(statement, ast.Import):
                imported |= {alias.name for alias in statement.names}
            elif isinstance(statement, ast.ImportFrom) and not statement.level:
                imported.add(statement.module)
    standard = {name for name in imported if name.partition(".")[0] in sys.stdlib_module_names}
    modules = [*sorted(standard - NEVER_IN_BROWSER), *(f"game.{game_id}.main" for game_id in GAME_IDS)]
    files = {
        **unzipped(runtime["runtime/pygame.zip"]),
        **to_bytecode(sources, BLANK_DOCSTRINGS),
        "plan.json": json.dumps({"modules": modules, "games": GAME_IDS}).encode(),
    }
    (folder / "library.zip").write_bytes(zipped(library, compress=False))
    pyodide = pyodide_for(obtain_pygame()) if compiles_pygame() else None
    return run_in_pyodide(WORKOUT, files, folder / "library.zip", "The workout failed.", pyodide)


def test_nothing_that_the_games_or_python_import_late_is_missing(runtime, library, tmp_path):
    assert "finished" in work_out(runtime, library, tmp_path)


def test_the_workout_notices_a_missing_lazy_module(runtime, library, tmp_path):
    del library["_pylong.pyc"]
    with pytest.raises(BuildError, match="No module named '_pylong'"):
        work_out(runtime, library, tmp_path)


def test_most_of_the_library_is_left_out(library):
    assert len(library) < len(unzipped(compiled_library().read_bytes())) / 3
    assert all(name.endswith(".pyc") for name in library)


def test_a_syntax_error_is_reported_with_its_file_and_line():
    with pytest.raises(BuildError, match=r'"game/broken.py", line 2'):
        to_bytecode({"game/broken.py": b"pass\ndef\n"}, BLANK_DOCSTRINGS)


def test_an_error_arrives_whole_though_it_is_more_than_a_pipe_holds():
    with pytest.raises(BuildError, match="the last line"):
        run_in_pyodide(r"raise ValueError('line\n' * 500_000 + 'the last line')", {}, compiled_library(), "")


def test_the_games_lose_their_docstrings_and_keep_their_asserts():
    source = b'def guard(value):\n    "A long explanation."\n    assert value, "The guard stays."\n'
    bytecode = to_bytecode({"guard.py": source}, BLANK_DOCSTRINGS)["guard.pyc"]
    assert b"The guard stays." in bytecode
    assert b"A long explanation." not in bytecode
