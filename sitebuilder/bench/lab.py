"""The browser that is measured, and the table of figures."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, ViewportSize

from sitebuilder.browser import QUIET, find_chromium

PROBE = Path(__file__).with_name("probe.js")
SETTLE_MILLISECONDS = 1500
SCREEN: ViewportSize = {"width": 1920, "height": 1080}
CHANGE_GAME = """async (route) => {
  const start = performance.now();
  location.hash = route;
  await new Promise((heard) => addEventListener("hashchange", heard, { once: true }));
  probe.firstDraw = 0;
  while (!probe.firstDraw) await new Promise((later) => setTimeout(later, 20));
  return probe.firstDraw - start;
}"""


@dataclass(frozen=True)
class Lab:
    """Opens the site or the baseline in a fresh profile, with the probe in place."""

    browser: Browser
    root: Path
    address: str

    @contextmanager
    def cold(self, path: str, requests: list[str] | None = None) -> Iterator[Page]:
        """A page that has drawn its first frame. `requests` collects the paths that it asks for."""
        is_menu = path.endswith("#/")
        done = "document.querySelector('#menu-progress[hidden]')" if is_menu else "window.probe?.firstDraw"
        with self.opened(path, done, requests) as page:
            yield page

    @contextmanager
    def opened(self, path: str, until: str, requests: list[str] | None = None) -> Iterator[Page]:
        """A 1920×1080 page, once this JavaScript condition holds."""
        with self.browser.new_context(viewport=SCREEN, service_workers="block") as context:
            yield self.new_tab(context, path, until, requests)

    @contextmanager
    def lasting_profile(self) -> Iterator[BrowserContext]:
        """A profile on disk, like a player's. A fresh context is incognito, and keeps no compiled code."""
        launch = self.browser.browser_type.launch_persistent_context
        with (
            tempfile.TemporaryDirectory(prefix="igroteka-") as folder,
            launch(folder, executable_path=find_chromium(), args=QUIET, viewport=SCREEN) as profile,
        ):
            yield profile

    def new_tab(
        self, context: BrowserContext, path: str, until: str, requests: list[str] | None = None
    ) -> Page:
        page = context.new_page()
        page.add_init_script(path=PROBE)
        if requests is not None:
            page.on("request", lambda request: requests.append(request.url.removeprefix(self.address)))
        # A new window spends half a second of CPU on Chromium's own toolbar, which is no part of a start.
        page.wait_for_timeout(SETTLE_MILLISECONDS)
        page.goto(self.address + path, wait_until="commit")
        page.wait_for_function(until, polling=200)
        return page

    def gigabytes(self) -> float:
        """The memory of all Chromium's processes, with shared pages counted once. Only Linux tells."""
        devtools = self.browser.new_browser_cdp_session()
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        devtools.detach()
        lines: list[str] = []
        for process in processes:
            with suppress(OSError):
                lines += Path(f"/proc/{process['id']}/smaps_rollup").read_text().splitlines()
        return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) * 1024 / 1e9


def change_game(page: Page, route: str) -> float:
    """Go to a game, and give the milliseconds to its first frame."""
    return float(page.evaluate(CHANGE_GAME, f"#/{route}"))


@dataclass(frozen=True)
class Row:
    """One figure. With a baseline, the limit is on their ratio."""

    what: str
    value: float
    unit: str
    limit: float | None = None
    baseline: float | None = None

    def cells(self) -> list[str]:
        judged = self.value / self.baseline if self.baseline else self.value
        against = [f"{self.baseline:.4g} {self.unit}", f"{judged:.2f}"] if self.baseline else ["", ""]
        if self.limit is None:
            return [self.what, f"{self.value:.4g} {self.unit}", *against, "", ""]
        limit = f"{self.limit:g}" if self.baseline else f"{self.limit:g} {self.unit}"
        return [
            self.what,
            f"{self.value:.4g} {self.unit}",
            *against,
            limit,
            "yes" if judged <= self.limit else "**no**",
        ]


def table(rows: Iterable[Row]) -> str:
    """The rows in Markdown."""
    lines = [
        ["What", "Measured", "Baseline", "Ratio", "At most", "Met"],
        ["---"] * 6,
        *(row.cells() for row in rows),
    ]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
