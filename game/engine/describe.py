"""A game's declaration as plain data, from which the page makes its menu, forms and toolbar."""

from dataclasses import asdict
from typing import Any

from game.engine.model import Game, TurnGame


def describe(game: Game[Any]) -> dict[str, Any]:
    """Everything that the page needs to know before Python has loaded."""
    return {
        "id": game.id,
        "turns": isinstance(game, TurnGame),
        "listsMoves": isinstance(game, TurnGame) and game.lists_moves,
        "ranking": asdict(game.ranking),
        "otherRankings": [asdict(ranking) for ranking in game.other_rankings],
        "options": [
            {"kind": type(option).__name__.lower(), "initial": option.initial, **asdict(option)}
            for option in game.options
        ],
        "presets": [asdict(preset) for preset in game.presets],
        "opensOnPresets": game.opens_on_presets,
        "daily": list(game.daily),
        "controls": [asdict(control) for control in game.controls],
        "status": list(game.status),
        "statusNeeds": game.status_needs,
        "music": game.music,
    }
