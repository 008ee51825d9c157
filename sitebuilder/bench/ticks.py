"""How the aquarium's tick grows with its fish, in native Python."""

import time

import game
from sitebuilder.bench.lab import Row

TICKS = 600


def aquarium_row() -> Row:
    """Ten times the carp against a tenth of them."""
    return Row(
        "Aquarium's tick, 300 carp against 30", _tick_milliseconds(300), "ms", 15, _tick_milliseconds(30)
    )


def _tick_milliseconds(carp: int) -> float:
    worlds = [game.start("aquarium", seed=seed, carp=carp) for seed in range(3)]
    start = time.process_time()
    for world in worlds:
        for _ in range(TICKS):
            world.step()
    return (time.process_time() - start) * 1000 / (TICKS * len(worlds))
