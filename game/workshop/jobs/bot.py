"""One bot of the arena. The page's `arena/engine/bot.js` is the other side."""

import time
from pathlib import Path

from game.workshop import wire
from game.workshop.arena.seat import Seat
from game.workshop.browser.alarm import ringing
from game.workshop.memory import keep_reserve


async def run(facts: wire.Facts) -> None:
    keep_reserve()
    time.sleep = _sleep  # type: ignore[assignment]
    seat = Seat(facts["game"], facts["level"] or Path(facts["path"]), ringing)
    wire.answer_with(seat.load, seat.move, seat.explain)


def _sleep(seconds: float) -> None:
    """The alarm cannot break into Pyodide's own."""
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        pass
