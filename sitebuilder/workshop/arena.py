"""The games that bots can play, each with its levels and the code of a first bot."""

from collections.abc import Sequence

from game.workshop.arena.contests import find_contest
from sitebuilder.project import ASSETS

STARTERS = ASSETS / "starters/bots"


def arena_games(game_ids: Sequence[str]) -> list[dict[str, object]]:
    return [
        {"id": game_id, "levels": contest.levels, "code": _starter(game_id)}
        for game_id in game_ids
        if (contest := find_contest(game_id))
    ]


def _starter(game_id: str) -> str:
    own = STARTERS / f"{game_id}.py"
    return (own if own.is_file() else STARTERS / "any.py").read_text(encoding="utf-8-sig")
