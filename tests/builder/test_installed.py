"""The project away from its checkout: as a wheel, and as a copy that `serve` watches."""

import json
import os
import shutil
import subprocess
import sys
import urllib.request

import pytest
from hatchling.builders.wheel import WheelBuilder

from sitebuilder.archives import unzipped
from sitebuilder.build import build_site
from sitebuilder.project import ROOT, read_tree, write_tree

SOURCES = ("game", "sitebuilder", "web", "assets")


def test_a_wheel_builds_the_same_site_as_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    write_tree(tmp_path / "installed", unzipped((tmp_path / wheel).read_bytes()))
    command = [sys.executable, "-m", "sitebuilder", "build", "--games", "fifteen", "--out", tmp_path / "site"]
    subprocess.run(command, cwd=tmp_path / "installed", check=True)
    expected = read_tree(build_site(tmp_path / "expected", ["fifteen"]))
    assert list(read_tree(tmp_path / "site")) == list(expected)
    assert (tmp_path / "site/index.html").read_bytes() == expected["index.html"]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot end the server's own children")
def test_serve_rebuilds_after_an_edit_and_survives_a_bad_one(tmp_path):
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ("LICENSE", "package.json", "package-lock.json"):
        shutil.copy(ROOT / file, tmp_path)
    command = [sys.executable, "-m", "sitebuilder", "serve", "--games", "fifteen", "--port", "0", "--no-open"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **output) as server:

        def next_line_with(*words):
            return next(line for line in server.stdout if any(word in line for word in words))

        def english():
            page = urllib.request.urlopen(address).read().decode()
            site = json.JSONDecoder().raw_decode(page.partition('type="application/json">')[2])[0]
            return json.load(urllib.request.urlopen(address + site["files"]["texts/en.json"]["url"]))

        def save(text):
            (tmp_path / "draft").write_text(text)
            (tmp_path / "draft").replace(tmp_path / "assets/texts/extra.toml")
            return next_line_with("Reload", "last good site")

        try:
            address = next_line_with("Igroteka is at").split()[3]
            assert "Reload" in save('[en]\nword = "new"')
            assert english()["extra.word"] == "new"
            assert "last good site" in save("[en")
            assert english()["extra.word"] == "new"
        finally:
            server.terminate()
