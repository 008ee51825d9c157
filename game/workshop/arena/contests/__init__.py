"""Finds a game's contest. One with secrets, or in real time, has a module here under its id."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from game import catalog
from game.engine.model import TurnGame
from game.workshop.arena.contest import Contest, TurnContest


def find_contest(game_id: str) -> Contest[Any] | None:
    game = catalog.load(game_id)
    if find_spec(own := f"{__name__}.{game_id}"):
        contest: Contest[Any] = import_module(own).CONTEST(game)
        return contest
    is_for_two = len(game.side_names(game.read_options({}))) == 2
    return TurnContest(game) if isinstance(game, TurnGame) and is_for_two else None


def contest_for(game_id: str) -> Contest[Any]:
    if contest := find_contest(game_id):
        return contest
    raise ValueError(f"Bots cannot play {game_id}.")
