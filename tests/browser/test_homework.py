"""A SCORM package of exercises, made in the page and graded by scorm-again."""

import json

from playwright.sync_api import expect

from sitebuilder.site import assemble
from sitebuilder.targets.homework import Homework, homework_package
from sitebuilder.toolchain.archives import unzipped
from tests.browser.course import course_with
from tests.browser.test_class import set_exercises
from tests.browser.test_exercises import HALF_SOLVED, SOLVED

SET = ["tetris-1", "snake-1"]


def readable(package):
    files = unzipped(package)
    return files | {"exercises.json": json.loads(files["exercises.json"])}


def check(course, rules):
    given = {"name": "rules.py", "mimeType": "", "buffer": rules.encode()}
    course.frame.locator("input[data-name=open]").set_input_files(given)
    course.frame.locator("[data-name=check]").click()
    course.frame.wait_for_function("igroteka.snapshot().studio.checks", polling=30)


def tetris(course):
    return course.frame.locator('[data-exercise="tetris-1"]')


def test_the_grade_is_the_share_of_checks_and_each_students_work_is_apart(student, new_player, tmp_path):
    set_exercises(student, SET)
    student.page.locator("[name=pass-mark]").fill("50")
    student.page.locator("[name=no-solutions]").check()
    with student.page.expect_download() as download:
        student.button("scorm").click()
    download.value.save_as(tmp_path / "made.zip")
    student.page.close()
    commands = homework_package(assemble(), Homework(SET, 50, "en", solutions=False))
    assert readable((tmp_path / "made.zip").read_bytes()) == readable(commands)

    with course_with(tmp_path / "made.zip", tmp_path, new_player, locale="ru") as course:
        course.launch("ada")
        assert course.standing() == "No grade yet. Pass mark: 50."
        tetris(course).click()
        check(course, HALF_SOLVED)
        assert course.grade("ada") == ("33", "incomplete")
        assert course.frame.locator("[data-name=solution], [data-name=put-away]").count() == 0

        course.is_refusing = True
        check(course, SOLVED)
        assert "has not reached the gradebook" in course.standing()
        course.player.page.goto(f"{course.url}elsewhere.html")
        course.is_refusing = False

        course.launch("bob")
        expect(tetris(course)).to_have_attribute("data-stage", "new")
        course.frame.evaluate("location.hash = '#/tetris'")
        course.frame.wait_for_function("location.hash.startsWith('#/exercises?set=tetris-1,snake-1')")
        assert (course.grade("ada"), course.grade("bob")) == (("33", "incomplete"), ("", "incomplete"))

        course.launch("ada")
        expect(tetris(course)).to_have_attribute("data-stage", "done")
        assert course.grade("ada") == ("50", "passed")

        course.player.page.close()
        course.player = new_player(course.url)
        course.launch("ada")
        assert course.standing() == "Your grade: 50 of 100. Pass mark: 50. Your best: Tetris 1: 3 of 3."
        course.frame.locator('[data-exercise="snake-1"]').click()
        course.frame.locator("[data-name=check]").click()
        course.frame.wait_for_function("igroteka.snapshot().studio.checks", polling=30)
        assert course.grade("ada") == ("66", "passed"), "another computer adds to the results so far"
