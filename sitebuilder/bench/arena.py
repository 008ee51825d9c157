"""A class's tournament: its time, its sandboxes and its memory."""

import time
from collections.abc import Iterator

from playwright.sync_api import FilePayload

from sitebuilder.bench.lab import Lab, Row
from sitebuilder.errors import BuildError
from sitebuilder.project import ASSETS
from sitebuilder.toolchain.tools import say

BOTS = 30
GREEDY = b"""def move(state):
    return max(state.moves(), key=lambda move: state.play(move).position.count("XO"[state.turn]))
"""
"""Half of the bots try every move, as most students' first bot does. The others are the starter."""
ARENA = "window.igroteka?.snapshot().arena"
LOOK_MILLISECONDS = 3000
"""Counting memory takes processor time from the bots."""


def arena_rows(lab: Lab, bots: int = BOTS) -> Iterator[Row]:
    say("Measuring a tournament")
    kinds = (ASSETS / "starters/bots/reversi.py").read_bytes(), GREEDY
    files = [
        FilePayload(name=f"bot{n}.py", mimeType="text/x-python", buffer=kinds[n % 2]) for n in range(bots)
    ]
    with lab.opened("site/#/arena?game=reversi", ARENA) as page:
        page.set_input_files("input[data-name=open]", files)
        page.wait_for_function(f"{ARENA}.table.length === {bots}")
        began, sandboxes, memory = time.perf_counter(), 0, 0.0
        page.click("[data-name=run]")
        while (arena := page.evaluate(ARENA))["phase"] != "ended":
            sandboxes, memory = max(sandboxes, page.locator("iframe").count()), max(memory, lab.gigabytes())
            page.wait_for_timeout(LOOK_MILLISECONDS)
        seconds = time.perf_counter() - began
    games = bots * (bots - 1)
    if sum(row["points"] for row in arena["table"]) != games or any(row["faults"] for row in arena["table"]):
        raise BuildError(f"The tournament's games were not all played out: {arena['table']}")
    yield Row(f"Arena, {bots} simple Reversi bots, {games} games", seconds, "s", 300)
    yield Row("Arena: most at once", sandboxes, "sandboxes", 13)
    if memory:
        yield Row("Arena: most memory", memory, "GB")
