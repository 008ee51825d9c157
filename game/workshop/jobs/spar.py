"""Seats a student's bot at the page's ordinary game screen. The bot itself is in another sandbox."""

from typing import Any

from game import catalog
from game.engine.model import TurnGame
from game.workshop.browser.exhibition_host import exhibit
from game.workshop.exhibition.sparring import Sparring


async def run(facts: dict[str, Any]) -> None:
    kind = Sparring
    if not isinstance(catalog.load(facts["game"]), TurnGame):
        # Its game's files are in the sandbox only when that game is played.
        from game.workshop.exhibition.snake_sparring import SnakeSparring

        kind = SnakeSparring
    await exhibit(kind(facts["game"], facts["name"], facts["level"], facts["level_name"]), facts["language"])
