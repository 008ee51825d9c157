"""What only real sandboxes can show of the arena's fairness. Its rules are in tests/workshop."""

import json
from pathlib import Path

from game.workshop.arena.contests import contest_for
from game.workshop.arena.tournament import Tournament
from sitebuilder.arena import play_all
from sitebuilder.arena.entrants import Entrant
from sitebuilder.project import WEB
from sitebuilder.toolchain.bundles import bundle

GUNNER = """
import random
shots = 0
print(hash("a set's order"))

def move(state):
    global shots
    shots += 1
    if shots == 3:
        print("third", "=" * 30_000)
    return random.choice(state.moves())
"""
LATE_AS_BLACK = """
import signal, time

def move(state):
    if state.turn == 0:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        time.sleep(60)
    return state.moves()[0]
"""


def engine(player):
    built = json.dumps({"worker": bundle(WEB / "sandbox/main.js")})
    script = bundle(Path(__file__).with_name("arena-engine.js"))
    player.visit("")
    player.page.evaluate(f"() => {{ const BUILT = {built}; {script} }}")
    return lambda stop_after=None, **terms: player.page.evaluate(
        "(given) => runTournament(...given)", [terms, stop_after]
    )


def test_a_bot_is_told_no_secret_and_the_games_are_the_commands(player):
    sources = {name: f"# {name}'s own code{GUNNER}" for name in ("anna", "boris")}
    entrants = [{"name": name, "source": source} for name, source in sources.items()]
    ran = engine(player)(game="battleship", entrants=entrants)
    assert (ran["problem"], ran["done"]) == (None, 2)

    referee, *heard = ran["sandboxes"]
    assert all(f"{name}'s own code" in referee for name in sources)
    contest = contest_for("battleship")
    for name, told in zip(sources, heard, strict=True):
        assert [each for each in sources if f"{each}'s own code" in told] == [name]
        for game in ran["games"]:
            assert game["deal"] not in told
            fleets = [contest.view(contest.start(game["deal"]), side)["fleet"] for side in (0, 1)]
            is_told = [json.dumps(fleet, separators=(",", ":")) in told for fleet in fleets]
            assert is_told == [each == name for each in game["names"]]

    printed = [piece for game in ran["games"] for piece in game["printed"]]
    assert [(piece["at"], piece["side"]) for piece in printed] == [(0, 0), (1, 1), (4, 0), (5, 1)] * 2
    assert len({piece["text"] for piece in printed if piece["at"] < 2}) == 1
    assert printed[2]["text"].startswith("third ==")
    assert printed[2]["text"].endswith("=…\n")

    on_desktop = play_all(
        Tournament(contest, sources, 1, 1), "battleship", [Entrant(**each) for each in entrants], 20
    )
    assert [game["moves"] for game in on_desktop] == [game["moves"] for game in ran["games"]]


def test_the_page_keeps_the_clock_and_a_bot_that_it_stopped_plays_its_next_game(player):
    entrants = [{"name": "cheat", "source": LATE_AS_BLACK}, {"name": "easy", "level": "easy"}]
    ran = engine(player)(2, game="reversi", entrants=entrants, rounds=3, secondsPerMove=2)
    late, played_out = ran["games"]
    assert (late["winner"], late["fault"]) == (1, {"side": 0, "kind": "timeout", "report": None})
    assert (played_out["fault"], played_out["names"]) == (None, ["easy", "cheat"])
    assert (ran["phase"], ran["problem"], ran["done"], ran["total"]) == ("ended", None, 2, 6)
    assert player.page.locator("iframe").count() == 0
