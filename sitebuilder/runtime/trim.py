"""Cutting the standard library and pygame down to what the games import, as bytecode."""

import json
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

from game.catalog import GAME_IDS
from sitebuilder.parts.games import game_sources, is_shipped
from sitebuilder.toolchain.archives import unzipped, zipped
from sitebuilder.toolchain.bytecode import DROP_DOCSTRINGS, compiled_library, run_in_pyodide, to_bytecode

IMPORT = re.compile(r"^\s*(?:from|import) ([\w.]+)", re.MULTILINE)
# Python imports these by itself, in the middle of other work.
LAZY_MODULES = (
    *("_pylong", "copyreg", "linecache", "traceback", "warnings", "pyodide.webloop"),
    *("importlib.readers", "importlib.resources._adapters"),
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape"),
    *("encodings.utf_8_sig", "encodings.utf_16", "encodings.utf_16_le", "encodings.utf_16_be"),
)
# Pyodide, asyncio and pygame import these for networks, processes and installing packages. Each costs
# start-up time, so unless a game imports it, a hollow module takes its place.
UNUSED_MODULES = {
    *("bz2", "difflib", "selectors", "socket", "subprocess", "tempfile", "zipfile"),
    *("asyncio.base_subprocess", "asyncio.selector_events", "asyncio.sslproto", "asyncio.staggered"),
    *("asyncio.streams", "asyncio.subprocess", "asyncio.trsock"),
}
HOLLOW = Path(__file__).with_name("hollow.py")
STARTUP = Path(__file__).with_name("startup.py")
LATE_METHODS = Path(__file__).with_name("late_methods.py")
# Only programs outside the browser read the texts from their TOML files.
NEVER_IN_BROWSER = {"tomllib"}
PYGAME_UNUSED = re.compile(
    r"pygame/(__briefcase|__pyinstaller|docs|examples|include|tests)/"
    r"|pygame/(_audio|_camera\w*|_debug|_sdl3\w*|_sprite|camera|freetype|ftfont|macosx|midi|sndarray|surfarray)\.py"
    r"|.*\.(build|h|icns|ico|pyi)$|.*_mac\.bmp$"
)
TRACE = """
import json, os, sys
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.path.insert(0, "/job")
with open("wanted.json") as file:
    for name in json.load(file):
        __import__(name)
# A frozen module is inside the interpreter, which never reads its file.
origins = {name: getattr(module.__spec__, "origin", None) for name, module in sys.modules.items()}
with open("loaded.json", "w") as file:
    json.dump([name for name, origin in origins.items() if origin != "frozen"], file)
"""


def imported_by_games() -> list[str]:
    """Every module from outside the project that `game` names in an import, inside functions too."""
    shipped = {path: content for path, content in game_sources(GAME_IDS).items() if is_shipped(path)}
    sources = (content.decode() for path, content in shipped.items() if path.endswith(".py"))
    names = {name for source in sources for name in IMPORT.findall(source)}
    return sorted(name for name in names - NEVER_IN_BROWSER if name.partition(".")[0] not in ("", "game"))


def trimmed_pygame(package: Mapping[str, bytes]) -> dict[str, bytes]:
    """pygame without its documents, tools, icons and the modules for cameras, MIDI and NumPy."""
    kept = {name: content for name, content in package.items() if not PYGAME_UNUSED.match(name)}
    return to_bytecode(kept, DROP_DOCSTRINGS)


def trimmed_library(imported: list[str], pygame: Mapping[str, bytes]) -> dict[str, bytes]:
    """The modules that Pyodide, pygame and these imports really load."""
    library = _without_unused(unzipped(compiled_library().read_bytes()), imported)
    ours = {
        "sitecustomize.py": STARTUP.read_bytes() + f"import {LATE_METHODS.stem}".encode(),
        LATE_METHODS.name: LATE_METHODS.read_bytes(),
    }
    library |= to_bytecode(ours, DROP_DOCSTRINGS)
    module_of = {name: module_name(name) for name in library}
    wanted = [name for name in (*imported, *LAZY_MODULES) if name in module_of.values()]
    inputs = {**pygame, "wanted.json": json.dumps(["pygame", *wanted]).encode()}
    with tempfile.TemporaryDirectory() as scratch:
        candidate = Path(scratch) / "library.zip"
        candidate.write_bytes(zipped(library, compress=False))
        outputs = run_in_pyodide(TRACE, inputs, candidate, "Pyodide cannot import what the games import.")
    loaded = set(json.loads(outputs["loaded.json"]))
    return {name: content for name, content in library.items() if module_of[name] in loaded}


def _without_unused(library: Mapping[str, bytes], imported: list[str]) -> dict[str, bytes]:
    hollow = to_bytecode({HOLLOW.name: HOLLOW.read_bytes()}, DROP_DOCSTRINGS)[f"{HOLLOW.name}c"]
    unused = UNUSED_MODULES.difference(imported)
    return {name: hollow if module_name(name) in unused else content for name, content in library.items()}


def module_name(file: str) -> str:
    """The dotted name of a file in the library: `json/__init__.pyc` is `json`."""
    return ".".join(Path(file).with_suffix("").parts).removesuffix(".__init__")
