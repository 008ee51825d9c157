"""What the sandbox's worker calls. web/sandbox/main.js is the other side."""

import gc
import json
from importlib import import_module
from typing import Any

from game.workshop import wire

PRELOADED = (
    "pygame",
    "random",
    "tomllib",
    "game.engine.host.headless",
    "game.engine.play",
    "game.workshop.jobs.program",
)
"""Imported while the student types, so that a run does not wait for them."""


def warm_up(is_lean: bool) -> None:
    for name in () if is_lean else PRELOADED:
        import_module(name)
    gc.freeze()
    gc.enable()


async def start(job: str, facts: str) -> None:
    await import_module(f"game.workshop.jobs.{job}").run(json.loads(facts))


def answer(question: str, facts: str) -> str:
    return json.dumps(getattr(import_module("game.workshop.questions"), question)(json.loads(facts)))


def receive(kind: str, facts: str, data: Any = None) -> None:
    wire.receive(kind, json.loads(facts), None if data is None else data.to_bytes())
