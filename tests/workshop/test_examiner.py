"""How checks treat whatever a student has written."""

import sys
from contextlib import nullcontext
from textwrap import dedent

import pytest

import game
from game.engine.model import Text
from game.workshop.allowance import SAMPLES_IN_ALLOWANCE, Allowance
from game.workshop.examiner import Examiner
from game.workshop.exercises import game_files
from game.workshop.overlay import Overlay
from game.workshop.verdicts import facts_of, picture_of, report_of
from tests.twelve import TWELVE

HEAD = "from game.fifteen import work\nfrom game.workshop.checking import *\n"


def examined(work, *bodies):
    """Each body is a check of the student's `work.py`."""
    source = HEAD + "".join(f"def check_{n}():\n    {body}\n" for n, body in enumerate(bodies))
    with Overlay("fifteen", game_files("fifteen") | {"work.py": dedent(work)}) as overlay:
        examiner = Examiner(overlay, source, nullcontext)
        failures = (examiner.run(str(n)) for n in range(len(bodies)))
        return [each and facts_of(each) | {"report": report_of(each, overlay.root)} for each in failures]


@pytest.mark.parametrize(
    ("passing", "failing", "expected", "got"),
    [
        ("expect(2, 2, 'x')", "expect({3, 1}, [0.1 + 0.2], 'x')", "[0.3]", "{1, 3}"),
        ("expect_not(1, 2, 'x')", "expect_not('a', 'a', 'x')", "≠ 'a'", "'a'"),
        ("expect_in(1, (1, 2), 'x')", "expect_in([], {1, 2}, 'x')", "1 | 2", "[]"),
        ("expect_at_least(2, 2, 'x')", "expect_at_least(None, 2, 'x')", "≥ 2", "None"),
        ("expect_at_most(2, 2, 'x')", "expect_at_most(3, 2, 'x')", "≤ 2", "3"),
        ("expect_between(1, 1, 2, 'x')", "expect_between(0, 1, 2, 'x')", "1 … 2", "0"),
        ("expect_near(0.1 + 0.2, 0.3, 'x')", "expect_near(2, 1, 'x', within=0.5)", "1 ± 0.5", "2"),
        (
            "expect_raises(KeyError, {}.popitem, 'x')",
            "expect_raises(KeyError, int, 'x')",
            "raise KeyError",
            "return 0",
        ),
    ],
)
def test_a_failure_has_both_values(passing, failing, expected, got):
    passed, failed = examined("", passing, failing)
    assert passed is None
    assert [failed[part] for part in ("kind", "asked", "expected", "got")] == ["differs", "x", expected, got]


def test_a_forgotten_property_is_told_as_that():
    (failed,) = examined("class Box:\n    def size(self): return 2", "expect(work.Box().size, 2, 'x')")
    assert (failed["kind"], failed["got"]) == ("method", "<method Box.size>")


def test_a_missing_name_is_told_apart_from_a_mistake():
    *missing, mistaken, unusable = examined(
        """\
        class Box:
            def size(self):
                return self.width
        """,
        "work.Crate",
        "from game.fifteen.work import Crate",
        "work.Box().weight",
        "import game.fifteen.more",
        "work.Box().size()",
        "work.Box().size(1)",
    )
    assert {each["kind"] for each in missing} == {"missing"}
    assert [each["expected"] for each in missing] == ["work.Crate", "work.Crate", "Box.weight", "more.py"]
    assert (mistaken["kind"], mistaken["report"]["file"], mistaken["report"]["line"]) == (
        "error",
        "work.py",
        3,
    )
    assert (unusable["kind"], unusable["asked"]) == ("raised", "work.Box().size(1)")


@pytest.mark.parametrize(("work", "kind"), [("\ndef (", "SyntaxError"), ("\nraise SystemExit", "SystemExit")])
def test_code_that_cannot_be_imported_fails_every_check_at_its_line(work, kind):
    for failure in examined(work, "pass", "pass"):
        assert [failure["report"][part] for part in ("type", "file", "line")] == [kind, "work.py", 2]


def test_checks_share_nothing_and_have_no_console(capsys):
    work = """
        import sys
        calls = []
        def count():
            print("called", input("Go on?"))
            calls.append(1)
            return len(calls)
        def leave():
            sys.exit()
        """
    once = "expect(work.count(), 1, 'count')"
    first, left, last = examined(work, once, "work.leave()", once)
    assert (first, left["kind"], last) == (None, "error", None)
    assert capsys.readouterr().out == ""


def test_the_real_game_is_back_afterwards():
    real = type(game.start("fifteen"))
    files = game_files("fifteen")
    files["texts.toml"] = files["texts.toml"].replace('"Fifteen"', '"Sixteen"')
    with Overlay("fifteen", files | {"extra.py": ""}):
        __import__("game.fifteen.extra")
        assert type(game.start("fifteen")) is not real
        assert str(Text("fifteen.title")) == "Sixteen"
    assert type(game.start("fifteen")) is real is game.fifteen.rules.Board
    assert str(Text("fifteen.title")) == "Fifteen"
    assert "game.fifteen.extra" not in sys.modules


@pytest.mark.parametrize("game_id", TWELVE)
def test_a_failure_shows_its_own_board(game_id):
    with Overlay(game_id, game_files(game_id)):
        board = game.start(game_id, seed=2)
        before = picture_of(board).get_buffer().raw
        if hasattr(board, "play"):
            board = board.play(board.moves()[0])
        else:
            for _ in range(30):
                board.step(board.actions[:1])
        assert picture_of(board).get_buffer().raw != before


def seconds_allowed(slowness, multiple=1, asleep=0):
    """On a device that takes `slowness` seconds for what a laptop does in one."""
    now = used = 0

    def sample():
        nonlocal now
        now += slowness / SAMPLES_IN_ALLOWANCE

    allowance = Allowance(multiple, lambda: now, sample)
    now += asleep
    while not allowance.is_spent():
        now, used = now + 0.1, used + 0.1
    return used


def test_the_time_limit_follows_the_device():
    assert seconds_allowed(1) == pytest.approx(1, abs=0.11)
    assert seconds_allowed(20) == pytest.approx(20, abs=0.11)
    assert seconds_allowed(2, multiple=5) == pytest.approx(10, abs=0.11)
    assert seconds_allowed(20, asleep=3600) > 17
