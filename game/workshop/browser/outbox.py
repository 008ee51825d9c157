"""Messages that a loop with no clock could send thousands of times a second. Then only the newest go."""

import asyncio
import time

from game.workshop import wire

MOST_AT_ONCE, SPELL_SECONDS = 24, 0.025

_held: dict[tuple[str, object], dict[str, object]] = {}
_count, _spell_ends_at = 0, 0.0


def send(kind: str, **facts: object) -> None:
    """A later message of this kind, about the same `voice`, may take its place."""
    global _count, _spell_ends_at
    if time.monotonic() >= _spell_ends_at:
        _flush()
        _count, _spell_ends_at = 0, time.monotonic() + SPELL_SECONDS
    _count += 1
    if _count <= MOST_AT_ONCE:
        wire.send(kind, **facts)
        return
    if not _held:
        asyncio.get_running_loop().call_later(SPELL_SECONDS, _flush)
    subject = kind, facts.get("voice")
    _held.pop(subject, None)
    _held[subject] = facts


def _flush() -> None:
    for (kind, _), facts in _held.items():
        wire.send(kind, **facts)
    _held.clear()
