"""Python run at build time inside Pyodide itself, so that bytecode matches the browser's interpreter."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from sitebuilder.project import read_tree, write_tree
from sitebuilder.toolchain import node
from sitebuilder.toolchain.archives import unzipped, zipped
from sitebuilder.toolchain.cache import cache_root, cached_folder, fingerprint

RUNNER = Path(__file__).with_name("run_python.mjs")
COMPILE = """
import ast, importlib.util, marshal, zipfile

def blanked(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            if ast.get_docstring(node):
                node.body[0].value.value = "-"
    return tree

# Flags and a date of zero: with no source beside it, bytecode is never checked against one.
header = importlib.util.MAGIC_NUMBER + bytes(12)
with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        source = blanked(ast.parse(sources.read(name), name)) if {blank} else sources.read(name)
        code = compile(source, name, "exec", dont_inherit=True, optimize={optimize})
        compiled.writestr(name + "c", header + marshal.dumps(code))
"""


class Cut(NamedTuple):
    """What bytecode leaves out of its source."""

    optimize: int
    blank: bool = False


KEEP_ALL = Cut(optimize=0)
DROP_DOCSTRINGS = Cut(optimize=2)
"""As `python -OO` does, with every `assert`."""
BLANK_DOCSTRINGS = Cut(optimize=0, blank=True)
"""Each becomes a dash, since a dataclass with none spends its import making one. An `assert` stays."""


def run_in_pyodide(
    script: str, files: Mapping[str, bytes], library: Path, failure: str, pyodide: Path | None = None
) -> dict[str, bytes]:
    """Run a script with this standard library among these files, and return the files afterwards."""
    pyodide = pyodide or node.package("pyodide")
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        write_tree(work, {**files, "script": script.encode()})
        node.run_node("node", [RUNNER, pyodide, library, work, work / "script"], failure)
        return read_tree(work, "*")


def stock_library() -> Path:
    """Pyodide's standard library, as source."""
    return node.package("pyodide") / "python_stdlib.zip"


def compiled_library() -> Path:
    """Pyodide's whole standard library, as bytecode without docstrings."""

    def fill(folder: Path) -> None:
        sources = unzipped(stock_library().read_bytes())
        compiled = _compile(
            {name: sources[name] for name in sources if name.endswith(".py")}, stock_library()
        )
        (folder / "library.zip").write_bytes(zipped(compiled, compress=False))

    return cached_folder("library", fingerprint(stock_library(), COMPILE, RUNNER), fill) / "library.zip"


def to_bytecode(files: Mapping[str, bytes], cut: Cut) -> dict[str, bytes]:
    """The same files with each .py replaced by its .pyc. Only sources not seen before are compiled."""
    stored = _places_in_store(files, cut)
    if unseen := {name: files[name] for name in stored if not stored[name].exists()}:
        for name, bytecode in _compile(unseen, compiled_library(), cut).items():
            place = stored[name.removesuffix("c")]
            with tempfile.NamedTemporaryFile(dir=place.parent, delete=False) as partial:
                partial.write(bytecode)
            Path(partial.name).replace(place)
    return with_stored_bytecode(files, cut)


def with_stored_bytecode(files: Mapping[str, bytes], cut: Cut) -> dict[str, bytes]:
    """The same files with each .py that has been compiled before replaced by its .pyc. It starts nothing."""
    stored = {name: place for name, place in _places_in_store(files, cut).items() if place.exists()}
    others = {name: content for name, content in files.items() if name not in stored}
    return others | {f"{name}c": place.read_bytes() for name, place in stored.items()}


def _places_in_store(files: Mapping[str, bytes], cut: Cut) -> dict[str, Path]:
    store = cache_root() / "bytecode" / compiled_library().parent.name
    store.mkdir(parents=True, exist_ok=True)
    return {name: store / fingerprint(name, files[name], str(cut)) for name in files if name.endswith(".py")}


def _compile(sources: Mapping[str, bytes], library: Path, cut: Cut = DROP_DOCSTRINGS) -> dict[str, bytes]:
    inputs = {"sources.zip": zipped(sources, compress=False)}
    outputs = run_in_pyodide(
        COMPILE.format(**cut._asdict()), inputs, library, "Python cannot compile that file."
    )
    return unzipped(outputs["compiled.zip"])
