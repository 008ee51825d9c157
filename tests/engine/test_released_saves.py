"""Saves that a release wrote. Never regenerate these: migrate them."""

import json
from pathlib import Path

import pytest

from game import catalog
from game.engine.host.headless import HeadlessHost
from game.engine.play.saves import VERSION, Save
from tests.twelve import TWELVE

SAMPLES = sorted(Path(__file__).with_name("saves").glob("*/*.json"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_released_save_opens_whole_and_its_seed_deals_alike(path):
    sample = json.loads(path.read_text(encoding="utf-8"))
    host = HeadlessHost(path.stem, save=sample["save"])
    assert "damaged" not in [message["type"] for message in host.sent]
    host.tell("snapshot")
    assert {name: host.last("snapshot")[name] for name in sample["shows"]} == sample["shows"]
    assert host.match.game.begin(host.match.round.deal).position == sample["deal"]


def test_every_version_has_a_sample_of_every_game():
    wanted = {(str(version), game_id) for version in range(1, VERSION + 1) for game_id in TWELVE}
    assert {(path.parent.name, path.stem) for path in SAMPLES} == wanted


@pytest.mark.parametrize(
    "path", [path for path in SAMPLES if path.parent.name == "1"], ids=lambda path: path.stem
)
@pytest.mark.parametrize("is_recorded", [False, True])
def test_a_first_version_save_still_counts_and_only_once(path, is_recorded):
    save = json.loads(path.read_text(encoding="utf-8"))["save"]
    save["round"]["recorded"] = is_recorded
    played = Save.read(save, catalog.load(path.stem)).round
    assert (played.counts, played.counted) == (True, is_recorded)
