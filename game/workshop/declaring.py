"""What the build tells the page of our own games, a student's game tells it as it starts."""

import tomllib
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any

from game import catalog
from game.engine.describe import describe
from game.engine.host import Host
from game.engine.model.english import ASSETS
from game.workshop import wire
from game.workshop.wording import with_english_for_gaps


def declare(
    game_id: str, language: str, declaration: dict[str, Any] | None = None
) -> Callable[[Host], Awaitable[None]]:
    """Send the game's options, controls, texts and sounds, and return its `main`."""
    if game_id not in catalog.GAME_IDS:
        catalog.GAME_IDS += (game_id,)  # type: ignore[assignment]
    texts = with_english_for_gaps({game_id: _read("texts", game_id)}, language)
    sounds = _read("sounds", game_id)
    main: Callable[[Host], Awaitable[None]] = import_module(f"game.{game_id}.main").main
    wire.send("declared", game=declaration or describe(catalog.load(game_id)), texts=texts, sounds=sounds)
    return main


def _read(kind: str, game_id: str) -> dict[str, Any]:
    path = ASSETS / kind / f"{game_id}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
