"""`igroteka serve` on a copy of the project, with a page open while its sources are edited."""

import os
import shutil
import subprocess
import sys
import urllib.parse
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from sitebuilder.project import ROOT
from sitebuilder.server import serving

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows cannot end the server's own children")


@pytest.fixture
def project(tmp_path):
    for folder in ("game", "sitebuilder", "web", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("LICENSE", "package.json", "package-lock.json"):
        shutil.copy(ROOT / file, tmp_path)
    return tmp_path


@contextmanager
def serve(project, port):
    """Gives a function that waits for the server to say something."""
    command = [
        sys.executable,
        "-m",
        "sitebuilder",
        "serve",
        "--games",
        "fifteen",
        "--no-open",
        "--port",
        port,
    ]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=project, **output) as server:
        try:
            yield lambda words: next(line for line in server.stdout if words in line)
        finally:
            server.terminate()


def append(path, text):
    draft = path.with_name(".draft")
    draft.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")
    draft.replace(path)


def test_edits_reach_the_open_page_though_a_service_worker_was_left_there(new_player, site, project):
    with serving(site) as address:
        player = new_player(address, service_workers="allow")
        player.visit("")
        player.page.locator('#offline[data-state="ready"]').wait_for()
    page = player.page

    with serve(project, str(urllib.parse.urlsplit(address).port)) as says:
        says("Igroteka is at")
        page.reload()
        # The page reloads by itself here and below. A locator waits where a script would throw.
        expect(page.locator("html:has(script[data-play]) .card")).to_have_count(1)
        assert page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
        assert page.request.get(f"{address}igroteka.html").ok

        player.open("fifteen?position=1+2+3+4+0+5+6+7+8")
        player.keys("ArrowLeft")
        with page.expect_console_message(lambda line: line.text == "the new code"):
            append(
                project / "game/fifteen/main.py",
                '\nif __import__("sys").platform == "emscripten":\n    print("the new code")\n',
            )
        player.wait_for_game("fifteen")
        assert player.snapshot()["moves"] == 1, "the game goes on"

        page.evaluate("window.isSamePage = true")
        says("The whole site is up to date")
        append(project / "game/fifteen/main.py", "def broken(\n")
        says("game/fifteen/main.py, line")
        says("The last good site is still served")
        assert page.evaluate("window.isSamePage"), "neither the whole build nor a bad edit interrupts it"

        player.visit("fifteen/code")
        page.locator("#lesson", has_text="the new code").wait_for(state="attached")
        shutil.copy(ROOT / "game/fifteen/main.py", project / "game/fifteen")
        append(project / "web/css/main.css", "#title { opacity: 0.5 }")
        expect(page.locator("#title")).to_have_css("opacity", "0.5")
        # Each of those edits may still reload the page, and the last reload must not outlive the server.
        page.close()
