"""How soon a student sees a change."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from game.catalog import GAME_IDS
from sitebuilder.bench.lab import Lab, Row
from sitebuilder.toolchain.tools import say

TYPING_MILLISECONDS = 5000
"""About what it takes to change a line. The next sandbox starts meanwhile."""
RUN = """async () => {
  probe.firstDraw = 0;
  const start = performance.now();
  document.querySelector("[data-name=run]").click();
  while (!probe.firstDraw) await new Promise((later) => setTimeout(later, 20));
  return probe.firstDraw - start;
}"""
IS_OPEN = "window.igroteka?.snapshot().studio"


def studio_rows(lab: Lab, cold_start: float) -> Iterator[Row]:
    say("Measuring runs in the Studio")
    with lab.opened(f"site/#/{GAME_IDS[0]}/edit", IS_OPEN) as page:
        runs = {game: _run(page, game) for game in GAME_IDS}
    slowest = max(runs, key=lambda game: runs[game])
    yield Row("Studio, Run to first frame: median", median(runs.values()), "ms", 0.3, cold_start)
    yield Row(f"Studio, Run to first frame: slowest (`{slowest}`)", runs[slowest], "ms", 0.3, cold_start)


def _run(page: Page, game: str) -> float:
    page.evaluate("(route) => { location.hash = route }", f"#/{game}/edit")
    page.wait_for_timeout(TYPING_MILLISECONDS)
    return float(page.evaluate(RUN))
