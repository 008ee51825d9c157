"""`igroteka new`: copies a game from `assets/starters` into the checkout, under the id that it is given."""

import keyword
import re
import shutil
from pathlib import Path

import game
from game.catalog import GAME_IDS
from sitebuilder.errors import BuildError
from sitebuilder.parts.starters import starter_files
from sitebuilder.project import GAME, IS_CHECKOUT, ROOT

WELL_FORMED = re.compile("[a-z][a-z0-9_]{0,19}")
RESERVED = re.compile(
    "arena|assets|by|exercises|review|studio|workshop"  # The site's routes, and the package's own names.
    r"|aux|con|nul|prn|com\d|lpt\d"  # Windows makes no folder of these names.
)
CATALOG_END = re.compile(r"^GAME_IDS = \([^)]*,(?=(\r?\n)\))", re.MULTILINE)
LAYER_END = re.compile(rf'^ *"[\w |]*\b{GAME_IDS[0]}\b[\w |]*(?=",)', re.MULTILINE)


def new_game(game_id: str, *, real_time: bool) -> None:
    if not IS_CHECKOUT:
        raise BuildError(
            "A new game goes into the project's source, and this is an installed copy. "
            "Clone or download the project, and run `python run.py new ID` there."
        )
    _check_id(game_id)
    files = starter_files(game_id, real_time=real_time)
    listings = {
        "game/catalog.py": _extended("game/catalog.py", CATALOG_END, rf'\1    "{game_id}",'),
        "pyproject.toml": _extended("pyproject.toml", LAYER_END, f" | {game_id}"),
    }
    _write_all_or_none({ROOT / path: text for path, text in (files | listings).items()}, GAME / game_id)
    print("Wrote", *files, sep="\n  ")
    print(f"and listed the game in {' and '.join(listings)}.\n")
    print(f"Play it in a window:   python run.py play {game_id}")
    print(f"Play it in a browser:  python run.py serve --games {game_id}")
    print(f"Read how it works:     docs/{'real-time-game' if real_time else 'new-game'}.md")


def _check_id(game_id: str) -> None:
    if not WELL_FORMED.fullmatch(game_id):
        raise BuildError(
            f"{game_id!r} cannot be an id, which also names a Python package. Use up to 20 small Latin "
            "letters, digits and underscores, beginning with a letter: space_race, say."
        )
    if game_id in GAME_IDS:
        raise BuildError(f"There is already a game called {game_id!r}. Choose another id.")
    places = f"game/{game_id}", f"game/{game_id}.py", f"assets/*/{game_id}.toml"
    for pattern in (*places, f"tests/games/test_{game_id}.py"):
        for path in ROOT.glob(pattern):
            raise BuildError(f"{game_id!r} is taken by {path.relative_to(ROOT)}. Choose another id.")
    if keyword.iskeyword(game_id) or hasattr(game, game_id) or RESERVED.fullmatch(game_id):
        raise BuildError(f"{game_id!r} is a reserved word. Choose another id.")


def _extended(path: str, list_end: re.Pattern[str], addition: str) -> str:
    text, count = list_end.subn(rf"\g<0>{addition}", (ROOT / path).read_bytes().decode(), count=1)
    if not count:
        raise BuildError(f"Cannot find the end of the list of games in {path}. Restore that list's layout.")
    return text


def _write_all_or_none(files: dict[Path, str], package: Path) -> None:
    before = {path: path.read_bytes() for path in files if path.exists()}
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
    except OSError:
        shutil.rmtree(package, ignore_errors=True)
        for path in filter(Path.is_file, files):
            if path not in before:
                path.unlink()
            elif path.read_bytes() != before[path]:
                path.write_bytes(before[path])
        raise
