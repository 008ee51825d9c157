import json
import re
import runpy
import sys
import tomllib
from pathlib import Path

import pygame
import pytest

from game.engine.model.english import ASSETS
from game.workshop import mistakes, questions

SENTENCES = tomllib.loads((ASSETS / "texts/workshop/mistakes.toml").read_text("utf-8"))
SHIP = "class Ship:\n    def __init__(self):\n        self.score = 0\n"
DRAW = "import pygame\ns = pygame.Surface((9, 9))\n"
SHAPE = """from abc import ABC, abstractmethod
class Shape(ABC):
    @abstractmethod
    def area(self): ...
class Dot(Shape): ...
"""


@pytest.fixture
def fail(tmp_path, monkeypatch):
    """Runs a program that must fail, and gives its report as the page would get it."""
    root = tmp_path / "game" / "mine"
    root.mkdir(parents=True)
    monkeypatch.chdir(root)
    monkeypatch.syspath_prepend(root)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")

    def fail(source, files=(), then=lambda names: None):
        for name, text in {"main.py": source, **dict(files)}.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text, "utf-8")
        try:
            then(runpy.run_path(str(root / "main.py")))
        except BaseException as error:
            return json.loads(json.dumps(mistakes.report(error, root), ensure_ascii=False).encode())
        pytest.fail("It ran without an error.")

    yield fail
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(str(root)):
            del sys.modules[name]


def values(report):
    return {named["name"]: named["value"] for named in report["values"]}


def case(key, source, *blanks, files=()):
    return pytest.param(key, source, sorted(blanks), files, id=key)


def raising(error):
    """For what only the browser, or a pygame that has been shut down, would say."""
    return f"import pygame\nraise {error}"


CASES = [
    case("tabs", "if 1:\n    a = 1\n\tb = 2"),
    case("needs_indent", "if 1:\nb = 2"),
    case("extra_indent", "a = 1\n  b = 2"),
    case("uneven_indent", "if 1:\n    a = 1\n  b = 2"),
    case("curly_quote", "print(“hi”)", "“"),
    case("curly_quote", 'print("hi”)', "”"),
    case("curly_quote", "print(«привет»)", "«"),
    case("wide_punctuation", "print（1）", "（", "("),
    case("wide_punctuation", "if 1：\n    pass", "：", ":"),
    case("wide_punctuation", "a = [1，2]", "，", ","),
    case("wide_punctuation", "a。b", "。", "."),
    case("invisible_character", "a\u00a0= 1", "U+00A0"),
    case("invisible_character", "if 1:\n\u3000a = 1", "U+3000"),
    case("odd_character", "a = 5 €", "€"),
    case("foreign_spelling", "a = 5 – 2", "–", "-"),
    case("foreign_spelling", "if 1 && 2:\n    pass", "&&", "and"),
    case("foreign_spelling", "if 1:\n    pass\nelse if 2:\n    pass", "else if", "elif"),
    case("foreign_spelling", "a = 1\na++", "++", "+= 1"),
    case("foreign_spelling", "a = null", "null", "None"),
    case("look_alike", "score = 1\nprint(sсore)", "sсore", "с"),
    case("look_alike", "х = 1\nprint(x)", "x", "х"),
    case("look_alike", "fоr a in []:\n    pass", "fоr", "о"),
    case("look_alike", "[].рop()", "рop", "р"),
    case("unclosed_string", 'print("hi)'),
    case("unclosed_long_string", '"""one\ntwo'),
    case("unclosed_bracket", "print(1\na = 2", "("),
    case("extra_bracket", "print(1))", ")"),
    case("wrong_bracket", "print([1)", "[", ")"),
    case("print_brackets", 'print "hi"'),
    case("backslash", 'open("C:\\Users\\a.png")'),
    case("digit_first", "a = 2x"),
    case("outside_function", "return 1", "return"),
    case("outside_loop", "continue", "continue"),
    case("single_equals", "if a = 1:\n    pass"),
    case("single_equals", "if a == 1 and b.c = 2:\n    pass"),
    case("single_equals", "while (a[0] = 2):\n    pass"),
    case("keyword_as_name", "class = 1", "class"),
    case("else_condition", "if 1:\n    pass\nelse a > 1:\n    pass"),
    case("stray_branch", "if 1:\n    pass\na = 1\nelse:\n    pass", "else"),
    case("misspelt_keyword", "whlie True:\n    pass", "whlie", "while"),
    case("misspelt_keyword", "Import pygame", "Import", "import"),
    case("missing_colon", "if f(a=1)\n    pass"),
    case("missing_colon", "for a in range(3)  # rows\n    pass"),
    case("missing_colon", "def f()\n    pass"),
    case("missing_colon", "class A\n    pass"),
    case("missing_colon", "if 1:\n    pass\nelse\n    pass"),
    case("missing_comma", 'print("a" b)'),
    case("cannot_assign", "a + 1 = b"),
    case("syntax", "a = 1 +"),
    case("syntax", "if a >:\n    pass"),
    case("misspelt", "score = 1\nscroe", "scroe", "score"),
    case("misspelt", "a = true", "true", "True"),
    case("misspelt", SHIP + "Ship().scor", "scor", "score"),
    case("misspelt", "import pygame\npygame.display.setmode", "setmode", "set_mode"),
    case("misspelt", "import pygmae", "pygmae", "pygame"),
    case("misspelt", "from random import randit", "randit", "randint"),
    case("misspelt", "import sched\nsched.dael", "dael", "deal", files={"sched.py": "def deal(): ..."}),
    case(
        "misspelt",
        "import sys\ntry:\n    from deck import dael\nfinally:\n    del sys.modules['deck'], sys.path[0]",
        "dael",
        "deal",
        files={"deck.py": "def deal(): ..."},
    ),
    case("unknown_name", "print(zebra)", "zebra"),
    case("defined_later", "draw()\ndef draw(): ...", "draw"),
    case("missing_import", "random.random()", "random", "import random"),
    case("missing_import", "randint(1, 2)", "randint", "from random import randint"),
    case("missing_import", "K_LEFT", "K_LEFT", "from pygame.locals import K_LEFT"),
    case("no_self", "def f():\n    self.a = 1\nf()"),
    case("needs_self", SHIP + "    def show(self):\n        print(score)\nShip().show()", "score"),
    case("missing_self", SHIP + "    def move(step): ...\nShip().move(1)", "move"),
    case("needs_global", "score = 0\ndef f():\n    score += 1\nf()", "score"),
    case("unset_local", "def f():\n    print(a)\n    a = 1\nf()", "a"),
    case("misspelt_init", SHIP.replace("__init__", "_init_") + "Ship().score", "_init_"),
    case("missing_super", DRAW + "class A(pygame.sprite.Sprite):\n    def __init__(self): ...\nA().kill()"),
    case("no_such_attribute", "(1, 2).append(3)", "tuple", "append"),
    case("unset_attribute", SHIP + "Ship().lives", "Ship", "lives"),
    case("not_in_module", "import math\nmath.zebra", "math", "zebra"),
    case("shadowed_module", "import random\nrandom.deal()", "random", files={"random.py": "def deal(): ..."}),
    case("shadowed_module", "from sched import scheduler", "sched", files={"sched.py": ""}),
    case(
        "circular_import",
        "import hen",
        "hen",
        files={"hen.py": "from egg import B\nA = 1", "egg.py": "from hen import A\nB = 1"},
    ),
    case("lacking_module", "import pgzrun", "pgzrun"),
    case("lacking_module", raising("ModuleNotFoundError(\"No module named 'numpy'\")"), "numpy"),
    case("lacking_module", raising("ModuleNotFoundError(\"No module named '_tkinter'\")"), "tkinter"),
    case(
        "lacking_module", raising("NotImplementedError('freetype module not available')"), "pygame.freetype"
    ),
    case(
        "import_from_package",
        "import sys\nsys.path.pop(0)\nimport scoring",
        "scoring",
        "game.mine",
        files={"__init__.py": "", "scoring.py": ""},
    ),
    case("no_files", "open('a.txt')", "a.txt"),
    case(
        "misspelt_file",
        DRAW + "pygame.image.load('ship.png')",
        "ship.png",
        "art/Ship.PNG",
        files={"art/Ship.PNG": ""},
    ),
    case("missing_file", "open('words.txt')", "words.txt", "a.png, b.ogg", files={"a.png": "", "b.ogg": ""}),
    case("none", "a = [None]\na[0].b"),
    case("none", "def f(): return 1\na = [None]\nf() + a[0]"),
    case("none_from_call", "def f(a): ...\nfor a in f(1):\n    pass", "f()"),
    case("none_named", "ship = None\nship.move()", "ship"),
    case("none_from_call", "def f(): ...\nf() + 1", "f()"),
    case("none_from_call", "def f(): ...\na, b = f()", "f()"),
    case("none_assigned", "def f(): ...\na = f()\nprint(a + 1)", "a", "f()"),
    case("none_assigned", "a = [1]\na = a.sort()\nfor b in a:\n    pass", "a", "a.sort()"),
    case("too_many_arguments", SHIP + "Ship(1)", "Ship.__init__"),
    case("too_few_arguments", "def f(a, b, c): ...\nf(1)", "f", "b, c"),
    case("unknown_argument", "def f(colour): ...\nf(color=1)", "f", "color"),
    case("called_on_class", SHIP + "    def move(self): ...\nShip.move()", "Ship"),
    case("no_init", "class Ship: ...\nShip(1)", "Ship"),
    case("not_called", "def f(): ...\nf + 1"),
    case("not_callable", "a = 1\na()", "int"),
    case("abstract", SHAPE + "Dot()", "Dot", "area"),
    case("recursion", "def f():\n    f()\nf()"),
    case("memory", "a = [0] * 2**60"),
    case("toml", "import tomllib\ntomllib.loads('a')"),
    case("loop_cannot_wait", "from game.workshop.browser.errors import *\nraise LoopCannotWait"),
    case("input_cannot_wait", "from game.workshop.browser.errors import *\nraise InputCannotWait"),
    case("json", "import json\njson.loads('')"),
    case("display_quit", raising("pygame.error('display Surface quit')")),
    case("not_initialised", raising("pygame.error('video system not initialized')")),
    case("no_window", raising("pygame.error('No video mode has been set')")),
    case("colour", DRAW + "s.fill((300, 0, 0))"),
    case("colour", DRAW + "s.fill('gren')"),
    case("colour", DRAW + "pygame.draw.rect(s, (1, 2), (0, 0, 1, 1))"),
    case("colour", DRAW + "s.fill(255, 0, 0)"),
    case("rect", DRAW + "pygame.draw.rect(s, 'red', (0, 0, 1))"),
    case("rect", DRAW + "pygame.Rect(1, 2, 3)"),
    case("point", DRAW + "s.blit(s, 1, 2)"),
    case("point", DRAW + "pygame.draw.circle(s, 'red', 1, 2)"),
    case("not_a_surface", DRAW + "s.blit('ship.png', (0, 0))", "str"),
    case("render_text", DRAW + "pygame.font.init()\npygame.font.Font(None, 9).render(5, True, 'red')"),
    case("zero_division", "1 % 0"),
    case("take_from_empty", "[].pop()"),
    case("index", "[1][1]"),
    case("index_of_empty", "a = []\na[0] = 1", "a"),
    case("index_past_end", "a = [1, 2, 3]\nprint(a[3])", "a", "3", "2"),
    case("missing_key", "a = {}\na[1, 2]", "(1, 2)"),
    case("misspelt_key", "a = {'left': 1}\na['Left']", "'Left'", "'left'"),
    case("misspelt_key", "a = {1: 1}\na['1']", "'1'", "1"),
    case("not_an_int", "int('abc')", "'abc'"),
    case("not_a_float", "float('2,5')", "'2,5'"),
    case("unpack", "a, b = 1, 2, 3"),
    case("not_in_list", "[].remove(1)"),
    case("frozen", "import dataclasses\ndataclasses.make_dataclass('A', ['x'], frozen=True)(1).x = 2", "x"),
    case("named_tuple", "import collections\ncollections.namedtuple('A', 'x')(1).x = 2"),
    case("no_setter", SHIP + "    @property\n    def x(self): ...\nShip().x = 1", "x"),
    case("unchangeable", "a = (1, 2)\na[0] = 1", "tuple"),
    case("text_plus_number", "'Score: ' + 1"),
    case("text_as_number", "'5' > 1"),
    case("needs_int", "range(4 / 2)"),
    case("needs_int", "a = [1]\na[0 / 2]"),
    case("loop_over_number", "for a in 5:\n    pass"),
    case("not_subscriptable", "a = 1\na[0]", "int"),
    case("list_as_key", "{[1]: 2}"),
    case("changed_in_loop", "a = {1: 1}\nfor b in a:\n    del a[b]"),
]


@pytest.mark.parametrize(("key", "source", "blanks", "files"), CASES)
def test_a_common_mistake_gets_its_sentence(fail, key, source, blanks, files):
    report = fail(source, files)
    assert report["advice"], report["message"]
    assert (report["advice"]["key"], sorted(report["advice"]["values"].values())) == (key, blanks), report
    for sentences in SENTENCES.values():
        assert set(re.findall(r"{(\w+)}", sentences[key])) == set(report["advice"]["values"])
        assert sentences[key].count("`") % 2 == 0


def test_every_sentence_is_reached():
    assert {each.id for each in CASES} | {"in_engine"} == set(SENTENCES["en"])


@pytest.mark.parametrize("source", ["raise ValueError('My own')", "assert 1 == 2", "[1] + (2,)"])
def test_no_sentence_is_better_than_a_wrong_one(fail, source):
    assert fail(source)["advice"] is None


def test_the_innermost_of_the_students_lines_is_shown_with_its_callers(fail):
    dice = "import random\ndef roll(sides):\n    return random.choice(sides)"
    report = fail("from ai.dice import roll\nroll([])", {"ai/dice.py": dice})
    assert (report["type"], report["file"], report["line"]) == ("IndexError", "ai/dice.py", 3)
    assert report["excerpt"] == ["return ", "random.choice(sides)", ""]
    assert values(report) == {"sides": "[]"}
    frames = [(frame["file"], frame["isOwn"]) for frame in report["frames"]]
    assert frames[:3] == [("random.py", False), ("ai/dice.py", True), ("main.py", True)]
    assert not any(re.search("runpy|importlib", file) for file, _ in frames)


def test_a_syntax_error_is_shown_in_the_module_that_has_it(fail):
    report = fail("\nimport helper", {"helper.py": "a = 1\n\nif a\n    pass"})
    assert (report["type"], report["file"], report["line"]) == ("SyntaxError", "helper.py", 3)
    assert (report["message"], "".join(report["excerpt"])) == ("expected ':'", "if a")
    assert [(frame["file"], frame["line"]) for frame in report["frames"] if frame["isOwn"]] == [
        ("main.py", 2)
    ]


def test_code_that_is_only_compiled_needs_no_file(tmp_path):
    with pytest.raises(SyntaxError) as caught:
        compile("a = 1\nb = '😀' + （2）", "rules.py", "exec")
    report = mistakes.report(caught.value, tmp_path)
    assert (report["file"], report["line"], report["columns"]) == ("rules.py", 2, [11, 12])


def test_a_syntax_error_in_eval_is_shown_at_the_call(fail):
    report = fail("\n\neval('1 +')")
    assert (report["file"], report["line"], report["advice"]) == ("main.py", 3, None)


def test_the_mark_counts_characters_and_not_bytes(fail):
    assert fail("счёт = 0\nprint('итог', 5 / счёт, '!')")["excerpt"] == [
        "print('итог', ",
        "5 / счёт",
        ", '!')",
    ]


@pytest.mark.parametrize("kind", ["texts", "sounds"])
@pytest.mark.parametrize(("toml", "line"), [('[en]\na = "b"\nc = d\ne = 1\n', 3), ('[en]\na = """b\n', 2)])
def test_a_toml_error_has_its_file_and_line(fail, kind, toml, line):
    path = f"../../assets/{kind}/mine.toml"
    report = fail("", {path: toml}, then=lambda _: tomllib.loads(Path(path).read_text()))
    assert (report["file"], report["line"], report["advice"]["key"]) == (f"{kind}.toml", line, "toml")


def test_values_follow_attributes_but_run_none_of_the_students_code(fail, capsys):
    source = """
from pygame import Rect
class Sly:
    def __repr__(self): print("repr")
    def __getattr__(self, name): print("getattr")
class Ship:
    def __init__(self):
        self.score, self.box, self.sly, self.log = 7, Rect(1, 2, 3, 4), Sly(), [0] * 10**5
    @property
    def speed(self): print("speed")
    def go(self, step):
        self.score += 1 / step + self.box.right + self.sly.x + len(self.log) + self.speed.x
Ship().go(0)
"""
    shown = values(fail(source))
    assert shown.pop("self").startswith("Ship(score=7, box=Rect(x=1, y=2, width=3, height=4), sly=Sly()")
    assert shown == {
        "self.score": "7",
        "step": "0",
        "self.box.right": "4",
        "self.sly": "Sly()",
        "self.log": "[0, 0, 0, 0, 0, 0, 0, 0, … +99992]",
    }
    assert capsys.readouterr().out == ""


def test_an_outer_name_never_stands_in_for_an_inner_one(fail):
    assert values(fail("n = 5\n[1 / n for n in [0]]")).get("n") != "5"
    assert values(fail("n = 5\ndef f():\n    n += 1\nf()")) == {}


def test_the_runner_and_the_libraries_that_it_calls_are_left_out():
    report = questions.syntax({"path": "texts.toml", "text": "a = b"})
    assert (report["file"], report["frames"]) == ("texts.toml", [])


def test_recursion_is_listed_once(fail):
    report = fail("def ping():\n    pong()\ndef pong():\n    ping()\nping()")
    times = {frame["name"]: frame["times"] for frame in report["frames"] if frame["isOwn"]}
    assert len(report["frames"]) < 10
    assert times["<module>"] == 1
    assert min(times["ping"], times["pong"]) > 100


@pytest.mark.parametrize(("ending", "earlier"), [("", 1), (" from error", 1), (" from None", 0)])
def test_an_earlier_error_is_told_unless_it_was_hidden(fail, ending, earlier):
    report = fail(f"try:\n    1 / 0\nexcept Exception as error:\n    raise ValueError('No'){ending}")
    assert (report["type"], report["line"]) == ("ValueError", 4)
    assert [(each["type"], each["line"]) for each in report["earlier"]] == [
        ("ZeroDivisionError", 2)
    ] * earlier


def test_the_engines_wrapping_gives_way_to_the_students_error(fail):
    def engine(names):
        try:
            names["step"]()
        except KeyError as error:
            raise RuntimeError("A tick failed") from error

    report = fail("def step():\n    {}[1]", then=engine)
    assert (report["type"], report["line"], report["earlier"]) == ("KeyError", 2, [])


def test_a_group_is_told_by_its_first_member(fail):
    report = fail("try:\n    1 / 0\nexcept Exception as error:\n    raise ExceptionGroup('Tasks', [error])")
    assert (report["type"], report["line"]) == ("ZeroDivisionError", 2)


def test_an_error_wholly_in_the_engine_says_so_and_shows_what_it_was_given(fail):
    def engine(names):
        moves = names["moves"]()
        return len(moves)

    report = fail("def moves(): ...", then=engine)
    assert (report["file"], report["line"], report["advice"]["key"]) == (None, None, "in_engine")
    assert (report["excerpt"][1], values(report)) == ("len(moves)", {"moves": "None"})


def test_an_engine_without_its_source_shows_what_the_call_was_holding(fail):
    engine = eval(compile("lambda moves: len(moves)", "game/engine/compiled.py", "eval"))
    report = fail("def moves(): ...", then=lambda names: engine(names["moves"]()))
    assert (report["frames"][0]["file"], values(report)) == ("game/engine/compiled.py", {"moves": "None"})


def test_what_the_engine_cannot_use_is_shown_at_its_definition(fail):
    report = fail(SHAPE, then=lambda names: names["Dot"]())
    assert (report["file"], report["line"], report["advice"]["key"]) == ("main.py", 5, "abstract")
    report = fail(SHIP + "    def draw(self): ...", then=lambda names: names["Ship"]().draw(pygame.Rect()))
    assert (report["file"], report["line"]) == ("main.py", 4)


@pytest.mark.parametrize(
    "source",
    [
        "class Odd(Exception):\n    def __str__(self): raise SystemExit\nraise Odd",
        "raise ValueError('x' * 10**6 + '\\ud800')",
        "raise ValueError('\\ud800')",
        "a = 10**10**4\nb = []\nb.append(b)\nb[a]",
        f"{'a' * 5000} = 1\n[{'a' * 5000}, 1 / 0, {'2, ' * 3000}]",
        "error = ValueError()\nerror.__cause__ = error\nraise error",
        "raise SyntaxError",
        "raise SyntaxError(5, ('main.py', 'one', None, 7))",
    ],
    ids=range(8),
)
def test_any_error_makes_a_small_report(fail, source):
    report = fail(source)
    assert report["file"] == "main.py"
    assert len(json.dumps(report)) < 3000
