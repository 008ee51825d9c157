"""A student's own "How it is made"."""

import re

from sitebuilder.project import WEB
from sitebuilder.toolchain.archives import zipped
from sitebuilder.toolchain.bundles import bundle

PROGRAM = {
    "main.py": """from ships import *
class Game:
    "<img src='probe.png'> & more"
    def new(self):
        self.fleet = [Корабль() for _ in range(3)]
raise SystemExit
""",
    "ships.py": "import pygame\nclass Корабль(pygame.sprite.Sprite): pass",
    "broken.py": "\ndef f(:",
}


def report_of(student):
    student.button("report").click()
    student.page.locator("#report progress").wait_for(state="detached")
    return student.page.locator("#report")


def test_a_program_and_a_changed_game_each_give_a_document_that_prints_alone(student):
    page, requests = student.page, []
    page.on("request", lambda request: requests.append(request.url))
    student.enter("studio")
    student.open_files({"Fleet.zip": zipped({name: code.encode() for name, code in PROGRAM.items()})})
    student.button("report").wait_for()
    assert not any("/report." in url for url in requests)
    report = report_of(student)
    page.locator("[name=author]").fill("Аня <b>")
    assert report.locator(".name").all_text_contents() == ["Game", "Корабль", "pygame.sprite.Sprite"]
    assert report.locator(".lesson-diagrams .relation[marker-start]").count() == 2
    assert report.locator(".many").count() == 1
    for words in ("Fleet: how it is made", "Аня <b>", "<img src='probe.png'> & more", "broken.py at line 2"):
        assert words in report.inner_text()
    assert not any("probe" in url for url in requests)

    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("body").inner_text() == report.inner_text()
    assert page.title() == "Fleet: how it is made"
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    page.emulate_media(media="screen")
    assert page.locator("#dialog #report").is_visible()

    student.keys("Tab", "Escape")
    student.enter("fifteen/edit?lang=ru")
    student.open_files({"extra.py": "from game.engine.model import State\nclass Extra(State): pass"})
    page.locator('#studio-files [data-path="extra.py"]').wait_for()
    report = report_of(student)
    assert {"Extra", "State", "Tile"} <= set(report.locator(".name").all_text_contents())
    assert re.search("Аня <b>.*Диаграмма классов", report.inner_text(), re.DOTALL)


def test_markup_from_a_sandbox_keeps_nothing_that_loads_or_acts(player):
    module = bundle(WEB / "js/workshop/report/sanitise.js", module=True)
    markup = """<p id="dialog" class="button" style="background:url(a)" onclick="f()">one<img src="a"></p>
        <a href="a" ping="a">two</a><style>@import "a"</style><form><input></form><iframe src="a"></iframe>
        <svg><image href="a"/><use href="a"/>
        <path d="M0 0" fill="url(a)" marker-start="url(a#report-mark-a)"/></svg>"""
    kept = player.page.evaluate(
        """async ([module, markup]) => {
          const { sanitise } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
          document.body.append(sanitise(markup));
          return document.body.innerHTML;
        }""",
        [module, markup],
    )
    assert re.sub(r"\n\s*", "", kept) == '<p>one</p><a>two</a><svg><path d="M0 0"></path></svg>'
