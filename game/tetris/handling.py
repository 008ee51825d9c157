"""How held keys repeat. Players give the times in milliseconds, and call them DAS and ARR."""

from game.engine.model import TICKS_PER_SECOND, Repeat
from game.tetris.well import HEIGHT, WIDTH

USUAL_DELAY, USUAL_INTERVAL = 167, 33
LOWERING = {
    "slow": Repeat(delay=6, interval=4),
    "medium": Repeat(delay=6, interval=2),
    "fast": Repeat(delay=3, interval=1),
    "instant": Repeat(delay=0, interval=1 / HEIGHT),
}


def shifting(delay: int, interval: int) -> Repeat:
    """The repeat for these milliseconds. With no interval, a piece crosses the well in one tick."""
    ticks = TICKS_PER_SECOND / 1000
    return Repeat(round(delay * ticks), max(round(interval * ticks, 1), 1 / WIDTH))
