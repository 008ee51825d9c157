"""pygbag's part: it packs the game into an .apk and writes the page from our template."""

import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sitebuilder.errors import BuildError
from sitebuilder.parts.fonts import canvas_font
from sitebuilder.parts.games import game_sources, is_shipped
from sitebuilder.project import ASSETS, WEB, write_tree
from sitebuilder.toolchain.archives import unzipped, zipped
from sitebuilder.toolchain.bytecode import (
    BLANK_DOCSTRINGS,
    compiled_library,
    to_bytecode,
    with_stored_bytecode,
)
from sitebuilder.toolchain.cache import cached_folder, fingerprint
from sitebuilder.toolchain.tools import run

TITLE = "Igroteka"
TEMPLATE = WEB / "index.tmpl"
# pygbag wants a main.py at the top of the folder that it packs.
ENTRY_POINT = b"from game.main import main\n"


@dataclass(frozen=True)
class Packed:
    """What pygbag made."""

    apk: bytes
    """A zip that holds one other, `assets.zip`, with the games as bytecode."""
    page: str
    """The template, filled in but for its three markers."""


def pack(game_ids: Sequence[str]) -> Packed:
    staged = _staged(game_ids)

    def fill(folder: Path) -> None:
        # A staged copy, because pygbag writes into the folder that it packs.
        with tempfile.TemporaryDirectory() as scratch:
            app = Path(scratch) / "igroteka"
            write_tree(app, staged)
            # With a local template and icon, pygbag stays off the network.
            options: list[str | Path] = [
                "--title",
                TITLE,
                "--template",
                TEMPLATE,
                "--icon",
                ASSETS / "icon.svg",
            ]
            command = [sys.executable, "-X", "utf8", "-m", "pygbag", "--build", "--no_opt", *options, app]
            run(command, "pygbag could not pack the games.", folder=Path(scratch))
            (folder / "index.html").write_bytes((app / "build/web/index.html").read_bytes())
            (folder / "game.apk").write_bytes(_precompiled((app / "build/web/igroteka.apk").read_bytes()))

    key = fingerprint(Path(__file__), TEMPLATE, ASSETS / "icon.svg", staged, compiled_library().parent.name)
    folder = cached_folder("scratch/packed", key, fill)
    return Packed((folder / "game.apk").read_bytes(), (folder / "index.html").read_text(encoding="utf-8"))


def draft_apk(game_ids: Sequence[str]) -> bytes:
    """An .apk made at once, without pygbag or Pyodide. The browser compiles the files that are new."""
    files = with_stored_bytecode(_staged(game_ids), BLANK_DOCSTRINGS)
    for name in (name for name in files if name.endswith(".py")):
        try:
            compile(files[name], name, "exec", dont_inherit=True)
        except SyntaxError as error:
            raise BuildError(f"{name}, line {error.lineno}: {error.msg}") from None
    return zipped({"assets.zip": zipped(files, compress=False)}, compress=False)


def _staged(game_ids: Sequence[str]) -> dict[str, bytes]:
    return {
        **{path: content for path, content in game_sources(game_ids).items() if is_shipped(path)},
        "main.py": ENTRY_POINT,
        "game/assets/canvas.ttf": canvas_font().read_bytes(),
    }


def _precompiled(apk: bytes) -> bytes:
    sources = {name.removeprefix("assets/"): content for name, content in unzipped(apk).items()}
    compiled = to_bytecode(sources, BLANK_DOCSTRINGS)
    # Compressed as one piece, the files are a fifth smaller and much quicker to unpack.
    return zipped({"assets.zip": zipped(compiled, compress=False)})
