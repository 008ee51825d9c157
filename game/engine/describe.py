"""A game's declaration as plain data, from which the page makes its menu, forms and toolbar."""

from typing import Any

from game.engine.model import Game, TurnGame
from game.engine.model.records import to_plain


def describe(game: Game[Any]) -> dict[str, Any]:
    """Everything that the page needs to know before Python has loaded."""
    return {
        "id": game.id,
        "turns": isinstance(game, TurnGame),
        "listsMoves": isinstance(game, TurnGame) and game.lists_moves,
        "ranking": to_plain(game.ranking),
        "options": [
            {"kind": type(option).__name__.lower(), "initial": option.initial, **to_plain(option)}
            for option in game.options
        ],
        "presets": to_plain(game.presets),
        "opensOnPresets": game.opens_on_presets,
        "controls": to_plain(game.controls),
        "status": list(game.status),
        "music": game.music,
    }
