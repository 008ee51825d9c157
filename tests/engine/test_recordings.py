"""A game in real time is recorded, and its recording ends in the very same world."""

import json
import random
from pathlib import Path

import pytest

from game.engine.play import recording as recordings
from game.engine.play.recording import Recorder, Recording
from tests.engine.test_given_moves import opened
from tests.engine.test_sessions import kinds, run_until, save_of

PLAYED = [
    ("snake", {"steering": "four-way", "speed": "slow"}),
    ("tetris", {}),
    ("tennis", {}),
    ("aquarium", {"steer": "1", "carp": "12"}),
    ("twosnakes", {"orange": "human", "green": "human", "speed": "slow"}),
]
LIVE_CHANGES = [{"opponent": "human"}, {"opponent": "computer"}, {"level": "easy"}, {"level": "hard"}]


def play_at_random(host, seed, turns=150):
    """With keys, the pointer, changes of options and reloads. Returns the last host."""
    dice, game_id = random.Random(seed), host.match.game.id
    names = [each.name for each in host.match.game.controls if each.name not in ("stop", "drop")]
    host.tell("resume")
    for _ in range(turns):
        if host.match.outcome:
            break
        host.tell("control", name=dice.choice(names), down=dice.random() < 0.6)
        if dice.random() < 0.3:
            host.point(dice.choice(["move", "down", "up"]), (dice.randrange(200), dice.randrange(160)))
        host.run(hertz=dice.choice([10, 10, 12, 144]))
        if game_id == "tennis" and dice.random() < 0.1 and not host.match.outcome:
            host.tell("configure", options=dice.choice(LIVE_CHANGES), seed=1)
        if dice.random() < 0.03:
            host.tell("close")
            host = opened(game_id, save=save_of(host))
    host.tell("blur")
    return host


def recording_of(host):
    host.tell("recording")
    return host.last("recorded")["recording"]


def shown(host):
    host.tell("snapshot")
    return host.last("snapshot")["position"]


def headline(host):
    return host.last("status")["headline"]["key"]


def seek(host, second):
    host.tell("goto", made=second)
    host.run()
    run_until(host, lambda: headline(host) != "replay.seeking")


def is_watching(host):
    return host.last("status")["can"].get("stop_watching", False)


@pytest.fixture(scope="module")
def rally():
    host = play_at_random(opened("tennis", {"seed": 4, "target": 21}), 1, turns=300)
    return recording_of(host), shown(host)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize(("game_id", "link"), PLAYED)
def test_a_replay_ends_in_the_identical_world(game_id, link, seed):
    played = play_at_random(opened(game_id, {"seed": seed, **link}), seed)
    recording = recording_of(played)
    assert len(recording["chords"]) > 2
    host = opened(game_id)
    host.tell("watch", recording=recording)
    for _ in range(2):
        host.tell("change_speed")
    run_until(host, lambda: headline(host) == "replay.ended")
    assert shown(host) == played.match.world.position


def test_an_option_that_changed_before_the_first_tick_is_replayed():
    host = opened("tennis")
    host.tell("configure", options={"opponent": "human"}, seed=1)
    host.press("start")
    host.run(30)
    host.tell("watch", recording=None)
    run_until(host, lambda: headline(host) == "replay.ended")
    assert shown(host) == host.match.world.position


def test_watching_keeps_and_posts_nothing_and_returns_to_the_game_untouched():
    host = opened("tetris")
    for control in ("drop", "stop"):
        host.press(control)
        host.run(20)
    before, status, heard = save_of(host), host.last("status"), len(host.sent)
    host.tell("watch", recording=None)
    host.press("drop")
    host.run(100, hertz=10)
    assert (headline(host), host.last("status")["result"]) == ("replay.ended", None)
    host.tell("stop_watching")
    assert {"finished", "dealt"}.isdisjoint(kinds(host)[heard:])
    assert (save_of(host), host.last("status")) == (before, status)


def test_a_recording_is_as_long_as_the_games_clock_says_and_its_last_second_is_its_end():
    host = opened("tennis")
    host.press("up")
    host.run(150)
    assert 120 < host.match.world.ticks < 180
    ended = shown(host)
    host.tell("watch", recording=recording_of(host))
    seek(host, 2)
    readings = host.last("status")["readings"]
    assert (readings["watched"], readings["watch_length"], shown(host)) == (2, 2, ended)


def test_pause_speed_and_seeking_show_the_same_moments(rally):
    host = opened("tennis")
    host.run()
    host.tell("watch", recording=rally[0])
    host.tell("change_speed")
    host.run(20, hertz=10)
    host.tap((9, 9))
    host.run(20, hertz=10)
    assert abs(host.session.shown.world.ticks - 240) <= 1
    seek(host, 13)
    from_the_start = shown(host)
    assert json.loads(from_the_start)["ticks"] == 13 * 60
    seek(host, 10**6)
    assert shown(host) == rally[1]
    seek(host, 13)
    assert shown(host) == from_the_start
    seek(host, 10**6)
    host.tell("toggle_pause")
    host.run()
    assert (host.last("status")["phase"], host.last("status")["readings"]["watched"]) == ("playing", 0)


@pytest.mark.parametrize(
    "damage",
    [
        {"seed": 5},
        {"version": 2},
        {"runs": "a5!"},
        {"ticks": 7},
        {"chords": []},
        {"chords": [["jump"]] * 99},
        {"changes": []},
        {"options": {"target": 99}},
        {"checks": []},
        {"last_check": 1},
        {"position": "{}"},
        {"more": 1},
    ],
)
def test_a_recording_that_no_longer_replays_is_said_to_be_so(rally, damage):
    host = opened("tennis")
    own = shown(host)
    host.tell("watch", recording=rally[0] | damage)
    host.tell("goto", made=10**6)
    run_until(host, lambda: not is_watching(host))
    assert (host.last("notify")["text"]["key"], shown(host)) == ("replay.broken", own)


@pytest.mark.parametrize(("limit", "value"), [("MOST_TICKS", 100), ("MOST_CHARACTERS", 90)])
def test_past_the_limit_the_player_is_told_once_and_the_first_part_can_be_watched(monkeypatch, limit, value):
    monkeypatch.setattr(recordings, limit, value)
    host = opened("tennis")
    for _ in range(40):
        host.press("left")
        host.run(hertz=10)
    recording = recording_of(host)
    assert (kinds(host).count("notify"), host.last("notify")["text"]["key"]) == (1, "replay.full")
    assert recording["ticks"] < host.match.world.ticks
    host.tell("watch", recording=None)
    run_until(host, lambda: headline(host) == "replay.ended_early")


def test_any_number_of_different_ticks_is_written_and_read_back():
    host = opened("snake")
    recorder = Recorder(Recording.of(host.match.round.deal))
    ticks = [[str(number)] for number in range(700) for _ in range(1 + number % 2)]
    for actions in ticks:
        recorder.add_tick(actions, host.match.world)
    recording = recorder.so_far("")
    assert [recording.chords[place] for place, count in recording.read_runs() for _ in range(count)] == ticks


@pytest.mark.parametrize("game_id", [game_id for game_id, _ in PLAYED])
@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_game_can_be_watched_as_far_back_as_it_was_recorded(game_id, version):
    sample = Path(__file__).with_name("saves") / str(version) / f"{game_id}.json"
    host = opened(game_id, save=json.loads(sample.read_text(encoding="utf-8"))["save"])
    resumed_at = host.match.world.ticks
    host.tell("resume")
    host.run(5)
    host.tell("watch", recording=None)
    assert json.loads(shown(host))["ticks"] == (resumed_at if version == 1 else 0)
    run_until(host, lambda: headline(host) == "replay.ended")
    assert shown(host) == host.match.world.position
