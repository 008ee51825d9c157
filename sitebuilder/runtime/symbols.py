"""Cutting Pyodide down to the symbols that it and our pygame use.

Pyodide offers any extension module all of C, C++, OpenGL and OpenAL: some twelve thousand symbols, each of
which costs bytes, and time at every start. The site has one extension. The patterns fit the pinned Pyodide.
"""

import re
import shutil
from pathlib import Path

from sitebuilder.runtime import wasm
from sitebuilder.runtime.compiler import BINARY, emscripten_programs
from sitebuilder.toolchain import node
from sitebuilder.toolchain.bundles import without_unused_declarations
from sitebuilder.toolchain.cache import cached_folder, fingerprint
from sitebuilder.toolchain.tools import run

UNCHANGED_FILES = ("package.json", "pyodide.js", "pyodide.mjs", "pyodide-lock.json")
FOR_THE_PAGE = "Object.assign(Module,{callMain,loadDynamicLibrary,specialHTMLTargets});"
"""What web/ takes from `pyodide._module`, though Pyodide's own script might not."""

WORD = re.compile(r"[\w$]+", re.ASCII)
PARTS = re.compile(r"(.*?)(var Module=moduleArg;.*moduleRtn=readyPromise;)(.*)", re.DOTALL)
OFFERS = (
    re.compile(r'var (\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|\d+);'),
    re.compile(r'(?<=;)Module\["([\w$]+)"\]=\1;'),
    re.compile(r'(?<=[;}])(\w+)\.(?:sig="\w*"|stub=true);'),
)
"""The statements that only offer a name to others, or describe it for them."""
IMPORT_TABLE = re.compile(r"var wasmImports=\{([^}]+)\}")
# Starting would compile a tiny module for each of OpenGL's functions. Nothing here can draw with them.
NO_OPENGL = 'var noOpenGl=()=>abort("This site has no OpenGL.");noOpenGl.sig="v";'
FEATURES = "bulk-memory exception-handling multivalue nontrapping-float-to-int reference-types"


def pyodide_for(pygame_folder: Path) -> Path:
    """A folder like Pyodide's npm package, which can load this compiled pygame and no other extension."""
    stock = node.package("pyodide")

    def fill(folder: Path) -> None:
        for name in UNCHANGED_FILES:
            shutil.copy(stock / name, folder)
        binary, pygame = (stock / "pyodide.asm.wasm").read_bytes(), (pygame_folder / BINARY).read_bytes()
        imported = wasm.imported_names(binary) | wasm.imported_names(pygame)
        # pygame's binary holds pieces of JavaScript, which run inside Pyodide's script.
        mentioned = _words(pygame.decode("latin-1")) | _words((stock / "pyodide.js").read_text("utf-8"))
        script = _with_imports((stock / "pyodide.asm.js").read_text("utf-8"), imported)
        script = _shaken(script, mentioned)
        (folder / "pyodide.asm.js").write_bytes(script.encode())
        (folder / "pyodide.asm.wasm").write_bytes(wasm.with_exports(binary, imported | _words(script)))
        _drop_unreachable_code(folder / "pyodide.asm.wasm")

    key = fingerprint(Path(__file__), Path(wasm.__file__), stock.parents[1].name, pygame_folder / BINARY)
    return cached_folder("scratch/pyodide", key, fill)


def _words(text: str) -> set[str]:
    return set(WORD.findall(text))


def _with_imports(script: str, imported: set[str]) -> str:
    """The script, giving WebAssembly only these of its functions."""

    def shorter(table: re.Match[str]) -> str:
        entries = {entry.partition(":")[0]: entry for entry in table[1].split(",")}
        entries |= {name: f"{name}:noOpenGl" for name in entries if name.startswith("emscripten_gl")}
        kept = ",".join(entry for name, entry in entries.items() if name in imported)
        return f"{NO_OPENGL}var wasmImports={{{kept}}}"

    return IMPORT_TABLE.sub(shorter, script)


def _shaken(script: str, wanted: set[str]) -> str:
    """The script with these names, and with every name that is mentioned by anything that stays."""
    head, body, tail = PARTS.findall(script)[0]
    for offer in OFFERS:
        body = offer.sub(lambda statement: statement[0] if statement[1] in wanted else "", body)
    body = without_unused_declarations(body + FOR_THE_PAGE)
    if more := _words(body) - wanted:
        return _shaken(script, wanted | more)
    # A browser compiles a function in brackets in the background, but an arrow only when it is called.
    return "".join([head.replace("(() => {", "(function () {"), body, tail])


def _drop_unreachable_code(binary: Path) -> None:
    features = [f"--enable-{feature}" for feature in FEATURES.split()]
    options = [*features, "--remove-unused-module-elements", "-o", str(binary), str(binary)]
    run(
        [emscripten_programs() / "wasm-opt", *options], "Cannot trim Pyodide. Add --prebuilt to use it whole."
    )
