import sys

import pytest

from game.workshop.questions import members, syntax


def place_of(path, text):
    found = syntax({"path": path, "text": text})
    return found and (found["type"], found["line"])


@pytest.mark.parametrize(
    ("path", "text", "place"),
    [
        ("main.py", "x = 1\nif x = 2:\n    pass\n", ("SyntaxError", 2)),
        ("ai/search.py", "def f():\nreturn 1\n", ("IndentationError", 2)),
        ("main.py", "x = 1\n\nreturn x\n", ("SyntaxError", 3)),
        ("texts.toml", '[en]\ntitle = "A"\nrules = oops\n', ("TOMLDecodeError", 3)),
        ("texts.toml", '[en]\ntitle = "Тетрис"\n', None),
        ("main.py", "print('\\d' is 1)\n", None),
        ("main.py", "", None),
    ],
)
def test_a_syntax_error_is_found_at_its_line(path, text, place):
    assert place_of(path, text) == place


def test_checking_runs_nothing(tmp_path):
    assert place_of("main.py", f"open({str(tmp_path / 'ran')!r}, 'w').close()") is None
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("text", ["x = 1\0", "(" * 5000, "x = " + "-" * 50_000 + "1"], ids=len)
def test_text_that_python_cannot_take_is_an_error_like_any_other(text):
    assert place_of("main.py", text)[0] in ("SyntaxError", "MemoryError", "RecursionError")


def details_of(name):
    return {member["label"]: member["detail"] for member in members({"name": name})}


def test_a_library_tells_its_names_and_their_parameters():
    assert details_of("pygame.draw")["circle"].startswith("(surface, color, center, radius")
    assert details_of("pygame")["K_LEFT"] == ""
    assert details_of("random")["randint"] == "(a, b)"
    assert {"colliderect", "center"} <= set(details_of("pygame.Rect"))
    assert "append" in details_of("builtins.list")


@pytest.mark.parametrize(
    "name", ["antigravity", "this", "pygame.examples.stars", "asyncio.__main__", "pygame.no"]
)
def test_nothing_is_imported_that_would_do_something(name):
    assert details_of(name) == {}
    assert name not in sys.modules
