"""Finding a Chromium for the tests and the benchmark, or getting one."""

import os
import shutil
import sys
from pathlib import Path

from sitebuilder.errors import BuildError
from sitebuilder.toolchain.tools import run, say

PROGRAMS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
PLAYWRIGHT_PATH = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""
ADVICE = "Install Chromium or Chrome, or set IGROTEKA_BROWSER to its path."
NEEDLESS_FEATURES = (
    # Each new window would load two pages for its address bar.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI",
    # It samples a few tabs by chance, and can crash one that runs the sandbox: see docs/programs.md.
    "HeapProfilerReporting",
    # Playwright's own, whose list this one replaces.
    "PaintHolding,ThirdPartyStoragePartitioning,HttpsUpgrades,MediaRouter,OptimizationHints,AimEnabled",
)
QUIET = (f"--disable-features={','.join(NEEDLESS_FEATURES)}",)
"""Arguments that make one run of Chromium like the next."""


def find_chromium() -> str:
    """The path in IGROTEKA_BROWSER, or else a browser on this machine, or else Playwright's own."""
    if chosen := os.environ.get("IGROTEKA_BROWSER"):
        if found := shutil.which(chosen):
            return found
        raise BuildError(f"IGROTEKA_BROWSER is {chosen}, but there is no such program. {ADVICE}")
    for program in PROGRAMS:
        if found := shutil.which(program):
            return found
    # In a child process, because Playwright cannot start inside a test that already runs it.
    path = run([sys.executable, "-c", PLAYWRIGHT_PATH], f"There is no browser. {ADVICE}").strip()
    if not Path(path).exists():
        say("Downloading Chromium (once)...")
        run([sys.executable, "-m", "playwright", "install", "chromium"], f"Cannot get a browser. {ADVICE}")
    return path
