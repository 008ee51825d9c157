"""A bot in its own process, so that it may hang or exit. It runs game/workshop/arena/desktop.py."""

import contextlib
import json
import os
import queue
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import IO

from game.workshop.arena.bout import Facts
from sitebuilder.arena.entrants import Entrant
from sitebuilder.errors import BuildError
from sitebuilder.project import GAME

AMPLE_SECONDS = 120
LEAST_SECONDS_TO_LOAD = 5
GRACE_SECONDS = 0.3


class Silence(Exception):
    """The process is gone. Its argument is the kind of fault."""


class Bot:
    def __init__(self, game_id: str, entrant: Entrant, seconds: float, folder: Path) -> None:
        """`folder` is a new one, for a copy of its file."""
        self._seconds = AMPLE_SECONDS if entrant.level else seconds
        self._process: subprocess.Popen[bytes] | None = None
        if entrant.level:
            self._arguments = [game_id, "level", entrant.level]
        else:
            folder.mkdir()
            (file := folder / f"{entrant.name}.py").write_bytes(entrant.source.encode())
            self._arguments = [game_id, "file", str(file)]

    def ask(self, view: object, seed: int | None) -> Facts:
        """A reply for the referee. With a seed, a new game begins."""
        try:
            if seed is not None:
                self._start()
                seconds = max(self._seconds, LEAST_SECONDS_TO_LOAD)
                loaded = self._call("load", {"seed": seed, "room": 0, "seconds": seconds}, seconds)
                if loaded["fault"]:
                    return loaded
            began = time.perf_counter()
            reply = self._call("move", {"view": view, "seconds": self._seconds}, self._seconds)
        except Silence as silence:
            return {"move": None, "fault": silence.args[0]}
        return reply | {"seconds": time.perf_counter() - began}

    def explain(self) -> Facts | None:
        """Where its last fault happened, or else where its last move was returned."""
        try:
            report: Facts | None = self._call("explain", {}, AMPLE_SECONDS)["report"]
        except Silence:
            return None
        return report

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                assert process.stdin
                process.stdin.close()

    def _start(self) -> None:
        if self._process and self._process.poll() is None:
            return
        self.stop()
        paths = os.pathsep.join(filter(None, [str(GAME.parent), os.environ.get("PYTHONPATH")]))
        # With -P, a bot called random.py in the present folder hides nothing.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "game.workshop.arena.desktop", *self._arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": paths, "PYTHONHASHSEED": "0"},
        )
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=_read, args=(self._process.stdout, self._lines), daemon=True).start()
        try:
            self._hear(AMPLE_SECONDS)
        except Silence:
            raise BuildError("A Python for a bot did not start.") from None

    def _call(self, name: str, facts: Facts, seconds: float) -> Facts:
        if not self._process or not self._process.stdin:
            raise Silence("broken")
        with contextlib.suppress(OSError):  # It has exited, as `_hear` will find.
            self._process.stdin.write(json.dumps([name, facts]).encode() + b"\n")
            self._process.stdin.flush()
        return self._hear(seconds)

    def _hear(self, seconds: float) -> Facts:
        try:
            answer: Facts = json.loads(self._lines.get(timeout=seconds + GRACE_SECONDS))
        except (queue.Empty, ValueError) as error:
            self.stop()
            raise Silence("timeout" if isinstance(error, queue.Empty) else "broken") from None
        return answer


def _read(output: IO[bytes], lines: queue.SimpleQueue[bytes]) -> None:
    """Only a thread can wait for a pipe on Windows. An empty line marks the end."""
    with output:
        for line in output:
            lines.put(line)
    lines.put(b"")
