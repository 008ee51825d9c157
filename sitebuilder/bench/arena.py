"""A class's tournament: its time, its sandboxes and its memory."""

import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import FilePayload

from sitebuilder.bench.lab import Lab, Row
from sitebuilder.errors import BuildError
from sitebuilder.project import ASSETS
from sitebuilder.toolchain.tools import say

BOTS = 30
ARENA = "window.igroteka?.snapshot().arena"
LOOK_MILLISECONDS = 3000
"""Counting memory takes processor time from the bots."""


def arena_rows(lab: Lab, bots: int = BOTS) -> Iterator[Row]:
    say("Measuring a tournament")
    starter = (ASSETS / "starters/bots/reversi.py").read_bytes()
    files = [FilePayload(name=f"bot{n}.py", mimeType="text/x-python", buffer=starter) for n in range(bots)]
    with lab.opened("site/#/arena?game=reversi", ARENA) as page:
        page.set_input_files("input[data-name=open]", files)
        page.wait_for_function(f"{ARENA}.table.length === {bots}")
        began, sandboxes, memory = time.perf_counter(), 0, 0.0
        page.click("[data-name=run]")
        while (arena := page.evaluate(ARENA))["phase"] != "ended":
            sandboxes, memory = max(sandboxes, page.locator("iframe").count()), max(memory, _memory(lab))
            page.wait_for_timeout(LOOK_MILLISECONDS)
        seconds = time.perf_counter() - began
    games = bots * (bots - 1)
    if sum(row["points"] for row in arena["table"]) != games or any(row["faults"] for row in arena["table"]):
        raise BuildError(f"The tournament's games were not all played out: {arena['table']}")
    yield Row(f"Arena, {bots} simple Reversi bots, {games} games", seconds, "s", 300)
    yield Row("Arena, most sandboxes at once", sandboxes, "frames", 13)
    if memory:
        yield Row("Arena, peak memory of all Chromium's processes", memory, "GB")


def _memory(lab: Lab) -> float:
    """Gigabytes, with shared pages counted once. Only Linux tells."""
    devtools = lab.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    kilobytes = 0
    for process in processes:
        try:
            counts = Path(f"/proc/{process['id']}/smaps_rollup").read_text()
        except OSError:
            continue
        kilobytes += sum(int(line.split()[1]) for line in counts.splitlines() if line.startswith("Pss:"))
    return kilobytes * 1024 / 1e9
