"""A try plays on from a move of a review. Its save holds the save of the game as it was played."""

import json
from dataclasses import replace
from itertools import takewhile
from typing import Any

from game.engine.model.records import to_plain
from game.engine.play.messages import Stored
from game.engine.play.saves import VERSION, Save
from game.engine.play.turns import TurnMatch


def begun(match: TurnMatch[Any], made: int) -> Stored:
    """The save of a try after so many of the match's moves. A try of a try still keeps the first game."""
    save = Save(VERSION, match.game.id, match.outcome is not None, match.round, match.progress())
    as_played = match.round.as_played or json.dumps(to_plain(save), separators=(",", ":"))
    played = replace(match.round, assisted=True, recorded=False, as_played=as_played)
    moves = match.history.moves[:made]
    progress = replace(match.progress(), moves=moves, made=made, out_of_time=False, overtime=True)
    stored: Stored = to_plain(replace(save, over=False, round=played, progress=progress))
    return stored


def kept(tried: TurnMatch[Any]) -> Stored:
    """The save of the game as it was played. It is checked, and migrated, only when it is loaded."""
    try:
        stored = json.loads(tried.round.as_played or "")
    except (ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def parting(played: TurnMatch[Any], tried: TurnMatch[Any]) -> int:
    """How many moves the two have in common."""
    pairs = zip(played.history.moves, tried.history.moves, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
