"""Runs a student's ordinary program. pygame is the real one; only its edges are fitted to the sandbox."""

import sys
from pathlib import Path
from typing import Any

from game.workshop import console, mistakes, wire
from game.workshop.browser import clocks, events, fonts, mixer, paths, pictures, prompts, waiting, window
from game.workshop.browser.script import Script
from game.workshop.memory import keep_reserve

FOLDER = Path("/project")


async def run(facts: dict[str, Any]) -> None:
    console.capture()
    keep_reserve()
    for edge in (clocks, events, paths, prompts, window):
        edge.install()
    fonts.install(FOLDER)
    await pictures.install(FOLDER)
    await mixer.install(FOLDER)
    waiting.error_tellers.append(_tell_error)

    ending = await Script(FOLDER / "main.py").run()

    if isinstance(ending, SystemExit) and not isinstance(ending.code, int | None):
        print(ending.code, file=sys.stderr)
    console.flush()
    if ending and not isinstance(ending, SystemExit):
        _tell_error(ending)


def _tell_error(error: BaseException) -> None:
    console.flush()
    wire.send("error", report=mistakes.report(error, FOLDER))
