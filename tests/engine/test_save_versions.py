"""Python owns a save's version: it migrates an older one, and says so of a newer one."""

import pytest

from game.engine.host.headless import HeadlessHost
from game.engine.play import saves


@pytest.fixture
def save():
    host = HeadlessHost("reversi", {"seed": "1"})
    host.play("f5")
    return host.last("save")["save"]


@pytest.fixture
def third_version(monkeypatch):
    """As if version 1 had called `progress` `play`, and version 2 `story`."""

    def renaming(old, new):
        return lambda stored: {key: stored[key] for key in stored if key != old} | {new: stored[old]}

    monkeypatch.setattr(saves, "VERSION", 3)
    monkeypatch.setattr(saves, "MIGRATIONS", {1: renaming("play", "story"), 2: renaming("story", "progress")})


def opened(save):
    host = HeadlessHost("reversi", save=save)
    return [
        each["type"] for each in host.sent if each["type"] in ("damaged", "newer")
    ], host.match.history.moves


def test_every_earlier_version_has_a_migration():
    assert list(saves.MIGRATIONS) == list(range(1, saves.VERSION))


@pytest.mark.parametrize(("version", "name"), [(1, "play"), (2, "story"), (3, "progress")])
def test_an_older_save_goes_through_each_later_migration(save, third_version, version, name):
    progress = save.pop("progress")
    assert opened(save | {"version": version, name: progress}) == ([], ["f5"])


def test_a_save_that_a_migration_trips_over_is_damaged(save, third_version):
    assert opened(save | {"version": 1}) == (["damaged"], [])


@pytest.mark.parametrize("version", [0, None, True, "1", [1]])
def test_a_version_that_never_was_is_damage(save, version):
    assert opened(save | {"version": version}) == (["damaged"], [])


def test_a_later_version_is_newer_whatever_its_shape():
    assert opened({"version": saves.VERSION + 1}) == (["newer"], [])
