"""What a review costs beside the computer's own moves, in native Python."""

import time
from itertools import accumulate

import game
from sitebuilder.bench.lab import Row

SEEDS = range(3)
EVERY = 6
"""Every sixth position of sixty makes ten, with the quick ones of the endgame among them."""


def review_row() -> Row:
    """Whole games of Reversi, against ten hard moves from the same games."""
    reviewing = moving = 0.0
    for seed in SEEDS:
        moves = _whole_game(seed)
        states = list(accumulate(moves, lambda state, move: state.play(move), initial=game.start("reversi")))
        game.review("reversi", moves)  # Unpacks the tables that both use.
        start = time.process_time()
        game.review("reversi", moves)
        middle = time.process_time()
        for state in states[: 10 * EVERY : EVERY]:
            game.best_move(state, level="hard")
        reviewing, moving = reviewing + middle - start, moving + time.process_time() - middle
    return Row("Reversi's review against ten hard moves", reviewing / len(SEEDS), "s", 1, moving / len(SEEDS))


def _whole_game(seed: int) -> list[str]:
    state, moves = game.start("reversi"), list[str]()
    while state.outcome is None:
        moves.append(game.best_move(state, level="medium", seed=100 * seed + len(moves)))
        state = state.play(moves[-1])
    return moves
