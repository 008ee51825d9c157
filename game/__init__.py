"""The games without a screen: start one, play it, and ask the computer for a move.

>>> import game
>>> state = game.start("reversi")
>>> state = state.play(game.best_move(state, level="easy"))
>>> state.turn
1
"""

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from game import catalog
from game.engine.model import LEVEL, Deal, Dice, Effort, IllegalMove, Scored, State, finish

if TYPE_CHECKING:
    from game.engine.model.review import Note

__all__ = ["analyse", "best_move", "review", "start", "turning_point"]


def start(game_id: str, /, *, seed: int | None = None, position: str | None = None, **options: object) -> Any:
    """Start a game: a `State` if it is played in turns, a `World` if it runs in real time.

    One seed always gives one deal. A bad id, option or position raises a ValueError that says why.
    """
    game = catalog.load(game_id)
    chosen = game.read_options(options)
    if seed is None:
        return game.begin(Deal(int.from_bytes(os.urandom(4)), chosen, position))
    return game.begin(Deal(Deal.read_seed(seed), chosen, position, shared=True))


def best_move(state: State, level: str = "hard", seed: int = 0) -> str:
    """The computer's move, or the hint in a game for one. The seed varies the choice among good moves."""
    return finish(catalog.game_of(state).search(state, _effort(state, level, seed)))


def analyse(state: State, level: str = "hard", seed: int = 0) -> Scored[str]:
    """The move that `best_move` gives, with its score for the side to move, in the game's own unit."""
    return finish(catalog.game_of(state).analyse(state, _effort(state, level, seed, needs_score=True)))


def review(
    game_id: str,
    /,
    moves: Iterable[str],
    *,
    seed: int | None = None,
    position: str | None = None,
    **options: object,
) -> "list[Note]":
    """A note on each move of a game that began as `start` would begin it. With no seed, the seed is 0.

    The moves are a list or one text. One that cannot be made raises a ValueError that names it.
    """
    from game.engine.model.review.recorded import review_record

    return review_record(catalog.load(game_id), moves, seed, position, options)


def turning_point(notes: "Sequence[Note]") -> int | None:
    """The index of the note whose move decided the game, or None if no move did."""
    from game.engine.model.review import turning_point

    return turning_point(notes)


def _effort(state: State, level: str, seed: int, *, needs_score: bool = False) -> Effort:
    if state.outcome is not None:
        raise IllegalMove("common.game_over")
    return Effort(LEVEL.read(level), Dice.seeded(seed), needs_score=needs_score)
