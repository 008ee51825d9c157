"""The built site as files, and its runtime loader in Chromium."""

import gzip
import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from game.catalog import GAME_IDS
from sitebuilder.archives import unzipped
from sitebuilder.browser import find_chromium
from sitebuilder.build import build_site
from sitebuilder.project import read_tree

# GitHub Pages compresses these, and sends the rest as they are.
GZIPPED_BY_PAGES = (".css", ".html", ".js", ".json", ".svg", ".wasm")


@pytest.fixture(scope="module")
def whole_site(tmp_path_factory):
    return Path(os.environ.get("IGROTEKA_SITE") or build_site(tmp_path_factory.mktemp("whole")))


def site_data(folder):
    page = (folder / "index.html").read_text(encoding="utf-8")
    return json.JSONDecoder().raw_decode(page.partition('type="application/json">')[2])[0]


def bytes_sent(folder, *patterns):
    paths = [path for pattern in patterns for path in folder.glob(pattern)]
    assert len(paths) >= len(patterns)
    return sum(
        len(gzip.compress(path.read_bytes(), 6)) if path.suffix in GZIPPED_BY_PAGES else path.stat().st_size
        for path in paths
    )


def test_the_menu_and_the_first_frame_stay_within_their_weight(whole_site):
    menu = bytes_sent(
        whole_site,
        *("index.html", "files/main.*", "files/icon.*.svg", "files/texts/en.*"),
        *("files/fonts/*latin*", "files/cards/*-light.*"),
    )
    assert menu <= 200_000
    assert menu + bytes_sent(whole_site, "files/runtime/*", "files/game.*", "files/sounds.*") <= 5_300_000


def test_every_file_that_the_page_lists_is_there_at_its_size(whole_site):
    data = site_data(whole_site)
    assert [game["id"] for game in data["games"]] == list(GAME_IDS)
    for file in data["files"].values():
        assert (whole_site / file["url"]).stat().st_size == file["bytes"]


def test_games_that_are_left_out_leave_no_files_and_the_runtime_is_the_same(whole_site, tmp_path):
    files = read_tree(build_site(tmp_path, ["fifteen"], download=False))
    data = site_data(tmp_path)
    packed = unzipped(files[data["files"]["game.apk"]["url"]])
    texts = json.loads(files[data["files"]["texts/en.json"]["url"]])
    assert "assets/game/fifteen/rules.pyc" in packed
    assert [name for name in (*files, *packed, *texts) if "tetris" in name] == []
    assert data["download"] is None
    assert all((whole_site / name).is_file() for name in files if name.startswith("files/runtime/"))


def test_the_single_file_plays_from_disk_with_no_network(whole_site):
    single = whole_site / site_data(whole_site)["download"]
    assert single.stat().st_size <= 8_000_000
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_context(offline=True).new_page()
        page.set_default_timeout(120_000)
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(f"{single.as_uri()}#/fifteen?position=1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15")
        page.wait_for_function("igroteka.snapshot().phase === 'ready'")
        page.keyboard.press("ArrowLeft")
        page.wait_for_function("igroteka.snapshot().phase === 'over'")
        for game_id in GAME_IDS[1:]:
            page.evaluate("id => { location.hash = '#/' + id }", game_id)
            page.wait_for_function(
                "id => igroteka.snapshot().game === id && igroteka.snapshot().phase !== 'loading'",
                arg=game_id,
            )
            assert page.evaluate("igroteka.snapshot().phase") != "error", game_id
        page.evaluate("location.hash = '#/fifteen/code'")
        page.get_by_text("rules.py").first.wait_for(state="attached")
        browser.close()
    assert {url.partition("#")[0] for url in requests if not url.startswith(("data:", "blob:"))} == {
        single.as_uri()
    }
