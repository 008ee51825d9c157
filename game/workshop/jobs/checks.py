"""Runs some of one exercise's checks. The page's `school/sitting.js` is the other side."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame

from game.workshop import wire
from game.workshop.allowance import Allowance
from game.workshop.browser.alarm import ringing
from game.workshop.checking import Failure
from game.workshop.examiner import Examiner, OutOfTime
from game.workshop.overlay import Overlay
from game.workshop.verdicts import facts_of, picture_of, report_of

LOOK_EVERY = 0.1
"""Seconds."""
MOST_INTERRUPTS = 5
"""Code that has caught so many is left to the page to stop."""
HURRIED = 0.25
"""The share of the time that is given once an exercise has shown an endless loop."""


class Stopwatch:
    """The checks' time limit. It tells the page that Python is alive, and when it is stuck."""

    def __init__(self, is_hurried: bool) -> None:
        self._is_hurried = is_hurried

    @contextmanager
    def limit(self, multiple: float) -> Iterator[None]:
        allowance = Allowance(multiple * (HURRIED if self._is_hurried else 1))
        interrupts = 0

        def look() -> None:
            nonlocal interrupts
            wire.send("alive" if interrupts < MOST_INTERRUPTS else "stuck")
            if interrupts or allowance.is_spent():
                interrupts += 1
                raise OutOfTime

        wire.send("alive")
        try:
            with ringing(LOOK_EVERY, look):
                yield
        finally:
            if interrupts:  # Even if the student's code caught it, and went on to pass.
                self._is_hurried = True
                raise OutOfTime


async def run(facts: wire.Facts) -> None:
    folder = Path(facts["folder"])
    paths = (path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    with Overlay(facts["game"], files) as overlay:
        examiner = Examiner(overlay, facts["source"], Stopwatch(facts["isHurried"]).limit)
        # A clock of its own, so that a view that draws endlessly changes no mark.
        illustrator = Examiner(overlay, "", Stopwatch(is_hurried=True).limit)
        for name in facts["checks"]:
            failure = examiner.run(name, on_loaded=lambda: wire.send("loaded"))
            wire.send("verdict", name=name, failure=failure and facts_of(failure))
            if failure and facts["inDetail"]:
                # These run the student's code too, so the verdict does not wait for them.
                illustrator.attempt(partial(_send_details, failure, overlay.root))
            wire.send("next")


def _send_details(failure: Failure, root: Path) -> None:
    if report := report_of(failure, root):
        wire.send("report", report=report)
    if picture := picture_of(failure.board):
        pixels = pygame.image.tobytes(picture, "RGBA")
        wire.send("picture", pixels, width=picture.width, height=picture.height)
