import re

from playwright.sync_api import expect

from tests.browser.student import EDITOR
from tests.browser.test_page import violations

PROGRAM = """
import sys
def share(sweets, friends):
    return sweets // friends
print("<b>bold</b>", file=sys.stderr)
if int(input("Friends? ")) == 0:
    share(12, 0)
for number in range(30_000):
    print(number)
print("last", end="")
while True:
    pass
"""
GREEDY = """large, small = [], None
try:
    while True:
        large.append(bytes(1_000_000))
except MemoryError:
    large.pop()
while True: small = [small] * 20
"""
DEEP = """import functools, sys
sys.setrecursionlimit(10**6)
count = functools.cache(lambda n: count(n + 1))
count(0)
"""
NAME_THEN_WINDOW = """import pygame
name = input("Name? ")
pygame.init()
pygame.display.set_mode((64, 48))
pygame.display.flip()
while pygame.event.wait().type != pygame.KEYDOWN:
    pass
print("key from", name)
"""
SLOW_TO_ASK = """import time
while True:
    answer = input("? ")
    time.sleep(1)
    print(f"[{answer}]")
"""
OPEN_AND_RUN = """(source) => {
  const input = document.querySelector("input[data-name=open]");
  const given = new DataTransfer();
  given.items.add(new File([source], "main.py"));
  input.files = given.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
  document.querySelector("[data-name=run]").click();
  return igroteka.snapshot().studio;
}"""


def test_the_console_and_the_error_card(student):
    page = student.page
    student.enter("studio")
    student.begin("program")
    student.write("main.py", PROGRAM)
    student.button("run").click()
    expect(student.button("answer")).to_be_focused(timeout=60_000)
    student.keys("0", "Enter")
    studio = student.wait_for_phase("error")
    assert studio["output"] == "<b>bold</b>\nFriends? 0\n"
    assert studio["error"] == {"type": "ZeroDivisionError", "file": "main.py", "line": 4}
    assert student.text(".console .stderr") == "<b>bold</b>\n"
    assert student.text(".error-advice") == "This divides by zero: check for 0 before dividing."
    assert student.text(".error-excerpt mark") == "sweets // friends"
    assert page.locator(".error-values li").all_inner_texts() == ["sweets = 12", "friends = 0"]
    expect(student.button("console")).to_be_in_viewport(ratio=0.99)
    student.button("error").get_by_role("button", name="main.py, line 7").click()
    assert student.shown_line() == 7
    assert violations(page) == []

    student.button("run").click()
    student.button("answer").fill("3")
    student.keys("Enter")
    output = student.wait_for_studio("studio.output.endsWith('last')")["output"]
    assert output.split("\n") == [*map(str, range(29_001, 30_000)), "last"]
    expect(page.locator(".console-dropped")).to_contain_text("last 1,000 lines")
    assert student.halt()["phase"] == "ended"


def test_the_keyboard_is_where_the_student_expects_it_around_input(student):
    student.enter("studio")
    student.begin("program")
    student.write("main.py", NAME_THEN_WINDOW)
    student.run("studio.output === 'Name? '")
    student.page.keyboard.type("Ann\n")
    student.wait_for_studio("studio.frames > 0")
    expect(student.page.locator("#board")).to_be_focused()
    student.keys("ArrowLeft")
    assert student.wait_for_phase("ended")["output"] == "Name? Ann\nkey from Ann\n"

    student.write("main.py", SLOW_TO_ASK)
    student.run("studio.output === '? '")
    student.page.keyboard.type("one\ntwo\nthr")
    student.wait_for_studio("studio.output.endsWith('[two]\\n? ')")
    student.page.keyboard.type("ee\n")
    student.page.locator(EDITOR).click()
    output = student.wait_for_studio("studio.output.endsWith('[three]\\n? ')")["output"]
    assert output == "? one\n[one]\n? two\n[two]\n? three\n[three]\n? "
    expect(student.page.locator(EDITOR)).to_be_focused()
    student.halt()
    expect(student.button("answer")).to_have_count(0)


def test_memory_that_runs_out_to_the_last_byte_is_told_at_its_line(student):
    student.enter("studio")
    student.begin("program")
    # The large pieces only make it quick.
    student.write("main.py", GREEDY)
    assert student.run("studio.phase === 'error'")["error"] == {
        "type": "MemoryError",
        "file": "main.py",
        "line": 7,
    }


def test_a_run_that_waits_for_a_file_forgets_the_last_and_a_full_stack_is_told(student):
    student.enter("studio")
    student.open_files({"first.py": "print('first')"})
    assert student.run("studio.phase === 'ended'")["output"] == "first\n"

    at_once = student.page.evaluate(OPEN_AND_RUN, DEEP)
    assert (at_once["phase"], at_once["output"]) == ("starting", "")
    assert student.wait_for_phase("error")["error"]["type"] == "RecursionError"
    assert "more deeply than the browser allows" in student.text(".error-advice")
    assert student.page.locator(".notice", has_text="first").count() == 0
    student.complaints[:] = [each for each in student.complaints if not re.search("fatal|call stack", each)]


def test_a_paused_games_objects(student):
    page = student.page
    student.enter("tetris/edit?seed=1")
    student.run()
    student.wait_until("s.position")
    student.keys("ArrowLeft")
    student.button("pause").click()
    fall = page.get_by_role("treeitem").filter(has=page.get_by_text("fall", exact=True))
    fall.focus()
    student.keys("ArrowRight")
    expect(fall).to_have_attribute("aria-expanded", "true")
    student.keys("ArrowDown")
    expect(page.locator(":focus")).to_have_attribute("aria-level", "3")
    expect(page.locator(".object-tree .changed")).to_have_count(0)
    student.button("step").click()
    expect(page.locator(".object-tree .changed[aria-level='3'] .change").first).to_contain_text("was ")
    assert violations(page) == []

    page.set_viewport_size({"width": 390, "height": 844})
    student.show("game")
    student.button("objects").click()
    expect(fall).to_be_hidden()
    student.button("objects").click()
    expect(fall).to_be_in_viewport()
