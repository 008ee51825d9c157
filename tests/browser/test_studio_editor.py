"""Typing in the Studio, and its files."""

import pygame
from playwright.sync_api import expect

from tests.browser.student import EDITOR
from tests.browser.test_page import violations

SHIP = """import pygame as pg


class Ship:
    def __init__(self):
        self.rect = pg.Rect(0, 0, 9, 9)

    def sink(self):
        """


def test_the_editor_indents_offers_names_and_lets_the_keyboard_out(student):
    student.enter("studio")
    student.begin("program")
    student.add_file("sea")
    student.page.keyboard.type("if TIDE:\nebb\n")
    student.keys("Backspace")
    student.page.keyboard.type("DEEPEST = True\nx")
    student.keys("Escape", "End", "Tab")
    assert student.read() == "if TIDE:\n    ebb\nDEEPEST = True\nx   "
    expect(student.page.locator(EDITOR)).to_have_attribute("autocorrect", "off")
    student.keys("Escape", "Tab")
    expect(student.page.locator(EDITOR)).not_to_be_focused()

    offered = student.page.locator(".cm-tooltip-autocomplete [aria-selected] .cm-completionLabel")
    for typed, wanted in {
        "pg.draw.cir": "circle",
        "self.si": "sink",
        "self.rect.colliderec": "colliderect",
        "DEEP": "DEEPEST",
        "enumer": "enumerate",
        "Shi": "Ship",
    }.items():
        student.write("main.py", SHIP)
        student.page.keyboard.type(typed)
        expect(offered).to_have_text(wanted)
    assert violations(student.page) == []
    student.keys("Tab")
    assert student.read() == f"{SHIP}Ship"

    student.open_file("sea.py")
    while student.button("code-undo").is_enabled():
        student.button("code-undo").click()
    assert (student.read("sea.py"), student.read("main.py")) == ("", f"{SHIP}Ship")

    student.open_files({"data.txt": "[1, 2], " * 250_000})
    expect(student.page.locator(".desk-title h2 > span")).to_have_text("data.txt")
    student.button("rename-file").click()
    student.page.locator("[name=file-name]").fill("data.py")
    student.keys("Enter", "ControlOrMeta+End")
    student.page.keyboard.type("sea.x")
    assert student.read() == "[1, 2], " * 250_000 + "sea.x"


def test_a_file_goes_on_in_its_own_indentation(student):
    student.do_without_python()
    student.enter("studio")
    student.begin("program")
    for step in ("\t", "  "):
        student.write("main.py", f"if 1:\n{step}2")
        student.page.keyboard.type("\nif 3:\n4\n5")
        student.keys("Home", "Tab")
        assert student.read() == f"if 1:\n{step}2\n{step}if 3:\n{step * 2}4\n{step * 3}5"

    student.write("main.py", "    1\n\t1\n        1\n\t\t1")
    digits = student.page.locator(".editor .code-constant")
    expect(digits).to_have_count(4)
    lefts = [round(digit.bounding_box()["x"]) for digit in digits.all()]
    assert lefts[0] == lefts[1] < lefts[2] == lefts[3]


def test_files_are_added_renamed_removed_and_reset_and_each_can_be_taken_back(student, tmp_path):
    def marked():
        rows = student.page.locator("#studio-files [data-path]").filter(has=student.page.get_by_role("img"))
        return [row.get_attribute("data-path") for row in rows.all()]

    student.do_without_python()
    student.enter("snake/edit")
    original = student.read()
    expect(student.button("rename-file")).to_have_count(0)
    student.write("rules.py", f"# mine\n{original}")
    student.add_file("Rules")
    expect(student.page.locator("#complaint")).to_have_text("That name is taken by rules.py.")
    assert violations(student.page) == []
    student.keys("Escape")
    student.add_file("ai\\plan")
    student.write("ai/plan.py", "STEPS = 3\n")
    student.button("rename-file").click()
    student.page.keyboard.type("plan\n")
    assert (student.shown_file(), marked()) == ("plan.py", ["rules.py", "plan.py"])
    student.button("rename-file").click()
    student.button("remove-file").click()
    assert (student.shown_file(), marked()) == ("rules.py", ["rules.py"])
    student.button("take-back").click()
    assert student.read() == "STEPS = 3\n"

    student.button("changes").click()
    expect(student.page.locator(".differences .cm-changedLine").first).to_have_text("# mine")
    expect(student.page.locator(".differences summary")).to_have_text(["rules.pychanged", "plan.pyadded"])
    student.button("reset").click()
    assert (student.read("rules.py"), marked()) == (original, ["plan.py"])
    student.button("take-back").click()
    assert student.read() == f"# mine\n{original}"

    other_tab = type(student)(student.page.context.new_page(), student.address)
    other_tab.enter("snake/edit")
    other_tab.write("rules.py", "# from the other tab\n")
    expect(student.page.locator(EDITOR)).to_have_text("# from the other tab")
    other_tab.page.close()

    student.page.get_by_text("The engine", exact=True).click()
    catalog = student.read("game/catalog.py")
    student.keys("Delete", "x", "Enter")
    assert "snake" in catalog
    assert student.read() == catalog

    pygame.image.save(pygame.Surface((12, 7)), tmp_path / "dot.png")
    student.open_files({"dot.png": (tmp_path / "dot.png").read_bytes(), "save.bin": b"\0\xff\0"})
    student.open_file("dot.png")
    expect(student.page.locator(".preview")).to_contain_text("12 × 7")
    student.open_file("save.bin")
    expect(student.page.locator(".preview")).to_contain_text("save.bin is not text (3 bytes)")
