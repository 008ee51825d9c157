"""Shows a finished game of the arena on the page's ordinary game screen."""

from typing import Any

from game.workshop.browser.exhibition_host import exhibit
from game.workshop.exhibition.replay import Replay


async def run(facts: dict[str, Any]) -> None:
    await exhibit(Replay(facts["game"], facts["record"]), facts["language"])
