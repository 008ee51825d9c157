"""The exercises as a student meets them: solving, handing in, a teacher's set and a shared computer."""

import json

from playwright.sync_api import expect

from game.workshop.exercises import exercise_folders, game_files
from tests.browser.conftest import PHONE
from tests.browser.test_page import violations

RULES = game_files("tetris")["rules.py"]
HALF_SOLVED = RULES.replace("4: 1500", "4: 2 * 1000")
SOLVED = HALF_SOLVED.replace("ROWS_PER_LEVEL = 10", "ROWS_PER_LEVEL = 10 // 2")
OUT_OF_REACH = """() => ["run", "halt", "check", "solution", "hand-in"]
  .map((name) => `[data-name="${name}"]`).concat("input[name=name]").filter((selector) => {
    const control = document.querySelector(selector);
    const { x, y, width, height } = control.getBoundingClientRect();
    const isReached = (dx) => control.contains(document.elementFromPoint(x + dx, y + 22));
    return ![2, width - 2].every(isReached) || Math.min(width, height) < 44;
  })"""
COURSE_PAGE = """<!doctype html><meta charset="utf-8"><iframe width="640" height="600" src="{}"></iframe>
<script>heard = []; addEventListener("message", ({{ data }}) => heard.push(data))</script>"""


def check(student):
    student.button("check").click()
    return [each["passed"] for each in student.wait_for_studio("studio.checks")["checks"]]


def hand_in(student):
    with student.page.expect_download() as download:
        student.button("hand-in").click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def name_field(student):
    return student.page.locator("input[name=name]")


def row(student, key):
    return student.page.locator(f'.catalogue [data-exercise="{key}"]')


def test_a_student_solves_an_exercise_and_goes_on_at_home(new_student):
    student = new_student(viewport={"width": 1366, "height": 768})
    student.enter("exercises")
    row(student, "tetris-1").click()
    student.wait_for_studio("studio.checks === null")
    assert RULES.splitlines()[student.shown_line() - 1].startswith("ROW_POINTS =")
    student.button("next-hint").click()
    expect(student.page.locator(".hints li")).to_have_count(1)

    student.write("rules.py", HALF_SOLVED)
    assert check(student) == [False, True, True]
    expect(student.page.locator("[data-result=failed] .failure")).to_contain_text("Expected")
    assert violations(student.page) == []
    student.open_files({"rules.py": SOLVED})
    expect(student.button("check-summary")).to_contain_text("The code has changed")
    assert check(student) == [True, True, True]
    assert student.button("go-on").get_attribute("href") == "#/tetris/exercise/2"

    student.write("rules.py", SOLVED + "\nwhile True: pass\n")
    student.button("check").click()
    assert student.studio()["checks"] is None
    student.button("halt").click()
    expect(student.button("check-summary")).to_have_text("The checks were stopped.")
    student.write("rules.py", SOLVED)

    assert hand_in(student)[0] == "tetris-1.txt"
    expect(student.page.locator("#notices")).to_contain_text("Your name is missing")
    assert student.page.evaluate(OUT_OF_REACH) == []
    name_field(student).fill("Анна 李")
    file_name, handed = hand_in(student)
    assert file_name == "Анна 李 - tetris-1.txt"
    student.button("exercises").click()
    expect(row(student, "tetris-1")).to_have_attribute("data-stage", "done")
    student.page.close()

    at_home = new_student()
    at_home.do_without_python()
    at_home.enter("tetris/exercise/1")
    at_home.open_files({"homework (1)": handed})
    expect(name_field(at_home)).to_have_value("Анна 李")
    assert at_home.read("rules.py") == SOLVED
    at_home.button("report").click()
    at_home.page.locator("[name=author]").fill("Anna Li")
    at_home.keys("Tab")
    expect(name_field(at_home)).to_have_value("Anna Li")
    at_home.keys("Escape")
    at_home.enter("tetris/exercise/2")
    assert at_home.read("rules.py") == RULES
    at_home.visit("tetris/exercise/99")
    expect(at_home.page.locator("#problem [role=alert]")).to_contain_text("#/tetris/exercise/99")


def test_the_solution_is_recorded_and_a_shared_computer_loses_nothing(student):
    student.do_without_python()
    student.enter("tetris/exercise/1")
    student.write("rules.py", HALF_SOLVED)
    student.button("solution").click()
    expect(student.page.locator(".differences")).to_contain_text("4: 2000")
    student.button("solution").click()
    student.reload()
    student.change("rules.py", "4: 2000", "4: 9")
    student.button("my-code").click()
    expect(student.page.locator("#notices")).to_contain_text("as “Tetris #1 (earlier)”")
    assert student.read() == HALF_SOLVED

    name_field(student).fill("Ben")
    other_tab = type(student)(student.page.context.new_page(), student.address)
    other_tab.enter("exercises")
    expect(row(other_tab, "tetris-1")).to_contain_text("Begun · solution seen")
    _, handed = hand_in(other_tab)
    [work] = json.loads(handed)["works"]
    assert (work["sawSolution"], "\n".join(work["files"][0]["content"])) == (True, HALF_SOLVED)

    student.button("put-away").click()
    expect(name_field(student)).to_have_value("")
    assert student.read() == RULES
    expect(row(other_tab, "tetris-1")).to_have_attribute("data-stage", "new")
    other_tab.open_files({"Ben.txt": handed[:-40]})
    expect(other_tab.page.locator("#notices")).to_contain_text("Ben.txt is damaged")
    other_tab.open_files({"Ben.txt": handed})
    expect(row(other_tab, "tetris-1")).to_contain_text("Begun · solution seen")
    name_field(other_tab).fill("Cleo")
    other_tab.button("take-out").click()
    other_tab.button("desk").filter(has_text="Ben").click()
    expect(name_field(student)).to_have_value("Ben")
    assert student.read() == HALF_SOLVED
    assert other_tab.complaints == []


def test_a_second_press_of_next_student_claims_nothing_and_the_first_is_taken_back(student):
    student.do_without_python()
    student.enter("exercises")
    name_field(student).fill("Ann")
    student.button("put-away").click()
    expect(name_field(student)).to_have_value("")
    student.button("put-away").click()
    expect(student.page.locator("#notices")).to_contain_text("There was no work to put away")
    student.button("undo-put-away").click()
    expect(name_field(student)).to_have_value("Ann")


def test_both_screens_fit_a_phone_and_the_list_is_filtered(new_student):
    student = new_student(**PHONE, color_scheme="dark")
    student.do_without_python()
    student.visit("?lang=ru")
    student.button("exercises").click()
    rows = student.page.locator(".catalogue [data-exercise]")
    expect(rows).to_have_count(len(exercise_folders()))
    student.page.locator("[name=concept]").select_option("encapsulation")
    student.page.locator("[name=level]").select_option("medium")
    student.reload()
    assert rows.evaluate_all("(rows) => rows.map((row) => row.dataset.exercise)") == ["tennis-3"]
    assert violations(student.page) == []
    student.page.locator('[data-exercise="aquarium-1"]').click()
    assert (
        student.button("next-exercise").get_attribute("href").startswith("#/fifteen/exercise/1?order=course")
    )
    assert violations(student.page) == []
    for width, height in [(360, 640), (844, 390), (900, 600), (1024, 768), (1200, 700)]:
        student.page.set_viewport_size({"width": width, "height": height})
        student.let_paint()
        assert student.page.evaluate(OUT_OF_REACH) == [], width


def test_a_framed_set_keeps_to_itself_and_posts_its_marks(student, address, tmp_path):
    course = tmp_path / "course.html"
    source = f"{address}#/exercises?set=tetris-1,snake-2&embed=1&lang=zh"
    course.write_text(COURSE_PAGE.format(source), encoding="utf-8")
    student.other_hosts.append(course.as_uri())
    student.page.goto(course.as_uri())
    frame = student.page.frame_locator("body > iframe")
    links = frame.locator('a[href^="#"]:visible')
    expect(frame.locator("[data-exercise]")).to_have_count(2)
    frame.locator('[data-exercise="tetris-1"]').click()
    frame.locator("[data-name=solution]").click()
    frame.locator("[data-name=check]").click()
    student.page.wait_for_function("heard.length")
    assert student.page.evaluate("heard") == [
        {"source": "igroteka", "type": "checked", "game": "tetris", "exercise": 1, "passed": 3, "total": 3}
    ]
    assert set(links.evaluate_all("(links) => links.map((link) => link.hash)")) == {
        f"#/{path}?set=tetris-1,snake-2&lang=zh&embed=1" for path in ("exercises", "snake/exercise/2")
    }
    frame.locator("[data-name=exercises]").click()
    expect(frame.locator('[data-exercise="tetris-1"]')).to_have_attribute("data-stage", "done")
    expect(links).to_have_count(3)
