"""The games without a screen: start one, play it, and ask the computer for a move.

>>> import game
>>> state = game.start("reversi")
>>> state = state.play(game.best_move(state, level="easy"))
>>> state.turn
1
"""

import os
from typing import Any

from game import catalog
from game.engine.model import LEVEL, Deal, Dice, Effort, IllegalMove, State, finish

__all__ = ["best_move", "start"]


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
    game = catalog.game_of(state)
    if state.outcome is not None:
        raise IllegalMove("common.game_over")
    return finish(game.search(state, Effort(LEVEL.read(level), Dice.seeded(seed))))
