"""Which reviewer a game gets."""

from importlib import import_module

from game.engine.model.games import S, TurnGame
from game.engine.model.review.general import GeneralReviewer
from game.engine.model.review.reviewer import Reviewer


def reviewer_for(game: TurnGame[S]) -> Reviewer[S] | None:
    """The `REVIEWER` of the game's own `review.py`, or else the general one if its moves have scores."""
    package = f"game.{game.id}"
    try:
        own: Reviewer[S] = import_module(f"{package}.review").REVIEWER()
    except ImportError as error:
        # A student who rewrites `ai.py` may take away what `review.py` needs. The game must still end well.
        has_none = isinstance(error, ModuleNotFoundError) and error.name in (package, f"{package}.review")
        return GeneralReviewer(game) if has_none and type(game).analyse is not TurnGame.analyse else None
    return own
