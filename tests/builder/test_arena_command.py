import csv
import unicodedata

import pytest

from sitebuilder.arena.entrants import read_entrants
from sitebuilder.cli import main
from tests.checkout import copy_checkout, python

FIRST = "def move(state):\n    return state.moves()[0]\n"
FAULTY = {
    "crash": (
        "def move(state):\n    print('{}')\n    return 1 / 0",
        ", line 3, in 2 games: ZeroDivisionError",
    ),
    "=sum": ("def move(state:", ", line 1, in 2 games: SyntaxError"),
    "empty": ("", ", in 2 games: has no function move"),
    "deaf": ("def move():\n    return 'a1'", ", in 2 games: has no function move(state)"),
    "quits": ("import os\nos.write(1, b'noise')\nos._exit(0)", ", in 2 games: its Python exited"),
    "wrong": (
        "def move(state):\n    if state:\n        return 'z9'\n    return 'a1'",
        ", line 3, in 2 games: illegal move. “z9”",
    ),
    "silent": ("def move(state):\n    state.moves()", ", line 2, in 2 games: illegal move. A move is a text"),
    "late": (
        "def move(state):\n    try:\n        while True: pass\n    except:\n        return state.moves()[0]",
        ", line 3, in 2 games: ran out of time",
    ),
    "stuck": (
        "import signal\ndef move(state):\n    signal.signal(2, signal.SIG_IGN)\n    while True: pass",
        ", in 2 games: ran out of time",
    ),
}


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_loses_the_game_and_is_told_with_its_line(name, tmp_path, capsys, monkeypatch):
    source, told = FAULTY[name]
    monkeypatch.chdir(tmp_path)
    (tmp_path / f"{name}.py").write_text(source)
    (tmp_path / "random.py").write_text("raise SystemExit")
    seconds = "0,3" if "time" in told else "30"
    assert (
        main(["arena", "giveaway", f"{name}.py", "--level", "easy", "--seconds", seconds, "--csv", "t.csv"])
        == 0
    )
    assert name + told in capsys.readouterr().out
    rows = csv.DictReader((tmp_path / "t.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [(row["name"], row["points"], row["games"], row["faults"]) for row in rows] == [
        ("easy", "2", "2", "0"),
        (name.replace("=", "'="), "0", "2", "2"),
    ]


def test_a_file_is_read_alike_however_it_was_saved(tmp_path):
    source = f"# coding: utf-8\n# Ход Алёны\n{FIRST}"
    saved = {
        "plain.py": source.encode(),
        "Notepad.PY": source.replace("\n", "\r\n").encode("utf-8-sig"),
        "powershell.py": source.replace("\n", "\r\n").encode("utf-16"),
        "legacy.py": source.replace("utf-8", "cp1251").encode("cp1251"),
        unicodedata.normalize("NFD", "Алёна.py"): source.replace("\n", "\r").encode(),
        "._plain.py": b"\0\5",
        "notes.txt": b"",
    }
    for name, content in saved.items():
        (tmp_path / name).write_bytes(content)
    for given in ([tmp_path], [tmp_path / "*", tmp_path / "plain.py"]):
        read = {each.name: each.source for each in read_entrants(given, [])}
        assert read == dict.fromkeys(["plain", "Notepad", "powershell", "legacy", "Алёна"], source)


def test_namesakes_are_told_apart(tmp_path):
    for path in ("anna/bot.py", "boris/bot.py", "boris/easy.py"):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(FIRST)
    entrants = read_entrants([tmp_path / "anna", tmp_path / "boris"], ["easy", "easy"])
    assert [each.name for each in entrants] == ["bot (anna)", "bot (boris)", "easy", "easy*"]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("tetris a.py", "They play: reversi, gomoku, giveaway, battleship, twosnakes"),
        ("reversi a.py a.py", "two different bots"),
        ("reversi a.py b.py", "no bot at b.py"),
        ("reversi a.py ansi.py", "Save it as UTF-8"),
        ("reversi a.py long.py", "256 KB"),
        ("twosnakes a.py --level easy", "wander, hunter"),
        ("reversi a.py --level easy --csv a.py", "would write over"),
    ],
)
def test_what_cannot_be_run_is_refused_with_the_cause(arguments, told, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in {
        "a": FIRST.encode(),
        "ansi": "# ход".encode("cp1251"),
        "long": b"#" * 300_000,
    }.items():
        (tmp_path / f"{name}.py").write_bytes(content)
    assert main(["arena", *arguments.split()]) == 1
    assert told in capsys.readouterr().err


def test_the_help_says_that_it_is_no_sandbox(capsys):
    with pytest.raises(SystemExit):
        main(["arena", "--help"])
    assert "no sandbox" in capsys.readouterr().out


def test_a_new_game_takes_part_with_no_more_code(tmp_path):
    copy_checkout(tmp_path)
    python(tmp_path, "sitebuilder", "new", "lines")
    bot = "assets/starters/bots/any.py"
    python(
        tmp_path, "sitebuilder", "arena", "lines", bot, "--level", "hard", "--seconds", "30", "--csv", "t.csv"
    )
    rows = csv.DictReader((tmp_path / "t.csv").read_text(encoding="utf-8-sig").splitlines())
    assert {(row["name"], row["games"], row["faults"]) for row in rows} == {
        ("hard", "2", "0"),
        ("any", "2", "0"),
    }
