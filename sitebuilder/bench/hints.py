"""How often Minesweeper's hints lose a field whose mines lie at random, in native Python."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import game
from sitebuilder.bench.lab import Row

SEEDS = range(1, 4001)
"""So many boards give a standard error of half a percentage point."""


def hints_row() -> Row:
    """The share of boards lost, with every core at work."""
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        lost = sum(pool.map(_is_lost, SEEDS, chunksize=50))
    what = f"Minesweeper's hints, lost of {len(SEEDS):,} random 16×16 boards with 40 mines"
    return Row(what, 100 * lost / len(SEEDS), "%", 11.5)


def _is_lost(seed: int) -> bool:
    # As in a new game, the hint chooses the first cell too. `seed=` would fix it in the middle.
    state = game.start("minesweeper", position=f"new 16x16 40 random {seed}")
    while state.outcome is None:
        state = state.play(game.best_move(state))
    return state.outcome.winner is None
