"""The list of games. A game's package is imported only when somebody asks for it."""

from importlib import import_module
from typing import Any

from game.engine.model import BadOption, Game, State, TurnGame

GAME_IDS = (
    "fifteen",
    "reversi",
    "gomoku",
    "giveaway",
    "jigsaw",
    "snake",
    "minesweeper",
    "aquarium",
    "battleship",
    "tennis",
    "tetris",
    "twosnakes",
)


def load(game_id: str) -> Game[Any]:
    """The declaration that the game's package keeps under the name `GAME`."""
    if game_id not in GAME_IDS:
        raise BadOption("common.unknown_game", name=game_id, known=", ".join(GAME_IDS))
    game: Game[Any] = import_module(f"game.{game_id}").GAME
    return game


def game_of(state: State) -> TurnGame[Any]:
    """The game that a state belongs to, told by the package that defines its class."""
    for ancestor in type(state).__mro__:
        package = ancestor.__module__.removeprefix("game.").partition(".")[0]
        if package in GAME_IDS and isinstance(game := load(package), TurnGame):
            return game
    raise BadOption("common.not_turn_based", name=type(state).__name__)
