"""One bot in a CPython of its own, for `igroteka arena`. It answers calls, one line of JSON each."""

import _thread
import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.workshop.arena.seat import Seat


@contextmanager
def ringing(seconds: float, on_ring: Callable[[], None]) -> Iterator[None]:
    timer = threading.Timer(seconds, _interrupt)
    signal.signal(signal.SIGINT, lambda *_: on_ring())
    timer.start()
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        timer.cancel()


def _interrupt() -> None:
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:  # A real signal also wakes a bot that sleeps.
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def main(game_id: str, kind: str, entrant: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the referee, who then ends this process.
    seat = Seat(game_id, entrant if kind == "level" else Path(entrant), ringing)
    with os.fdopen(os.dup(0), encoding="ascii") as calls, os.fdopen(os.dup(1), "w", 1, "ascii") as answers:
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard in (0, 1, 2):  # A bot may go round `sys.stdout`.
            os.dup2(nowhere, standard)
        print("{}", file=answers)
        for line in calls:
            name, facts = json.loads(line)
            print(json.dumps(getattr(seat, name)(facts)), file=answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
