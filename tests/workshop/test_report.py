import re
import shutil
import tomllib
from html import unescape

import pytest

from game.workshop.report import diagram
from game.workshop.report.document import document
from game.workshop.report.game_outline import GameOutline
from game.workshop.report.library import Library
from game.workshop.report.outline import ProgramOutline
from sitebuilder.parts.fonts import letter_widths
from sitebuilder.project import ASSETS, GAME, write_tree
from sitebuilder.toolchain.graphviz import lay_out
from sitebuilder.workshop.report import report_files, report_licences

WORDS = tomllib.loads((ASSETS / "texts/lesson.toml").read_text(encoding="utf-8"))["en"] | {
    "functions": "Functions"
}


@pytest.fixture
def kinds(tmp_path):
    def read(main, **others):
        files = {"main": main, **others}
        write_tree(tmp_path, {f"{name}.py": code.encode() for name, code in files.items()})
        return {kind.name: kind for kind in ProgramOutline(Library(tmp_path, is_package=False)).kinds}

    return read


def report(folder, files):
    write_tree(folder, {path: code.encode() for path, code in files.items()})
    return document(folder, None, WORDS, letter_widths(), lay_out)


def parts(kind):
    return {part.name: many for part, many in kind.parts.items()}


def bases(kind):
    return [base.name for base in kind.bases]


@pytest.mark.parametrize(
    ("statements", "many"),
    [
        ("self.x = Foo()", False),
        ("self.__x = Foo()", False),
        ("self.x = None; self.x = Foo(); self.x = Foo()", False),
        ("self.n, self.x = 0, Foo()", False),
        ("self.x = Foo() if n else None", False),
        ("self.x = Foo.new()", False),
        ("self.x = make()", False),
        ("self.x = self.build()", False),
        ("self.x = random.choice([Foo(), Foo()])", False),
        ("self.x = pygame.sprite.GroupSingle(Foo())", False),
        ("self.left = Foo(); self.right = Foo()", True),
        ("self.x = [Foo(), Foo()]", True),
        ("self.x = [Foo()] * 3", True),
        ("self.x = [[Foo() for _ in row] for row in rows]", True),
        ("self.x = {name: Foo() for name in names}", True),
        ("self.x = list(Foo() for _ in range(3))", True),
        ("self.x = pygame.sprite.Group(Foo())", True),
        ("self.x.append(Foo())", True),
        ("self.x += [Foo()]", True),
        ("self.x[1][2] = Foo()", True),
        ("foo = Foo(); self.sprites.add(foo)", True),
        ("row = []; row.append(Foo()); self.rows.append(row)", True),
        ("self.add(Foo())", True),
        ("foo = Foo()", None),
        ("self.x = Foo", None),
        ("self.x = Foo().size", None),
        ("self.x = len([Foo()])", None),
        ("other.x = Foo()", None),
        ("self.game.foos.append(Foo())", None),
        ("a = b; b = a; self.x = a", None),
    ],
)
def test_an_owner_is_known_without_annotations(kinds, statements, many):
    found = kinds(
        "class Foo:\n @classmethod\n def new(cls): return cls()\n"
        "def make(): return Foo()\n"
        f"class Owner:\n def build(self): return self.build() or Foo()\n def reset(self): {statements}"
    )
    assert parts(found["Owner"]) == ({} if many is None else {"Foo": many})


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("from things.foo import Foo", "Foo"),
        ("from things.foo import Foo as Bar", "Bar"),
        ("from things.foo import *", "Foo"),
        ("from things import *", "Foo"),
        ("from things import foo", "foo.Foo"),
        ("import things.foo", "things.foo.Foo"),
        ("import things.foo as f", "f.Foo"),
    ],
)
def test_a_class_is_followed_through_any_import(kinds, line, name):
    package = {"things/__init__": "from .foo import *", "things/foo": "from main import *\nclass Foo: pass"}
    found = kinds(f"{line}\nclass Heir({name}):\n def __init__(self): self.x = {name}()", **package)
    assert (bases(found["Heir"]), parts(found["Heir"])) == (["Foo"], {"Foo": False})
    assert not found["Foo"].is_borrowed


def test_a_library_s_bases_are_drawn_once_by_their_whole_names(kinds):
    found = kinds(
        "import pygame as pg\nfrom pygame.sprite import Sprite\nfrom abc import ABC\n"
        "class A(pg.sprite.Sprite): pass\nclass B(Sprite, ABC): pass\nclass C(object): pass\n"
        "class Oops(Exception): pass",
        own="from pygame.sprite import Sprite\nclass Sprite(Sprite): pass",
    )
    assert found["A"].bases == found["B"].bases == found["Sprite"].bases == [found["pygame.sprite.Sprite"]]
    assert (bases(found["C"]), bases(found["Oops"])) == ([], ["Exception"])


def test_the_table_has_every_field_and_method_of_a_student_s_class(kinds):
    found = kinds(
        "class Ball:\n def __init__(self, x, *groups):\n  self.x, self.y = x, 0\n  self.__speed = 3\n"
        " def _reset(self): self.lives = 3\n class Trail: pass"
    )
    rows = {each.name + each.detail for each in (*found["Ball"].fields, *found["Ball"].methods)}
    assert rows == {"x", "y = 0", "__speed = 3", "lives = 3", "__init__(x, *groups)", "_reset()"}
    assert "Trail" in found


def test_circles_of_bases_imports_and_aliases_are_drawn_as_written(tmp_path):
    main = "from other import X\nP = Q\nQ = P\nclass A(B): pass\nclass B(A): pass\nclass C(C, X, P): pass"
    made = report(tmp_path, {"main.py": main, "other.py": "from main import X\nfrom main.X import X as Y"})
    assert made["classes"] == 3
    assert re.findall(r"Inherits from</dt>.*?>(\w+)</code>", made["html"])[:2] == ["B", "A"]


def test_a_file_that_does_not_parse_is_named_and_the_rest_is_reported(tmp_path):
    files = {"main.py": "from b import B\nclass A(B): pass", "b.py": "class B:\n\n  def f(:", "c.py": "\0"}
    made = report(tmp_path, files)
    assert made["faults"] == [{"file": "b.py", "line": 3}, {"file": "c.py", "line": 1}]
    assert made["classes"] == 1


def test_code_without_classes_gets_its_functions_and_is_not_run(tmp_path):
    made = report(tmp_path, {"main.py": f"def draw(screen): pass\nopen({str(tmp_path / 'ran')!r}, 'w')"})
    assert made["classes"] == 0
    assert "<svg" not in made["html"]
    assert "draw</a>(screen)" in made["html"]
    assert not (tmp_path / "ran").exists()


def test_any_alphabet_is_kept_and_markup_stays_text(tmp_path):
    main = 'class 蛇:\n """<img src=x> `<b>`"""\n sign = "<u>"\nclass Змейка(蛇):\n def ползти(self): pass'
    html = report(tmp_path, {"моя игра v1.2.py": main})["html"]
    assert re.findall(r'class="name"[^>]*>(\w+)', html) == ["蛇", "Змейка"]
    assert not re.search(r"<(img|b|u)\b", html)
    assert all(text in unescape(html) for text in ("<img src=x>", "ползти()", "моя игра v1.2.py"))


def test_a_hundred_classes_are_shared_among_diagrams_that_fit_the_paper(kinds):
    heirs = "".join(f"class Monster{number}(Base): pass\n" for number in range(98))
    pack = ", ".join(f"Monster{number}()" for number in range(98))
    found = kinds(f"class Base: pass\n{heirs}class Game:\n def __init__(self): self.all = [{pack}]")
    sheets = diagram.fitted(diagram.diagrams(list(found.values()), letter_widths()), lay_out)
    assert all(0 < each.width <= diagram.WIDEST and each.height <= diagram.TALLEST for each in sheets)
    lines = [(line.start.kind, line.end.kind) for each in sheets for line in each.lines]
    assert len(set(lines)) == len(lines) == 2 * 98
    assert len(sheets) <= 20
    assert sum(len(each.boxes) - 2 for each in sheets) == 98


def test_a_class_added_to_a_game_joins_its_diagram(tmp_path):
    root = tmp_path / "game"
    for folder in ("engine", "tetris"):
        shutil.copytree(GAME / folder, root / folder, ignore=shutil.ignore_patterns("*.pyc"))
    added = (
        "from .rules import Piece\nclass Bomb(Piece): pass\nclass Crate:\n def fill(self): self.b = Bomb()"
    )
    write_tree(root / "tetris", {"bomb.py": added.encode()})
    found = {kind.name: kind for kind in GameOutline("tetris", Library(root)).kinds}
    assert (found["Bomb"].bases, parts(found["Crate"])) == ([found["Piece"]], {"Bomb": False})


def test_the_report_s_tools_are_small_and_come_with_their_licences():
    assert sum(map(len, report_files().values())) < 1_000_000
    texts = {name: text.decode() for name, text in report_licences().items()}
    assert texts.keys() == {"griffe", "jinja2", "markupsafe", "Viz.js", "Graphviz", "Expat"}
    assert all(len(text) > 700 and "Copyright" in text and "<year>" not in text for text in texts.values())
    assert "Eclipse Public License" in texts["Graphviz"]
