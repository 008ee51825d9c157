"""Which endings enter the statistics, and as what."""

import pytest

from game.engine.host.headless import HeadlessHost
from tests.engine.test_sessions import NEARLY_SOLVED, run_until, save_of, started_fifteen, win_fifteen


def counted(host):
    endings = (message for message in host.sent if message["type"] == "finished")
    return [message["result"]["ending"] for message in endings if message["count"]]


def test_a_loss_stays_a_loss_through_undo_redo_and_reload():
    host = started_fifteen({"size": 3, "timed": 1, "minutes": 1})
    host.run(62, hertz=1)
    host.tell("undo")
    host.tell("redo")
    host.tell("undo")
    host.play(host.match.state.moves()[0])
    reloaded = HeadlessHost("fifteen", save=save_of(host))
    win_fifteen(reloaded)
    assert (counted(host), counted(reloaded)) == (["lost"], [])
    assert reloaded.last("finished")["record"]
    reloaded.tell("new", options={}, seed=5)
    win_fifteen(reloaded)
    assert (counted(reloaded), reloaded.last("finished")["result"]["seed"]) == (["won"], 5)


def test_a_round_that_was_set_up_is_not_counted_nor_taken_for_its_seeds():
    host = HeadlessHost("fifteen", NEARLY_SOLVED | {"seed": 900020270131})
    win_fifteen(host)
    assert (counted(host), host.last("finished")["result"]["seed"]) == ([], None)


@pytest.mark.parametrize(
    ("game_id", "link", "endings"),
    [
        ("snake", {}, ["played"]),
        ("twosnakes", {"orange": "human", "green": "hunter"}, ["lost"]),
        ("twosnakes", {"orange": "human", "green": "human"}, ["played"]),
        ("aquarium", {"carp": 1, "carp_speed": 60, "pike_speed": 300}, []),
    ],
)
def test_how_an_idle_round_counts(game_id, link, endings):
    host = HeadlessHost(game_id, link)
    host.resize(120, 120)
    host.tell("resume")
    run_until(host, lambda: host.match.outcome)
    assert counted(host) == endings


@pytest.mark.parametrize(("presses", "endings"), [(["stop"], []), (["drop", "stop"], ["played"])])
def test_tetris_counts_once_it_has_a_point(presses, endings):
    host = HeadlessHost("tetris")
    for name in presses:
        host.press(name)
        host.run(3)
    assert (host.match.phase, counted(host)) == ("over", endings)
