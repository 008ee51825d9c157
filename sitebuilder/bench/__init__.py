"""`igroteka bench`: the site in real Chromium, beside its baselines in the same run."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from sitebuilder.bench.arena import arena_rows
from sitebuilder.bench.frames import frame_rows
from sitebuilder.bench.hints import hints_row
from sitebuilder.bench.lab import Lab, table
from sitebuilder.bench.loading import loading_rows
from sitebuilder.bench.marking import marking_rows
from sitebuilder.bench.review import review_row
from sitebuilder.bench.thought import thought_rows
from sitebuilder.bench.ticks import aquarium_row
from sitebuilder.browser import QUIET, find_chromium
from sitebuilder.build import build_site
from sitebuilder.project import read_tree
from sitebuilder.runtime import obtain_pygame
from sitebuilder.server import serving
from sitebuilder.toolchain import node
from sitebuilder.toolchain.archives import zipped

STOCK_FILES = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def run_benchmark(
    *, prebuilt: bool, students: int | None = None, bots: int | None = None, against: Path | None = None
) -> str:
    """Measure everything, or only the work for so many students or bots, and give a Markdown table."""
    with tempfile.TemporaryDirectory(prefix="igroteka-") as scratch, sync_playwright() as playwright:
        root = Path(scratch)
        build_site(root / "site", prebuilt=prebuilt, download=False)
        _write_baseline(root / "baseline", prebuilt=prebuilt)
        if against:
            shutil.copytree(against, root / "earlier")
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        with serving(root) as address:
            lab = Lab(browser, root, address)
            if students or bots:
                rows = [*marking_rows(lab, students)] if students else []
                rows += arena_rows(lab, bots) if bots else []
            else:
                rows = [
                    *loading_rows(lab),
                    *frame_rows(lab),
                    *thought_rows(lab),
                    *arena_rows(lab),
                    *marking_rows(lab),
                    aquarium_row(),
                    review_row(),
                    hints_row(),
                ]
        return f"Chromium {browser.version}\n\n{table(rows)}"


def _write_baseline(folder: Path, *, prebuilt: bool) -> None:
    folder.mkdir()
    for name in STOCK_FILES:
        shutil.copy(node.package("pyodide") / name, folder)
    (folder / "pygame.zip").write_bytes(zipped(read_tree(obtain_pygame(prebuilt=prebuilt))))
    shutil.copy(Path(__file__).with_name("baseline.html"), folder / "index.html")
