"""What the sandbox's Python has beyond a player's: the whole standard library, and `game.workshop`."""

from sitebuilder.parts.fonts import canvas_font
from sitebuilder.parts.games import game_sources, workshop_sources
from sitebuilder.project import ASSETS
from sitebuilder.runtime.trim import STARTUP
from sitebuilder.toolchain.archives import unzipped, zipped
from sitebuilder.toolchain.bytecode import DROP_DOCSTRINGS, KEEP_ALL, compiled_library, to_bytecode
from sitebuilder.toolchain.cache import cached_bytes, fingerprint


def sandbox_files() -> dict[str, bytes]:
    return {"library.zip": _whole_library(), "python.zip": _our_python()}


def _whole_library() -> bytes:
    def make() -> bytes:
        library = unzipped(compiled_library().read_bytes())
        library |= to_bytecode({"sitecustomize.py": STARTUP.read_bytes()}, DROP_DOCSTRINGS)
        return as_one_piece(library)

    return cached_bytes("whole-library", fingerprint(compiled_library().parent.name, STARTUP), make)


def _our_python() -> bytes:
    """No game is in it: a run brings its own."""
    files = {
        **game_sources([]),
        **workshop_sources(),
        "assets/canvas.ttf": canvas_font().read_bytes(),
        "assets/texts/common.toml": (ASSETS / "texts/common.toml").read_bytes(),
    }
    key = fingerprint(files, compiled_library().parent.name)
    return cached_bytes("sandbox-python", key, lambda: as_one_piece(to_bytecode(files, KEEP_ALL)))


def as_one_piece(files: dict[str, bytes]) -> bytes:
    """A zip that holds one other. Compressed together, small files are smaller and quicker to unpack."""
    return zipped({"inner.zip": zipped(files, compress=False)})
