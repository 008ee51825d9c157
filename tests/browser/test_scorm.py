"""A SCORM package, graded by scorm-again."""

import json
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from sitebuilder.cli import main
from sitebuilder.server import serving
from sitebuilder.site import assemble
from sitebuilder.targets.scorm import Assignment, scorm_package
from sitebuilder.toolchain.archives import unzipped
from tests.browser.course import course_with

# A small board solved at once passes. After these wasted moves it does not.
DAWDLING = ["ArrowLeft", "ArrowRight"] * 20
TARGET, PASS_MARK = 10, 30


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    path = tmp_path_factory.mktemp("command") / "fifteen.zip"
    settings = f"--option size=3 --target {TARGET} --pass-mark {PASS_MARK} --lang en"
    assert main(["build", "--scorm", "fifteen", "--out", str(path), *settings.split()]) == 0
    return path


@pytest.fixture
def course(package, tmp_path, new_player):
    with course_with(package, tmp_path, new_player) as course:
        yield course


def grade_for(moves):
    return str(100 * TARGET // moves)


def test_the_best_unaided_round_is_the_grade_and_it_is_incomplete_until_the_pass_mark(course):
    course.launch("ada")
    assert course.standing() == "No grade yet. Pass mark: 30."
    course.wait_for_notice("No grade yet. Pass mark: 30. For full marks: 10 moves")
    course.deal("size=3&seed=1")
    course.solve("ArrowLeft", "ArrowRight", "Control+KeyZ")
    course.wait_for_notice("used a hint, an undo")
    course.deal("size=3&seed=1&timed=1")
    course.solve()
    course.wait_for_notice("not the teacher's")
    course.deal("size=3&seed=1&moves=8")
    course.solve()
    course.wait_for_notice("moves already made")
    assert course.grade("ada") == ("", "incomplete")

    course.deal("size=3&seed=2")
    low = grade_for(course.solve(*DAWDLING))
    assert course.grade("ada") == (low, "incomplete")

    course.reload_frame()
    assert course.standing() == f"Your grade: {low} of 100. Pass mark: 30."
    assert course.finishes() == 0
    course.deal("size=3&seed=1")
    high = grade_for(course.solve())
    assert course.grade("ada") == (high, "passed"), "a reload does not end the grading"
    course.deal("size=3&seed=2")
    course.solve(*DAWDLING)
    course.wait_for_notice(f"This round: {low} of 100. Your grade: {high}.")
    assert course.grade("ada") == (high, "passed"), "never lowered"
    assert course.statuses == {"incomplete", "passed"}

    course.frame.locator('[data-name="share"]').click()
    assert course.frame.locator("#share-link").input_value().startswith("#/fifteen?size=3")
    assert "already a package" in course.frame.locator("#package").text_content()


def test_a_student_meets_nothing_of_anothers_and_a_refused_grade_waits_for_its_owner(course):
    page = course.player.page
    course.launch("ada")
    course.deal("size=3&seed=1")
    course.is_refusing = True
    page.evaluate("() => { API.LMSCommit = () => { throw new Error('No network.'); }; }")
    earned = grade_for(course.solve())
    course.frame.get_by_label("Your name").fill("Ada L.")
    course.deal("size=3&seed=2")
    left_at = course.solve(short_by=1)
    page.goto(f"{course.url}elsewhere.html")
    # The first release kept all this under one prefix for everybody.
    adas = page.evaluate("({...localStorage})")
    released = {f"igroteka:/package/:{key.rpartition(']:')[2]}": text for key, text in adas.items()}
    assert {"igroteka:/package/:save:fifteen", "igroteka:/package/:settings"} <= released.keys()
    page.evaluate("(entries) => Object.assign(localStorage, entries)", released)
    course.is_refusing = False

    course.launch("bob")
    assert course.snapshot()["moves"] == 0
    assert course.standing().startswith("No grade yet.")
    assert course.grade("bob") == ("", "incomplete")
    course.solve()
    assert course.frame.get_by_label("Your name").input_value() == ""
    course.frame.locator('#result [data-name="scores"]').click()
    assert course.frame.locator(".scores td:nth-child(2)").all_inner_texts() == ["No name"]
    assert course.frame.locator('[data-figure="played"] dd').inner_text() == "1"
    assert course.grade("ada") == ("", "incomplete")

    course.launch("ada")
    assert course.snapshot()["moves"] == left_at
    assert course.grade("ada") == (earned, "passed")
    assert page.evaluate("({...localStorage})").items() >= released.items()


def test_a_refused_grade_is_told_truly_and_sent_again_until_it_arrives(course):
    course.launch("ada")
    course.deal("size=3&seed=1")
    course.is_refusing = True
    earned = grade_for(course.solve())
    unsent = f"Your grade, {earned}, has not reached the gradebook yet. Trying again…"
    assert course.standing() == unsent
    course.wait_for_notice("open this activity again in this browser")
    course.reload_frame()
    assert course.standing() == unsent, "though the API now holds it"
    assert course.grade("ada") == ("", "incomplete")

    course.is_refusing = False
    course.frame.locator("#standing", has_text=f"Your grade: {earned} of 100.").wait_for()
    assert course.grade("ada") == (earned, "passed")
    assert [key for key in course.frame.evaluate("Object.keys(localStorage)") if "unsent" in key] == []


def test_a_launch_for_no_credit_says_so_and_changes_no_grade(course):
    course.launch("bob", lesson_mode="browse")
    assert course.standing().startswith("No grade yet. Rounds do not count now")
    assert course.grade("bob") == ("", "browsed")
    course.launch("bob")
    assert course.standing() == "No grade yet. Pass mark: 30."
    assert course.grade("bob") == ("", "incomplete")

    course.records["ada"] = {"raw": "5", "lesson_status": "completed"}
    course.launch("ada", lesson_mode="review")
    assert course.standing().startswith("Your grade: 5 of 100. Rounds do not count now")
    course.launch("ada", credit="no-credit")
    course.solve()
    assert course.snapshot()["phase"] == "over"
    course.wait_for_notice(re.compile("^Rounds do not count now"))
    assert course.grade("ada") == ("5", "completed")


def test_students_whom_the_course_does_not_name_share_nothing(course):
    course.launch("")
    moves = course.solve(short_by=1)
    course.reload_frame()
    assert course.snapshot()["moves"] == moves
    course.launch("")
    assert course.snapshot()["moves"] == 0
    course.player.page.goto(f"{course.url}elsewhere.html")
    assert course.player.page.evaluate("localStorage.length") == 0


def test_the_time_spent_spans_a_reload_and_every_way_out_ends_the_session_once(course):
    page, morning = course.player.page, datetime(2027, 1, 31, 9)
    page.clock.set_fixed_time(morning)
    course.launch("ada")
    course.standing()
    page.clock.set_fixed_time(morning + timedelta(hours=1, minutes=2, seconds=3))
    course.reload_frame()
    course.standing()
    assert (course.records["ada"]["session_time"], course.finishes()) == ("01:02:03", 0)

    for way_out in (
        "location.href = 'elsewhere.html'",
        "document.querySelector('iframe').remove()",
        "document.querySelector('iframe').src = 'about:blank'",
    ):
        course.launch("ada")
        course.standing()
        page.evaluate(way_out)
        page.wait_for_function("!frames[0]?.igroteka && sessionStorage.finishes > 0")
        assert course.finishes() == 1, way_out


def open_package_form(teacher, route):
    teacher.open(route)
    teacher.button("share").click()
    teacher.button("package").click()
    return teacher.page.locator("#package")


def assignment_in(files):
    page = files["index.html"].decode()
    return json.JSONDecoder().raw_decode(page.partition('type="application/json">')[2])[0]


def test_the_page_makes_the_commands_package_with_no_network(site, package, new_player, tmp_path):
    with serving(site) as url:
        teacher = new_player(url, service_workers="allow")
        asked = []
        teacher.page.on("request", lambda request: asked.append(request.url))
        teacher.visit("")
        teacher.page.locator('#offline[data-state="ready"]').wait_for()
    teacher.page.context.set_offline(True)

    assert "exactly one person" in open_package_form(teacher, "reversi?opponent=human").inner_text()
    form = open_package_form(teacher, "fifteen?size=3&seed=1")
    for target, mark, complaint in [
        ("", "30", "from 1 up"),
        ("2.5", "30", "from 1 up"),
        ("10", "101", "1 to 100"),
    ]:
        form.locator('[name="target"]').fill(target)
        form.locator('[name="pass-mark"]').fill(mark)
        teacher.button("scorm").click()
        assert complaint in form.locator("#package-report").inner_text()
    assert [path for path in asked if "/scorm/" in path] == [], "nothing is loaded until it is wanted"
    form.locator('[name="pass-mark"]').fill(str(PASS_MARK))
    with teacher.page.expect_download() as download:
        teacher.button("scorm").click()
    expect(form.get_by_text("Upload the zip")).to_be_in_viewport()
    assert download.value.suggested_filename == "fifteen.zip"
    download.value.save_as(tmp_path / "made.zip")
    teacher.page.close()

    made, commands = (unzipped(path.read_bytes()) for path in (tmp_path / "made.zip", package))
    assignment = Assignment.of("fifteen", ["size=3"], TARGET, "en", PASS_MARK)
    assert made == unzipped(scorm_package(assemble(), assignment)), "byte for byte, given the same site"
    ours, theirs = assignment_in(made), assignment_in(commands)
    assert (ours["scorm"], ours["games"]) == (theirs["scorm"], theirs["games"])
    assert ours["files"].keys() == theirs["files"].keys()
    differing = {name for name, file in ours["files"].items() if file != theirs["files"][name]}
    of_every_game = {"game.apk", "sounds.json", "texts/en.json", "texts/ru.json", "texts/zh.json"}
    assert differing == of_every_game | {"licences.txt"}, "the site has the workshop's licences too"

    with course_with(tmp_path / "made.zip", tmp_path, new_player, locale="ru") as course:
        course.launch("ada")
        assert course.standing() == "No grade yet. Pass mark: 30.", "in the teacher's language"
        assert len(course.snapshot()["position"].split()) == 9
        course.deal("size=3&seed=1")
        earned = grade_for(course.solve())
        assert course.grade("ada") == (earned, "passed")


def test_the_page_says_why_it_cannot_make_a_package(player):
    own = {"name": "own.svg", "mimeType": "image/svg+xml"}
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600"><circle r="500"/></svg>'
    form = open_package_form(player, "jigsaw")
    player.page.route("**/pictures/reef.*", lambda route: route.fulfill(body="<h1>Not found</h1>"))
    player.button("scorm").click()
    form.get_by_text("did not arrive").wait_for()
    assert any("digest" in complaint for complaint in player.complaints)
    player.complaints.clear()
    player.page.unroute_all()

    player.button("close").click()
    player.button("options").click()
    player.page.locator('#dialog input[type="file"]').set_input_files(own | {"buffer": drawing})
    player.page.locator('#dialog input[value^="own-"]:checked').wait_for(state="attached")
    player.button("apply").click()
    player.button("share").click()
    assert "never leaves this device" in form.text_content()
