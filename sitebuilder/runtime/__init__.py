"""The runtime that the site carries: Pyodide, and real pygame-ce compiled for it."""

import json
import os
from pathlib import Path

from sitebuilder.project import WEB, read_tree, write_tree
from sitebuilder.runtime.compiler import compiled_pygame, is_compiled_here
from sitebuilder.runtime.prebuilt import prebuilt_pygame
from sitebuilder.runtime.sources import is_debian_12
from sitebuilder.runtime.symbols import pyodide_for
from sitebuilder.runtime.trial import draw_a_frame
from sitebuilder.runtime.trim import imported_by_games, trimmed_library, trimmed_pygame
from sitebuilder.toolchain import node
from sitebuilder.toolchain.archives import zipped
from sitebuilder.toolchain.bundles import bundle
from sitebuilder.toolchain.bytecode import compiled_library, stock_library
from sitebuilder.toolchain.cache import cached_folder, fingerprint

HERE = Path(__file__).parent


def compiles_pygame() -> bool:
    """Whether a build here takes the compiled route, unless it is given --prebuilt."""
    return is_debian_12() and os.environ.get("IGROTEKA_PREBUILT") != "1"


def obtain_pygame(*, prebuilt: bool = False) -> Path:
    """A folder with `pygame` for WebAssembly: compiled on Debian 12, downloaded elsewhere or on request."""
    return compiled_pygame() if compiles_pygame() and not prebuilt else prebuilt_pygame()


def runtime_files(pygame_folder: Path, *, trimmed: bool = True) -> dict[str, bytes]:
    """The runtime's files by logical name. Untrimmed, it is the baseline for measuring start-up."""
    imported = imported_by_games()
    is_tailored = trimmed and is_compiled_here(pygame_folder)

    def fill(folder: Path) -> None:
        pyodide = node.package("pyodide")
        pygame = {
            name: content for name, content in read_tree(pygame_folder).items() if "licences/" not in name
        }
        library = stock_library().read_bytes()
        draw_a_frame(pygame, compiled_library().read_bytes(), pyodide)
        if trimmed:
            pygame = trimmed_pygame(pygame)
            library = zipped(trimmed_library(imported, pygame), compress=False)
            if is_tailored:
                pyodide = pyodide_for(pygame_folder)
            draw_a_frame(pygame, library, pyodide)
        files = {
            "runtime/pyodide.js": _loader_script(pyodide),
            "runtime/pyodide.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
            "runtime/library.zip": zipped({"python_stdlib.zip": library}, compress=trimmed),
            "runtime/pygame.zip": zipped(pygame),
        }
        write_tree(folder, files)

    inputs = (pygame_folder.name, compiled_library().parent.name, str(trimmed), *imported)
    files = read_tree(cached_folder("scratch/runtime", fingerprint(read_tree(HERE), *inputs), fill))
    if is_tailored:
        files["runtime/warm-start.js"] = bundle(WEB / "js/bridge/warm-start.js").encode()
    return files


def _loader_script(pyodide: Path) -> bytes:
    """Pyodide's two scripts and its list of packages, which is empty here, as one file."""
    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    loader = (pyodide / "pyodide.js").read_bytes().partition(b"//# sourceMappingURL")[0]
    lock_script = f"globalThis.pyodideLock = {json.dumps(lock)};".encode()
    return b";\n".join([(pyodide / "pyodide.asm.js").read_bytes(), loader, lock_script])
