"""The Studio as a student meets it: the ways in, running, projects, and its shape on every screen."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.student import EDITOR
from tests.browser.test_page import violations

NOT_RUN = {"phase": "idle", "frames": 0, "output": "", "error": None, "checks": None}
OUT_OF_REACH = """() => {
  const page = document.documentElement;
  const faults = page.scrollWidth > innerWidth || page.scrollHeight > innerHeight ? ["the page scrolls"] : [];
  const controls = document.querySelectorAll(":is(.studio-controls, .studio-tools) :is(button, label)");
  for (const control of controls) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const isOnTopAt = (across) => control.contains(document.elementFromPoint(x + across, y + height / 2));
    const isReached = isOnTopAt(1) && isOnTopAt(width - 1);
    const mayHide = !["run", "halt"].includes(control.dataset.name);
    if ((width || !mayHide) && (!isReached || Math.min(width, height) < 44)) faults.push(control.textContent);
  }
  return faults;
}"""


def test_a_student_changes_tetris_mends_a_typo_and_sends_it_to_a_friend(new_student):
    student = new_student(viewport={"width": 1366, "height": 768})
    student.enter("tetris/edit")
    assert (student.shown_file(), student.studio()) == ("rules.py", NOT_RUN)
    student.button("find").click()
    student.page.keyboard.type("1500")
    student.keys("Enter", "Escape")
    student.page.keyboard.type("2000")
    student.keys("End", "Enter")
    student.page.keyboard.type("print(ROW_POINTS[4])")
    student.keys("ControlOrMeta+Enter")
    student.wait_for_studio("studio.frames > 0 && studio.output === '2000\\n'")
    expect(student.page.locator("#game")).to_have_attribute("data-phase", "ready")
    student.keys("Space")
    student.wait_until("s.score > 0")

    student.page.locator(EDITOR).focus()
    student.keys("Backspace")
    expect(student.button("syntax-error")).to_contain_text("Line 11:")
    expect(student.page.locator(".cm-lintRange-error")).to_have_text("(")
    student.open_file("view.py")
    failed = student.run("studio.phase === 'error'")
    assert failed["error"] == {"type": "SyntaxError", "file": "rules.py", "line": 11}
    assert (student.shown_file(), student.shown_line()) == ("rules.py", 11)
    student.button("code-undo").click()
    mended = student.read()
    assert "4: 2000}\nprint(ROW_POINTS[4])\n" in mended

    student.open_file("texts.toml")
    student.reload()
    assert student.shown_file() == "texts.toml"
    assert student.read("rules.py") == mended
    student.button("share-work").click()
    link = student.page.locator("#share-link").input_value()
    student.page.close()

    friend = new_student(**PHONE)
    friend.enter(link.partition("#/")[2])
    assert (friend.read(), friend.studio()) == (mended, NOT_RUN)
    expect(friend.page.locator("#studio-game")).to_be_hidden()
    friend.run("studio.frames > 0 && studio.output === '2000\\n'")
    expect(friend.page.locator("#game")).to_have_attribute("data-phase", "ready")
    expect(friend.page.locator("#board")).to_be_focused()
    expect(friend.page.locator(EDITOR)).to_be_hidden()
    assert friend.page.evaluate(OUT_OF_REACH) == []
    friend.keys("ArrowLeft")
    friend.show("code")
    expect(friend.page.locator("#game")).to_have_attribute("data-phase", "paused")
    assert friend.halt()["phase"] == "ended"


def test_a_student_keeps_several_projects_and_comes_back_to_the_last(new_student):
    student = new_student(**PHONE)
    student.enter("studio")
    assert student.studio() == NOT_RUN
    student.button("start-turns").dblclick()
    expect(student.page.locator("#title")).to_have_text("My game of turns")
    assert student.shown_file() == "rules.py"
    student.button("projects").click()
    expect(student.page.locator("[data-name=project]")).to_have_count(1)
    student.button("new-project").click()
    student.button("start-program").wait_for()
    student.open_files({"first.py": "print('first')\n"})
    student.button("run").wait_for()

    # Run is pressed while the file is still being read.
    student.open_files({"second.py": "print('second')\n\n1 / 0\n"})
    failed = student.run("studio.phase === 'error'")
    assert (failed["output"], failed["error"]["line"]) == ("second\n", 3)
    expect(student.page.locator(EDITOR)).to_be_visible()
    assert student.shown_line() == 3

    student.button("projects").click()
    student.page.get_by_role("button", name="My game of turns").first.click()
    expect(student.page.locator("#title")).to_have_text("My game of turns")
    assert student.studio() == NOT_RUN
    student.enter("tetris/edit")
    student.enter("studio")
    expect(student.page.locator("#title")).to_have_text("My game of turns")


def test_the_ways_in_are_there_only_where_the_site_has_a_workshop(new_student, site):
    student = new_student()
    student.do_without_python()
    student.visit("")
    expect(student.button("studio")).to_have_attribute("href", "#/studio")
    student.visit("tetris")
    expect(student.button("edit")).to_have_attribute("href", "#/tetris/edit")
    student.button("more").click()
    expect(student.page.locator("#dialog [data-name=edit]")).to_be_visible()
    student.visit("tetris/code")
    link = student.page.locator("#class-Well .lesson-edit")
    student.page.emulate_media(media="print")
    link.wait_for(state="attached")
    expect(link).to_be_hidden()
    student.page.emulate_media(media="screen")
    link.click()
    expect(student.page.locator(".cm-activeLine")).to_be_in_viewport()
    assert student.shown_file() == "well.py"
    line = student.shown_line()
    assert "class Well" in "".join(student.read().splitlines()[line - 1 : line + 1])
    student.enter("tetris/edit?at=gone.py:3&embed=1")
    expect(student.page.locator(".notice")).to_contain_text("gone.py")
    expect(student.page.locator("#home")).to_be_hidden()
    student.page.close()

    player = new_student()
    player.do_without_python()
    page = (site / "index.html").read_text(encoding="utf-8").replace('"workshop/main.js"', '"none"')
    player.page.route(player.address, lambda route: route.fulfill(body=page, content_type="text/html"))
    for route, shown in (("", ".card"), ("tetris", "[data-name=help]"), ("tetris/code", "#class-Well")):
        player.visit(route)
        player.page.locator(shown).first.wait_for()
        assert player.page.locator("a[href*='/edit']:visible, a[href*='/studio']").count() == 0


def test_it_fits_every_screen_and_axe_finds_nothing(new_student):
    student = new_student(reduced_motion="reduce")
    student.do_without_python()
    student.enter("studio")
    assert violations(student.page) == []
    student.begin("real-time")
    student.change("rules.py", "from dataclasses", "from  dataclasses")
    for language, scheme, width, height in (
        ("ru", "dark", 360, 640),
        ("zh", "light", 390, 844),
        ("ru", "light", 844, 390),
        ("en", "dark", 900, 640),
        ("zh", "dark", 1200, 640),
        ("en", "light", 2560, 1440),
    ):
        student.page.set_viewport_size({"width": width, "height": height})
        student.page.emulate_media(color_scheme=scheme)
        student.enter(f"studio?lang={language}")
        student.button("changes" if scheme == "dark" else "find").click()
        assert student.page.evaluate(OUT_OF_REACH) == [], width
        assert student.page.evaluate("document.body.classList.contains('paned')") == (width >= 896)
        assert violations(student.page) == [], width
    student.visit("tetris/code")
    expect(student.page.locator("body")).not_to_contain_class("paned")
