"""The built site as files."""

import gzip
import json
import os
from pathlib import Path

import pytest

from game.catalog import GAME_IDS
from sitebuilder.build import build_site
from sitebuilder.project import read_tree
from sitebuilder.runtime import compiles_pygame
from sitebuilder.toolchain.archives import unzipped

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


@pytest.mark.skipif(not compiles_pygame(), reason="the prebuilt pygame-ce is larger")
def test_the_menu_and_the_first_frame_stay_within_their_weight(whole_site):
    menu = bytes_sent(
        whole_site,
        *("index.html", "files/main.*", "files/icon.*.svg", "files/texts/en.*"),
        *("files/fonts/*latin*", "files/cards/*-light.*"),
    )
    assert menu <= 200_000
    assert menu + bytes_sent(whole_site, "files/runtime/*", "files/game.*", "files/sounds.*") <= 4_600_000


def test_every_file_that_the_page_lists_is_there_at_its_size(whole_site):
    data = site_data(whole_site)
    assert [game["id"] for game in data["games"]] == list(GAME_IDS)
    for file in data["files"].values():
        assert (whole_site / file["url"]).stat().st_size == file["bytes"]


def test_games_that_are_left_out_leave_no_files_and_the_runtime_is_the_same(whole_site, tmp_path):
    files = read_tree(build_site(tmp_path, ["fifteen"], download=False))
    data = site_data(tmp_path)
    packed = unzipped(unzipped(files[data["files"]["game.apk"]["url"]])["assets.zip"])
    texts = json.loads(files[data["files"]["texts/en.json"]["url"]])
    assert "game/fifteen/rules.pyc" in packed
    assert [name for name in (*files, *packed, *texts) if "tetris" in name] == []
    assert data["download"] is None
    assert all((whole_site / name).is_file() for name in files if name.startswith("files/runtime/"))


def test_the_workshops_libraries_come_with_their_licences(whole_site):
    text = (whole_site / site_data(whole_site)["files"]["licences.txt"]["url"]).read_text(encoding="utf-8")
    for name in (
        "@codemirror/view",
        "@lezer/python",
        "style-mod",
        "dompurify",
        "valibot",
        "Graphviz",
        "griffe",
    ):
        assert "opyright" in text.partition(f"===== {name} =====")[2].partition("\n===== ")[0], name
