import os
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from sitebuilder.browser import QUIET, find_chromium
from sitebuilder.build import build_site
from sitebuilder.server import SiteHandler, serving
from tests.browser.player import PATIENCE, Player
from tests.browser.student import Student

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site."""
    if built := os.environ.get("IGROTEKA_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("pages") / "site"
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def address(site):
    """The site's address: under a sub-path, as on GitHub Pages."""

    class UnderGames(SiteHandler):
        def translate_path(self, path):
            inside = path.removeprefix("/games") if path.startswith("/games/") else "/no-such-file"
            return super().translate_path(inside)

    with serving(site, handler=UnderGames) as url:
        yield f"{url}games/"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def new_player(browser, address):
    """Makes players, each in a fresh browser profile. They have no service worker unless they ask."""
    players = []

    def make(address=address, kind=Player, **context):
        settings = {"locale": "en-GB", "service_workers": "block", **DESKTOP, **context}
        players.append(kind(browser.new_context(**settings).new_page(), address))
        return players[-1]

    yield make
    for each in players:
        each.page.context.close()
    assert [complaint for each in players for complaint in each.complaints] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player(**PHONE)


@pytest.fixture
def new_student(new_player):
    return partial(new_player, kind=Student)


@pytest.fixture
def student(new_student):
    return new_student()
