"""What it costs to start: time, bytes and memory."""

import gzip
from collections.abc import Iterable, Iterator
from statistics import median

from playwright.sync_api import BrowserContext, Page

from game.catalog import GAME_IDS
from sitebuilder.bench.lab import Lab, Row, change_game
from sitebuilder.bench.studio import studio_rows
from sitebuilder.toolchain.tools import say

STARTS = 11
GZIPPED_BY_PAGES = (".html", ".js", ".css", ".json", ".svg", ".wasm")
FIRST_GAME, BASELINE = "site/#/fifteen", "baseline/"
GAME_MILLISECONDS = 40_000
"""Chromium keeps compiled WebAssembly once it has made no more for two seconds, some 20 s into a visit."""
IS_KEPT = "document.querySelector('#offline[data-state=ready]')"


def loading_rows(lab: Lab) -> Iterator[Row]:
    """Start-up first, then one visit to every game."""
    say("Measuring starts")
    with lab.lasting_profile() as profile:
        _visit(lab, profile)
        second_visit = _visit(lab, profile, stay=GAME_MILLISECONDS)
        # In turns, so that a change in the machine's load falls on all alike.
        rounds = [
            (_start(lab, FIRST_GAME), _visit(lab, profile), _start(lab, BASELINE)) for _ in range(STARTS)
        ]
    starts, visits, stock_starts = zip(*rounds, strict=True)
    start, stock_start = median(starts), median(stock_starts)
    yield Row("Cold start to a game's first frame", start, "ms", 0.42, stock_start)
    yield Row("A later visit, to the same frame", median(visits), "ms", 0.18, stock_start)
    yield Row("The second visit, with no compiled code kept yet", second_visit, "ms", None, stock_start)

    yield from studio_rows(lab, start)

    asked: dict[str, list[str]] = {FIRST_GAME: [], BASELINE: [], "site/#/": []}
    with lab.cold("site/#/", asked["site/#/"]):
        menu = [path for path in asked["site/#/"] if "/runtime/" not in path and not path.endswith(".apk")]
    with lab.cold(BASELINE, asked[BASELINE]) as page:
        stock_memory = _memory(page)
    with lab.cold(FIRST_GAME, asked[FIRST_GAME]) as page:
        yield Row("Bytes to that frame", _sent(lab, asked[FIRST_GAME]) / 1e6, "MB", 4.6)
        yield Row("Bytes of the untrimmed runtime", _sent(lab, asked[BASELINE]) / 1e6, "MB")
        yield Row("Bytes of the menu alone", _sent(lab, menu) / 1e3, "KB", 200)
        for visit in ("first", "second"):
            changes = {name: _rested_change(page, name) for name in (*GAME_IDS[1:], GAME_IDS[0])}
            slowest = max(changes, key=lambda name: changes[name])
            yield Row(f"Changing game, {visit} visit: median", median(changes.values()), "ms", 0.05, start)
            yield Row(
                f"Changing game, {visit} visit: slowest (`{slowest}`)", changes[slowest], "ms", 0.05, start
            )
        yield Row("Memory with all twelve visited", _memory(page), "MB", 1.5, stock_memory)


def _start(lab: Lab, path: str) -> float:
    with lab.cold(path) as page:
        return float(page.evaluate("probe.firstDraw"))


def _visit(lab: Lab, profile: BrowserContext, stay: int = 1500) -> float:
    """Milliseconds to the first frame in a new tab, which is closed once the site is kept on the device."""
    with lab.new_tab(profile, FIRST_GAME, "window.probe?.firstDraw") as page:
        page.wait_for_function(IS_KEPT, polling=200)
        page.wait_for_timeout(stay)
        return float(page.evaluate("probe.firstDraw"))


def _rested_change(page: Page, route: str) -> float:
    page.wait_for_timeout(500)
    return change_game(page, route)


def _sent(lab: Lab, requests: Iterable[str]) -> int:
    paths = (lab.root / request.partition("#")[0] for request in set(requests))
    files = [path / "index.html" if path.is_dir() else path for path in paths if path.exists()]
    return sum(
        len(gzip.compress(file.read_bytes(), 6)) if file.suffix in GZIPPED_BY_PAGES else file.stat().st_size
        for file in files
    )


def _memory(page: Page) -> float:
    """Megabytes: WebAssembly's memory, the JavaScript heap, and the buffers that hold the files."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")
    return float(page.evaluate("igroteka.memory()") + heap["usedSize"] + heap["backingStorageSize"]) / 1e6
