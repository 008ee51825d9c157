"""Plays a student's game on the page's ordinary game screen."""

import os
from pathlib import Path

from game import catalog
from game.workshop import console
from game.workshop.browser import pictures
from game.workshop.browser.studio_host import StudioHost
from game.workshop.declaring import declare
from game.workshop.memory import keep_reserve


async def run(facts: dict[str, str]) -> None:
    game_id = facts["game"]
    folder = Path(catalog.__file__).parent / game_id
    console.capture()
    keep_reserve()
    os.chdir(folder)
    await pictures.install(folder)
    host = StudioHost(folder)
    with host.reporting_crashes():
        await host.serve(declare(game_id, facts["language"]))
