import ast
import keyword
import re
import shutil
import tomllib
from functools import cache
from html import unescape
from itertools import combinations

import pytest

from game.catalog import GAME_IDS
from game.workshop.report.diagram import arrange, diagrams
from game.workshop.report.game_outline import GameOutline
from game.workshop.report.library import Library
from sitebuilder import lessons
from sitebuilder.errors import BuildError
from sitebuilder.lessons.highlight import highlighted_lines
from sitebuilder.lessons.page import render
from sitebuilder.parts.exercises import exercises_of
from sitebuilder.parts.fonts import letter_widths
from sitebuilder.project import ASSETS, GAME
from sitebuilder.toolchain import node as nodejs
from sitebuilder.toolchain.graphviz import lay_out
from tests.twelve import TWELVE

LANGUAGES = ("en", "ru", "zh")
LIBRARY = Library(GAME)
every_game = pytest.mark.parametrize("game_id", GAME_IDS)
the_twelve = pytest.mark.parametrize("game_id", TWELVE)


def lesson_of(game_id):
    return tomllib.loads((ASSETS / "lessons" / f"{game_id}.toml").read_text(encoding="utf-8"))


@cache
def fragments():
    return render(GAME_IDS, LIBRARY)


@cache
def arranged_diagrams():
    drawn = [
        each
        for game_id in GAME_IDS
        for each in diagrams(GameOutline(game_id, LIBRARY).kinds, letter_widths())
    ]
    arrange(drawn, lay_out)
    return drawn


def page_of(game_id, language="en"):
    return "".join(fragments()[game_id][f"lessons/{game_id}-{part}.html"] for part in (language, "source"))


@cache
def syntax_of(folder):
    return [ast.parse(file.read_text(encoding="utf-8")) for file in (GAME / folder).rglob("*.py")]


@cache
def words_in(folder):
    """Every name and short string in the code, but nothing that is only in a comment or a docstring."""
    nodes = (node for tree in syntax_of(folder) for node in ast.walk(tree))
    values = (getattr(node, part, None) for node in nodes for part in ("name", "id", "attr", "arg", "value"))
    return {value for value in values if isinstance(value, str)}


def kinds_of(game_id):
    return {kind.name: kind for kind in GameOutline(game_id, LIBRARY).kinds}


@the_twelve
def test_a_lesson_has_its_account_in_three_languages(game_id):
    lesson = lesson_of(game_id)
    assert len({len(lesson["account"][language]) for language in LANGUAGES}) == 1
    for language, letters in zip(LANGUAGES, ("[a-z]", "[а-я]", "[一-鿿]"), strict=True):
        assert len(lesson["account"][language]) >= 3
        for text in lesson["account"][language]:
            assert re.search(letters, text)
            assert text.count("`") % 2 == 0
            assert text.replace("`", "") in unescape(re.sub("<[^>]+>", "", page_of(game_id, language)))


@the_twelve
def test_the_files_and_names_that_a_lesson_mentions_exist(game_id):
    lesson, outline = lesson_of(game_id), GameOutline(game_id, LIBRARY)
    known = (
        words_in(game_id)
        | outline.names.keys()
        | {name.rpartition(".")[2] for name in outline.names}
        | {"game", "start", "best_move", *keyword.kwlist}
    )
    classes = {
        node.name for tree in syntax_of(game_id) for node in tree.body if isinstance(node, ast.ClassDef)
    }
    sources = {
        each.name: each
        for module in LIBRARY.package(game_id)
        for each in module.members.values()
        if not each.is_alias
    }
    for language in LANGUAGES:
        prose = " ".join(lesson["account"][language])
        for quoted in re.findall("`([^`]+)`", prose):
            if quoted.endswith(".py"):
                assert quoted in outline.names
            elif re.fullmatch(r"[A-Za-z_][\w.]*(\(\))?", quoted) and not re.fullmatch(r"[a-z]\d+", quoted):
                first, *rest = quoted.removesuffix("()").split(".")
                assert {first, *rest} <= known | {file.name.removesuffix(".py") for file in outline.files}, (
                    quoted
                )
                if rest and first in classes:
                    assert any(rest[0] in each.members for each in LIBRARY.lineage(sources[first])), quoted


@the_twelve
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lesson_sets_each_exercise_and_links_to_it(game_id, language):
    page = page_of(game_id, language)
    words = unescape(re.sub("<[^>]+>", "", page))
    for exercise in exercises_of(game_id):
        wording = exercise.wordings[language]
        assert f'href="#/{game_id}/exercise/{exercise.number}"' in page
        for text in (wording.title, *wording.task):
            assert re.sub(r"^```\w*|`", "", text).strip() in words


def test_a_lesson_file_may_set_exercises_that_have_no_checks(tmp_path, monkeypatch):
    shutil.copytree(ASSETS / "texts", tmp_path / "texts")
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons" / "fifteen.toml").write_text('exercises = [{file = "rules.py", en = "Be bold."}]')
    monkeypatch.setattr("sitebuilder.lessons.page.ASSETS", tmp_path)
    assert "Be bold." in render(["fifteen"], LIBRARY)["fifteen"]["lessons/fifteen-ru.html"]


@every_game
def test_files_are_in_reading_order(game_id):
    order = [
        "rules.py",
        "__init__.py",
        "view.py",
        "speech.py",
        "card.py",
        "ai.py",
        "ai/__init__.py",
        "main.py",
    ]
    shown = [file.name for file in GameOutline(game_id, LIBRARY).files if file.name in order]
    assert shown == [name for name in order if (GAME / game_id / name).exists()]


def test_a_helper_follows_the_part_that_it_helps():
    place = [file.name for file in GameOutline("jigsaw", LIBRARY).files].index
    assert place("rules.py") < place("geometry.py") < place("__init__.py")
    assert place("view.py") < place("hand.py") < place("speech.py")


@every_game
def test_a_missing_docstring_leaves_no_empty_cell_or_paragraph(game_id):
    assert not re.findall(r"<(?:td|p)\b[^>]*>\s*</", page_of(game_id))


@every_game
def test_every_public_class_and_method_is_drawn_described_and_linked_to_its_line(game_id):
    page = page_of(game_id)
    lines = re.findall(r'<span class="code-line" id="([^"]+)">(.*)', page)
    line_numbers = {anchor.rpartition("-")[2] for anchor, _ in lines}
    classes = [node for tree in syntax_of(game_id) for node in tree.body if isinstance(node, ast.ClassDef)]
    assert classes
    for node in (node for node in classes if not node.name.startswith("_")):
        assert f">{node.name}</text>" in page
        section = "".join(re.findall(f'id="class-{node.name}(?:-\\d+)?">(.*?)</section>', page, re.DOTALL))
        for method in node.body:
            if isinstance(method, ast.FunctionDef | ast.AsyncFunctionDef) and not method.name.startswith("_"):
                linked = re.findall(f'-(\\d+)">{method.name}</a>', section)
                own_lines = {str(each.lineno) for each in (method, *method.decorator_list)}
                is_setter = any(ast.unparse(each).endswith(".setter") for each in method.decorator_list)
                assert is_setter or own_lines & set(linked) & line_numbers, f"{node.name}.{method.name}"


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_link_leads_to_exactly_one_place_and_nothing_runs(game_id, language):
    page = page_of(game_id, language)
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    links = re.findall(r'(?<!"lesson-edit" )href="([^"]+)"', page)
    assert set(links) <= {f"#/{game_id}/code?at={each}" for each in ids}
    assert "<script" not in page


@every_game
def test_each_class_opens_in_the_studio_where_it_begins(game_id):
    page = page_of(game_id, "en")
    links = re.findall(rf'<h4>.*?>(\w+)</code>.*\n.*href="#/{game_id}/edit\?at=(.+):(\d+)"', page)
    assert len(links) == page.count("<h4>") > 0
    for name, path, line in links:
        file = GAME.parent / path if path.startswith("game/") else GAME / game_id / path
        from_there = "\n".join(file.read_text(encoding="utf-8").splitlines()[int(line) - 1 :])
        assert re.match(rf"(@.*\n)*class {name}\b", from_there)


def edges_of(box):
    left, top = box.corner
    return left, top, left + box.width, top + box.height


def distance(point, box):
    """From a point to the box's outline; negative inside."""
    (x, y), (left, top, right, bottom) = point, edges_of(box)
    return max(left - x, x - right, top - y, y - bottom)


def test_the_boxes_of_a_diagram_are_inside_it_and_apart():
    for diagram in arranged_diagrams():
        boxes = [edges_of(box) for box in diagram.boxes]
        for left, top, right, bottom in boxes:
            assert 0 < left < right < diagram.width
            assert 0 < top < bottom < diagram.height
        for one, other in combinations(boxes, 2):
            assert one[2] < other[0] or other[2] < one[0] or one[3] < other[1] or other[3] < one[1]


def test_a_line_joins_its_two_boxes_and_a_base_stands_above():
    for diagram in arranged_diagrams():
        for line in diagram.lines:
            numbers = [int(each) for each in re.findall(r"-?\d+", line.path)]
            assert abs(distance(numbers[:2], line.start)) <= 3
            assert abs(distance(numbers[-2:], line.end)) <= 3
            assert line.relation == "owns" or edges_of(line.start)[3] < edges_of(line.end)[1]
            assert not line.many or all(distance(line.star, box) > 3 for box in diagram.boxes)


def test_inheritance_and_ownership_come_from_the_code():
    kinds = kinds_of("aquarium")
    assert kinds["Carp"].bases == kinds["Pike"].bases == [kinds["Fish"]]
    assert kinds["Aquarium"].parts == {kinds["Pike"]: False, kinds["Carp"]: True}
    assert (kinds["Fish"].is_abstract, kinds["Fish"].is_borrowed, kinds["World"].is_borrowed) == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize("game_id", ["snake", "twosnakes"])
def test_the_shared_snake_is_described_with_the_games_that_use_it(game_id):
    assert "crawl" in [method.name for method in kinds_of(game_id)["Snake"].methods]
    assert "kits/snakes/rules.py" in page_of(game_id)


def test_highlighting_keeps_every_line_and_escapes_markup():
    code = '\ntext = """<b>\n\n& </b>"""  # <i>\nless = 1 < 2\n'
    lines = highlighted_lines(code)
    assert [unescape(re.sub("</?span[^>]*>", "", str(line))) for line in lines] == code.splitlines()
    assert not re.search("<(?!/?span)", "".join(lines))
    assert '<span class="comment"># &lt;i&gt;</span>' in lines[3]


@pytest.fixture
def no_pages_cached(tmp_path, monkeypatch):
    """An empty cache, but for the npm packages."""
    packages = {name: nodejs.package(name) for name in ("@viz-js/viz", "@fontsource/nunito")}
    monkeypatch.setattr(nodejs, "package", packages.__getitem__)
    monkeypatch.setenv("IGROTEKA_CACHE", str(tmp_path))


def test_pages_are_made_once_and_then_come_from_the_cache(no_pages_cached, monkeypatch):
    made = lessons.pages(["fifteen"])
    assert made.keys() == {f"lessons/fifteen-{part}.html" for part in (*LANGUAGES, "source")}
    monkeypatch.setattr(lessons, "render", None)
    assert lessons.pages(["fifteen"]) == made


def test_graphviz_runs_once_for_all_the_pages(no_pages_cached, monkeypatch):
    runs = []
    monkeypatch.setattr("sitebuilder.lessons.page.lay_out", lambda graphs: runs.append(1) or lay_out(graphs))
    lessons.pages(["fifteen", "tennis"])
    assert len(runs) == 1


def test_a_game_without_a_lesson_file_gets_the_rest_of_its_page(tmp_path, monkeypatch):
    shutil.copytree(ASSETS / "texts", tmp_path / "texts")
    monkeypatch.setattr("sitebuilder.lessons.page.ASSETS", tmp_path)
    monkeypatch.setattr("game.workshop.exercises.FOLDER", tmp_path)
    page = render(["fifteen"], LIBRARY)["fifteen"]["lessons/fifteen-en.html"]
    assert re.findall(r'<h2 id="(\w+)"', page) == ["rules", "diagram", "classes", "source"]
    assert "at=exercises" not in page


def test_a_lesson_that_lacks_english_is_refused_by_name(tmp_path, monkeypatch):
    shutil.copytree(ASSETS / "texts", tmp_path / "texts")
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons" / "fifteen.toml").write_text('account.ru = ["Fishki."]')
    monkeypatch.setattr("sitebuilder.lessons.page.ASSETS", tmp_path)
    with pytest.raises(BuildError, match=r"“en”.*assets/lessons/fifteen\.toml"):
        render(["fifteen"], LIBRARY)
