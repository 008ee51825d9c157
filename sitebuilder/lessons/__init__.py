"""The course pages: each game's rules, classes and source, made from the code itself."""

import json
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.workshop.report.library import Library
from sitebuilder.lessons.page import render
from sitebuilder.parts.games import game_sources
from sitebuilder.project import ASSETS, GAME, read_tree
from sitebuilder.toolchain import node
from sitebuilder.toolchain.cache import cached_bytes, fingerprint, has_bytes


def pages(game_ids: Iterable[str]) -> dict[str, bytes]:
    """HTML fragments by name: `lessons/<id>-<language>.html`, and `lessons/<id>-source.html` to follow it."""
    shared = fingerprint(
        read_tree(Path(__file__).parent),
        read_tree(GAME / "workshop/report"),
        game_sources([]),
        ASSETS / "texts" / "lesson.toml",
        *node.MANIFESTS,
    )
    keys = {
        game_id: fingerprint(
            shared,
            game_id,
            read_tree(GAME / game_id),
            read_tree(ASSETS, f"*/{game_id}.toml"),
            read_tree(ASSETS, f"exercises/{game_id}/*/*"),
        )
        for game_id in game_ids
    }
    stale = [game_id for game_id, key in keys.items() if not has_bytes("lessons", key)]
    fresh = render(stale, Library(GAME)) if stale else {}

    def packed(game_id: str) -> bytes:
        return json.dumps(fresh[game_id]).encode()

    made: dict[str, str] = {}
    for game_id, key in keys.items():
        made |= json.loads(cached_bytes("lessons", key, partial(packed, game_id)))
    return {name: html.encode() for name, html in made.items()}
