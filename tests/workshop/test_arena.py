"""The referee and a bot's seat, in one process."""

import json
import random
import re
import sys
from collections import Counter
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from itertools import combinations

import pytest

from game.battleship.field import Field
from game.battleship.fleet import Fleet
from game.engine.model import Dice, IllegalMove, MalformedMove
from game.workshop.arena import bout as bouts
from game.workshop.arena.contests import contest_for, find_contest
from game.workshop.arena.seat import Seat
from game.workshop.arena.tournament import Tournament
from sitebuilder.parts.content import LANGUAGES, texts_in
from sitebuilder.project import ROOT
from sitebuilder.workshop.arena import STARTERS, arena_games
from tests.twelve import TWELVE

FIVE = ["reversi", "gomoku", "giveaway", "battleship", "twosnakes"]
FIRST = "def move(state):\n    return state.moves()[0]\n"
RANDOM = (STARTERS / "any.py").read_text()


def no_alarm(seconds, ring):
    return nullcontext()


@contextmanager
def streams_kept():
    """A seat takes the process's streams and `random` for its own."""
    kept = sys.stdin, sys.stdout, sys.stderr, random.getstate()
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, chance = kept
        random.setstate(chance)


@pytest.fixture
def play(tmp_path):
    """Runs a tournament of sources and levels. It gives the table and the records."""

    def run(game_id, entrants, seed=1, rounds=1):
        contest, seats, records = contest_for(game_id), {}, []
        for name, source in entrants.items():
            (file := tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
            seats[name] = Seat(game_id, source if source in contest.levels else file, no_alarm)

        def ask(seat, question):
            if question["seed"] is not None:
                assert seat.load({"seed": question["seed"], "seconds": 1, "room": 0})["fault"] is None
            return seat.move({"view": question["view"], "seconds": 1}) | {"seconds": 0.5}

        tournament = Tournament(contest, entrants, seed, rounds)
        with streams_kept():
            for fixture in tournament.fixtures:
                bout = tournament.begin(fixture)
                while questions := json.loads(json.dumps(bout.questions())):
                    bout.hear([ask(seats[fixture.names[each["side"]]], each) for each in questions])
                records.append(tournament.finish(bout))
        return tournament.standings.table(), records

    return run


def test_the_games_for_two_take_part():
    assert [each["id"] for each in arena_games(TWELVE)] == FIVE
    assert find_contest("tennis") is None


@pytest.mark.parametrize("game_id", FIVE)
def test_a_starter_plays_a_level_with_no_fault_and_its_record_replays(play, game_id):
    contest = contest_for(game_id)
    table, records = play(game_id, {"starter": arena_games([game_id])[0]["code"], "level": contest.levels[0]})
    assert [(row["games"], row["faults"], row["secondsPerMove"]) for row in table] == [(2, 0, 0.5)] * 2
    for record in records:
        now = contest.start(record["deal"])
        for entry in record["moves"]:
            assert now.outcome is None
            now = contest.after(now, entry)
        assert (now.outcome.winner, now.outcome.reason) == (record["winner"], record["reason"])


@pytest.mark.parametrize("game_id", FIVE)
def test_all_that_a_starter_tells_of_is_there_in_every_language(game_id):
    contest = contest_for(game_id)
    state = contest.state_from(json.loads(json.dumps(contest.view(contest.start("deal"), 0))))
    told = [texts_in(language, "texts/workshop")[f"bots.starter.{game_id}"] for language in LANGUAGES]
    english, *others = (set(re.findall(r"state\.(\w+)", text)) for text in told)
    assert others == [english] * 2
    assert {"moves", "turn"} < english <= set(dir(state))
    assert not re.search(r'"""|[\\{]', "".join(told))


def test_the_bot_of_the_docs_beats_easy(play):
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8").partition("## Write a Reversi bot")[2]
    source = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[:2])
    table, _ = play("reversi", {"corners": source, "easy": "easy"}, rounds=5)
    assert (table[0]["name"], table[0]["faults"]) == ("corners", 0)
    assert table[0]["points"] > 5


def test_every_pair_plays_each_rounds_opening_from_both_sides():
    names = [f"bot{n}" for n in range(19)]
    tournament = Tournament(contest_for("reversi"), dict.fromkeys(names, ""), 1, 2)
    wanted = [(n, sides) for pair in combinations(names, 2) for n in (1, 2) for sides in (pair, pair[::-1])]
    assert Counter((each.round, each.names) for each in tournament.fixtures) == Counter(wanted)
    openings = {
        (each.round, tournament.begin(each).questions()[0]["view"]) for each in tournament.fixtures[:40]
    }
    assert len(openings) == len({view for _, view in openings}) == 2


def test_one_seed_repeats_a_tournament_in_any_order_of_entry(play):
    entrants = {"anna": RANDOM, "boris": RANDOM, "easy": "easy"}
    first = play("battleship", entrants)
    assert play("battleship", dict(reversed(entrants.items()))) == first
    assert play("battleship", entrants, seed=2)[1][0]["moves"] != first[1][0]["moves"]
    assert len({record["deal"] for record in first[1]}) == 6


def test_knowing_the_seed_does_not_give_the_fleets_or_a_rivals_dice():
    def first_question(rivals_code):
        tournament = Tournament(contest_for("battleship"), {"a": FIRST, "b": rivals_code}, 1, 1)
        return tournament.begin(tournament.fixtures[0]).questions()[0]

    assert first_question("one") == first_question("one")
    assert first_question("one")["seed"] != first_question("other")["seed"]
    assert first_question("one")["view"]["fleet"] != first_question("other")["view"]["fleet"]


def test_a_view_is_the_same_wherever_the_hidden_things_are():
    contest = contest_for("battleship")
    battle = contest.start("deal")
    other = replace(battle, fields=(battle.fields[0], Field(Fleet.at_random(Dice(1)))))
    assert contest.view(other, 0) == contest.view(battle, 0)
    assert contest.view(other, 1) != contest.view(battle, 1)

    contest = contest_for("twosnakes")
    world = contest.start("deal")
    seen = contest.view(world, 0)
    world.dice = Dice(1)
    contest.steer(world, 1, "left")
    assert contest.view(world, 0) == seen


def test_battleships_state_tells_what_the_shots_have_shown():
    contest = contest_for("battleship")
    battle = contest.start("deal")
    longest, *_, boat = contest.view(battle, 1)["fleet"]
    for shot in (longest[0], "a1", boat[0], "j10"):
        battle = battle.play(shot)
    state = contest.state_from(contest.view(battle, 0))
    assert (state.hits, state.sunk, state.afloat) == (longest[:1], [boat], [4, 3, 3, 2, 2, 2, 1, 1, 1])
    assert state.moves() == battle.moves()
    assert {state.chart[cell] for cell in state.neighbours(boat[0])} == {"crossed"}
    assert {"a1", "j10"} <= set(state.own_chart)
    assert state.neighbours("a1") == ["b1", "a2"]


def test_a_snakes_picture_and_its_moves():
    contest = contest_for("twosnakes")
    world = contest.after(contest.start("deal"), "up down")
    green = contest.state_from(json.loads(json.dumps(contest.view(world, 1))))
    assert (green.turn, green.me.head, green.rival.head, green.steps_left) == (1, (20, 21), (4, 19), 1799)
    assert (green.moves(), green.ahead("left"), green.ahead("up", (3, 3))) == (
        ["down", "right", "left"],
        (19, 21),
        (3, 2),
    )
    assert [green.is_free(cell) for cell in ((0, 0), (-1, 0), (4, 20), (20, 20))] == [
        True,
        False,
        False,
        False,
    ]
    assert contest.read(world, 1, " LEFT ") == "left"
    with pytest.raises(IllegalMove):
        contest.read(world, 1, "up")
    with pytest.raises(MalformedMove):
        contest.read(world, 1, "up down")


def test_a_bot_remembers_through_one_game_and_is_not_asked_to_pass(play):
    counting = """
seen = []
def move(state):
    discs = len(state.discs)
    assert state.moves() != ["pass"] and (seen[-1] < discs if seen else discs < 10)
    seen.append(discs)
    return state.moves()[0]
"""
    table, records = play("reversi", {"a": counting, "b": counting}, rounds=3)
    assert [row["faults"] for row in table] == [0, 0]
    assert any("pass" in record["moves"] for record in records)


def test_a_game_that_would_never_end_is_a_draw(play, monkeypatch):
    monkeypatch.setattr(bouts, "MOST_MOVES", 10)
    table, records = play("reversi", {"a": FIRST, "b": FIRST})
    assert [(len(each["moves"]), each["reason"]) for each in records] == [(10, "too_long")] * 2
    assert [(row["points"], row["draws"]) for row in table] == [(1, 2)] * 2


@pytest.mark.parametrize(
    ("own_games", "skipped"), [("TTT??", 2), ("TRTRT?", 1), ("TTcTTTT", 0), ("cTTTTT", 0), ("RRRRT", 0)]
)
def test_only_a_bot_that_always_hangs_is_no_longer_waited_for(own_games, skipped):
    """As side 1 it times out (T) or crashes (c), or its rival (R) crashes first. As side 0 it crashes."""
    tournament = Tournament(contest_for("twosnakes"), {"a": "", "b": ""}, 1, len(own_games))
    kinds, skips = iter(own_games), Counter()
    for fixture in tournament.fixtures:
        bout = tournament.begin(fixture)
        skips.update(
            (fixture.names[each["side"]], each["side"]) for each in bout.questions() if each["isSkipped"]
        )
        kind = next(kinds) if fixture.names[1] == "b" else "R"
        first = {"move": "up", "fault": "crash" if kind == "R" else None, "seconds": 0}
        bout.hear([first, {"fault": {"T": "timeout", "?": "skipped"}.get(kind, "crash")}])
        tournament.finish(bout)
    assert skips == Counter({("b", 1): skipped})


def test_printing_is_kept_up_to_its_room_whatever_the_bot_does_to_the_stream(tmp_path):
    source = "import sys\nsys.stdout.reconfigure(encoding='utf-8')\nprint('ход')\ndef move(state):\n"
    (tmp_path / "a.py").write_text(
        source + "    print('x' * 99, file=sys.stderr)\n    input()", encoding="utf-8"
    )
    seat, question = Seat("reversi", tmp_path / "a.py", no_alarm), {"view": "f5", "seconds": 1}
    with streams_kept():
        replies = [seat.load({"seed": 1, "seconds": 1, "room": 10}), seat.move(question), seat.move(question)]
    assert [reply["printed"] for reply in replies] == ["ход\n", "xxx…\n", ""]
    assert seat.explain({})["report"]["type"] == "EOFError"
