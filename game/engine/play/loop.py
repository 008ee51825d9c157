"""The frame loop."""

from typing import Any

from game.engine.model import Refusal
from game.engine.play.session import Session

LONGEST_FRAME = 1.0
"""Seconds. A longer gap means that the tab was asleep, and should not count against the player."""


async def run(session: Session[Any, Any]) -> None:
    """Open the game that the link asks for, and run its frames until the player leaves."""
    host = session.host
    try:
        session.open()
    except Refusal as refusal:
        host.send("refused", text=refusal.text)
        return
    host.listener = session
    session.frame(0)
    previous = None
    while True:
        now = await host.next_frame()
        if host.listener is not session:
            return
        session.frame(0 if previous is None else min(now - previous, LONGEST_FRAME))
        previous = now
