"""An error, told at the student's own line. The page's `output/report.js` gives the report's shape."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from game.workshop.glance import clip, glance
from game.workshop.mistakes.advice import advise
from game.workshop.mistakes.frames import trail
from game.workshop.mistakes.scene import Scene, scene_of
from game.workshop.mistakes.values import named_values

MOST_MESSAGE = 1000
MOST_NAME = 300
MOST_EARLIER = 5

Part = TypeVar("Part")


def report(error: BaseException, root: Path) -> dict[str, Any]:
    """Plain data about an error. `root` is the folder of the student's files."""
    scenes = [scene_of(link, root) for link in _chain(error)]
    # What the engine wraps round a student's error says less than that error does.
    scene, *earlier = scenes[next((n for n, scene in enumerate(scenes) if scene.file), 0) :]
    if isinstance(scene.error, MemoryError):
        earlier = []  # Each attempt to pass it on may have raised another.
    return {
        **_headline(scene),
        "columns": scene.spot.columns() if scene.spot and scene.file else None,
        "excerpt": scene.spot.excerpt() if scene.spot else None,
        "advice": _unless_it_fails(_advice, scene),
        "values": _unless_it_fails(_values, scene) or [],
        "frames": trail(scene.error, root),
        "earlier": [_headline(scene) for scene in earlier],
    }


def _chain(error: BaseException) -> list[BaseException]:
    """The error, and then those that led to it. A group is told by its first member."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and len(chain) <= MOST_EARLIER and not any(link is known for known in chain):
        if isinstance(link, BaseExceptionGroup):
            link = link.exceptions[0]
            continue
        chain.append(link)
        link = link.__cause__ if link.__suppress_context__ else link.__context__
    return chain


def _headline(scene: Scene) -> dict[str, Any]:
    return {
        "type": clip(scene.type_name, MOST_NAME),
        "message": clip(scene.message, MOST_MESSAGE),
        "file": scene.file and clip(scene.file, MOST_NAME),
        "line": scene.spot.line if scene.spot and scene.file else None,
    }


def _advice(scene: Scene) -> dict[str, Any] | None:
    advice = advise(scene)
    return advice and {
        "key": advice[0],
        "values": {n: clip(text, MOST_NAME) for n, text in advice[1].items()},
    }


def _values(scene: Scene) -> list[dict[str, str]]:
    return [
        {"name": clip(name, MOST_NAME), "value": glance(value)} for name, value in named_values(scene).items()
    ]


def _unless_it_fails(part: Callable[[Scene], Part], scene: Scene) -> Part | None:
    """The student's objects can be anything at all, and their error must be told even so."""
    with contextlib.suppress(BaseException):
        return part(scene)
    return None
