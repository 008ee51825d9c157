"""Checks in the real sandbox. What does not depend on the browser is in tests/workshop."""

import json
from pathlib import Path

from game.workshop.exercises import FOLDER, apply_edits, game_files, read_exercise
from sitebuilder.project import WEB
from sitebuilder.toolchain.bundles import bundle

SAMPLE = (("tetris", 4), ("fifteen", 1), ("jigsaw", 1))


def checker(player):
    built = json.dumps({"worker": bundle(WEB / "sandbox/main.js")})
    player.visit("")
    player.page.evaluate(
        f"() => {{ const BUILT = {built}; {bundle(Path(__file__).with_name('checker.js'))} }}"
    )
    return lambda *works, **options: player.page.evaluate(
        "(given) => checkInSandbox(...given)", [works, options]
    )


def tetris_2(is_empty):
    """The solution, but with this body for `is_empty`."""
    solved = apply_edits(game_files("tetris"), read_exercise(FOLDER / "tetris/2").solution)
    well = solved["well.py"].replace(
        "        return not any(block", f"        {is_empty}\n        return not any(block"
    )
    return {"game": "tetris", "number": 2, "isSolved": True, "changes": {"well.py": well}}


def kinds(verdicts):
    return [verdict["failure"] and verdict["failure"]["kind"] for verdict in verdicts]


def test_a_sample_fails_untouched_and_passes_solved_and_failures_explain_themselves(player):
    sample = [
        {"game": game, "number": number, "isSolved": is_solved}
        for is_solved in (True, False)
        for game, number in SAMPLE
    ]
    noisy = tetris_2("print('x' * 1000); input()")
    answer = checker(player)(*sample, noisy, tetris_2("self.rowz"), tetris_2("return True"))
    *results, noisy, mistyped, mistaken = answer["results"]
    for work, verdicts in zip(sample, results, strict=True):
        exercise = read_exercise(FOLDER / work["game"] / str(work["number"]))
        assert [verdict["name"] for verdict in verdicts] == exercise.checks
        assert all(verdict["passed"] for verdict in verdicts) == work["isSolved"], verdicts
    assert results[len(SAMPLE)][0]["failure"]["expected"] == "well.Bomb"
    assert kinds(noisy) == [None] * 5
    report = mistyped[0]["failure"]["report"]
    assert (report["type"], report["file"], report["excerpt"][1]) == (
        "AttributeError",
        "well.py",
        "self.rowz",
    )
    failure = mistaken[3]["failure"]
    assert (failure["expected"], failure["got"]) == ("102", "3102")
    assert failure["picture"]["colours"] > 50
    total = sum(map(len, answer["results"]))
    assert [(step["done"], step["total"]) for step in answer["progress"]] == [
        (n + 1, total) for n in range(total)
    ]


def test_endless_or_greedy_code_fails_only_its_own_check(player):
    check = checker(player)
    in_one_check = "if self.rows[0][0]:\n            "
    catching = ("\n" + " " * 16).join(("while True:", "try:", "    while True: pass", "except: pass"))
    at_import = {"game": "tetris", "number": 2, "changes": {"pieces.py": "while True:\n    pass"}}
    endless, unloadable, stubborn, greedy = check(
        tetris_2(in_one_check + "while True: pass"),
        at_import,
        tetris_2(in_one_check + catching),
        tetris_2(in_one_check + "self.hoard = [bytes(10**7) for _ in range(10**6)]"),
    )["results"]
    assert kinds(endless) == kinds(stubborn) == [None, "endless", None, None, None]
    assert endless[1]["failure"]["report"]["file"] == "well.py"
    assert kinds(unloadable) == ["endless"] * 5
    assert kinds(greedy) == [None, "memory", None, None, None]

    assert check(tetris_2("pass"), abortAfter=1)["results"] == "AbortError"
    assert player.page.locator("iframe").count() == 0
