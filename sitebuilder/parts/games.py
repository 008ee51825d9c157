"""What the menu knows about each game before the runtime loads: its description and its pictures."""

import io
import json
import os
import re
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game import catalog
from sitebuilder.errors import BuildError
from sitebuilder.parts.fonts import canvas_font
from sitebuilder.project import ASSETS, GAME, read_tree, write_tree
from sitebuilder.toolchain.cache import cached_folder, fingerprint
from sitebuilder.toolchain.tools import run

UNSHIPPED = re.compile(r"/(card|__main__|describe|host/(cards|headless|desktop\w*))\.py$")
"""What only the build, the tests, the workshop or a desktop window run."""
CARD_SIZE = (480, 360)
CARD_BYTES = 8000
CARD_QUALITIES = range(85, 20, -8)


@dataclass(frozen=True)
class MenuEntry:
    """One game as the menu shows it."""

    description: dict[str, Any]
    """Its options, status fields and controls."""
    cards: dict[str, bytes]
    """Its light and dark pictures, by logical name."""


def choose_games(names: Sequence[str] | None) -> list[str]:
    """The named games in the catalog's order; all of them for None."""
    if names is None:
        return list(catalog.GAME_IDS)
    unknown = [name for name in names if name not in catalog.GAME_IDS]
    if unknown or not names:
        problem = f"There is no game called {unknown[0]!r}." if unknown else "Name at least one game."
        raise BuildError(f"{problem} The games are: {', '.join(catalog.GAME_IDS)}.")
    return [game_id for game_id in catalog.GAME_IDS if game_id in names]


def game_sources(game_ids: Sequence[str]) -> dict[str, bytes]:
    """The `game` package with only these games and no workshop, by path from the project's root."""
    left_out = {"assets", "workshop", *catalog.GAME_IDS} - set(game_ids)
    tree = read_tree(GAME, "*")
    for folder in GAME.iterdir():
        if folder.name not in left_out and folder.name != "__pycache__":
            tree |= {f"{folder.name}/{name}": content for name, content in read_tree(folder).items()}
    return {f"game/{name}": content for name, content in tree.items()}


def workshop_sources() -> dict[str, bytes]:
    return {f"game/workshop/{name}": content for name, content in read_tree(GAME / "workshop").items()}


def is_shipped(path: str) -> bool:
    """Whether a player's browser needs this file of the `game` package."""
    return not UNSHIPPED.search(path)


def menu_entries(game_ids: Sequence[str]) -> list[MenuEntry]:
    """Describe and draw each game, in a child process that imports it afresh and needs no screen."""
    font = canvas_font()
    shared = fingerprint(Path(__file__), font, game_sources([]), read_tree(ASSETS / "pictures"))
    environment = {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "IGROTEKA_FONT": str(font),
    }

    def entry(game_id: str) -> MenuEntry:
        def export(folder: Path) -> None:
            command: list[str | Path] = [sys.executable, "-m", __name__, game_id, folder]
            run(command, f"Cannot describe and draw {game_id}.", folder=GAME.parent, environment=environment)

        key = fingerprint(shared, game_id, read_tree(GAME / game_id))
        files = read_tree(cached_folder("scratch/menu", key, export))
        return MenuEntry(json.loads(files.pop("description.json")), files)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(entry, game_ids))


def _export(game_id: str, folder: Path) -> None:
    import pygame

    from game.engine import palette
    from game.engine.describe import describe
    from game.engine.host import cards

    files = {"description.json": json.dumps(describe(catalog.load(game_id))).encode()}
    for theme, colours in (("light", palette.LIGHT), ("dark", palette.DARK)):
        picture = cards.render(game_id, colours, CARD_SIZE)
        files[f"cards/{game_id}-{theme}.webp"] = _webp(
            pygame.image.tobytes(picture, "RGB"), picture.get_size()
        )
    write_tree(folder, files)


def _webp(pixels: bytes, size: tuple[int, int]) -> bytes:
    """The best quality that fits a card's share of the menu's weight."""
    from PIL import Image

    for quality in CARD_QUALITIES:
        encoded = io.BytesIO()
        Image.frombytes("RGB", size, pixels).save(encoded, "WEBP", quality=quality, method=5)
        if encoded.tell() <= CARD_BYTES:
            break
    return encoded.getvalue()


if __name__ == "__main__":
    _export(sys.argv[1], Path(sys.argv[2]))
