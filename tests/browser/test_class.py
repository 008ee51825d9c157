"""A teacher sets exercises, students do them, and the teacher reads their marks."""

import csv
import io
import re

from playwright.sync_api import expect

from game.workshop.exercises import game_files
from sitebuilder.bench.marking import ENDLESS, hand_in
from sitebuilder.toolchain.archives import zipped
from tests.browser import test_exercises as exercises
from tests.browser.test_page import violations

TETRIS = game_files("tetris")
# Written from the tasks' words, and unlike the model solutions.
SOLUTIONS = {
    "reversi-1": (
        "rules.py",
        "\nFIRST_DISCS.update({cell: Disc(Colour.WHITE if '4' in cell.name else Colour.BLACK)"
        " for cell in FIRST_DISCS})\n",
    ),
    "tetris-1": ("rules.py", "\nROWS_PER_LEVEL //= 2\nROW_POINTS[4] += 500\n"),
    "gomoku-1": (
        "view.py",
        """
def starred(view, cell):
    across, down = abs(cell.column - 6), abs(cell.row - 6)
    return view.palette.grass if across == down and across in (0, 3) else view.palette.surface

GomokuView.cell_colour = starred
""",
    ),
}
SPOILER = """
import game.workshop.checking as checking
checking.expect = lambda *given, **named: 1 / 0
"""


def tetris_with(ending):
    return {"tetris-1": TETRIS | {"rules.py": TETRIS["rules.py"] + ending}}


def set_exercises(teacher, keys):
    teacher.enter("exercises")
    teacher.button("class").click()
    teacher.button("set").click()
    for key in keys:
        teacher.page.locator(f'[name=exercise][value="{key}"]').check()


def marks(teacher):
    rows = teacher.wait_until("s.class?.phase === 'ended'")["class"]["rows"]
    return {(row["name"], row["game"], row["exercise"]): (row["passed"], row["total"]) for row in rows}


def exported(teacher):
    with teacher.page.expect_download() as download:
        teacher.button("export").click()
    saved = download.value.path().read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(saved.decode("utf-8-sig"))))


def test_three_exercises_are_set_solved_handed_in_and_marked(new_student):
    teacher, student = new_student(), new_student()
    set_exercises(teacher, SOLUTIONS)
    link = teacher.page.locator("#set-link").input_value()
    assert link == f"{teacher.address}#/exercises?set=reversi-1,tetris-1,gomoku-1&lang=en"
    assert "embed=1" in teacher.page.locator("#set-embed").input_value()
    assert violations(teacher.page) == []

    student.do_without_python()
    student.page.goto(link)
    for key, (path, ending) in SOLUTIONS.items():
        student.page.locator(f'[data-exercise="{key}"]').click()
        student.write(path, student.read(path) + ending)
        student.show("task")
        student.button("exercises").click()
    expect(student.page.locator("[data-stage=begun]")).to_have_count(3)
    exercises.name_field(student).fill("Анна 李")
    file_name, handed = exercises.hand_in(student)
    student.page.close()

    teacher.button("table").click()
    assert teacher.wait_until("s.class")["class"] == {"phase": "idle", "rows": []}
    # The first two are checked first, and would spoil a sandbox that they shared with anybody.
    pile = {
        "Bo Lind_1_assignsubmission_file/a.txt": hand_in("=1+1", tetris_with(SPOILER)),
        "Cy Roy_2_assignsubmission_file/a.txt": hand_in("Cy", tetris_with(ENDLESS)),
        "Di Fox_3_assignsubmission_file/cut.txt": handed[:-40],
        f"Li Anna_4_assignsubmission_file/{file_name}": handed,
    }
    teacher.open_files({"course.zip": zipped(pile)})
    expect(teacher.page.locator(".class-progress progress")).to_be_visible()
    assert marks(teacher) == {
        ("=1+1", "tetris", 1): (0, 3),
        ("Cy", "tetris", 1): (0, 3),
        ("Анна 李", "reversi", 1): (3, 3),
        ("Анна 李", "gomoku", 1): (3, 3),
        ("Анна 李", "tetris", 1): (3, 3),
    }
    expect(teacher.button("notes")).to_contain_text(
        re.compile(r"cut.txt is damaged.*=1\+1: .*Read it.*Cy: .*endless loop")
    )
    assert violations(teacher.page) == []
    assert [row[:-1] for row in exported(teacher)] == [
        [
            *("Student", "reversi-1 (out of 3)", "gomoku-1 (out of 3)", "tetris-1 (out of 3)"),
            *("Total", "Out of", "Solution opened", "Name in the course"),
        ],
        ["'=1+1", "", "", "0", "0", "9", "", "Bo Lind"],
        ["Cy", "", "", "0", "0", "9", "", "Cy Roy"],
        ["Анна 李", "3", "3", "3", "9", "9", "", "Li Anna"],
        ["Di Fox", "", "", "", "", "", "", "Di Fox"],
    ]

    teacher.page.locator('[data-name=cell][title^="Анна 李, reversi-1"]').click()
    expect(teacher.page.locator(".studio .cm-changedLine", has_text="FIRST_DISCS.update")).to_be_visible()
    teacher.run()
    assert teacher.wait_until("s.position")["position"][24:40] == "---OO------XX---"
    teacher.button("table").click()
    teacher.button("clear").click()
    expect(teacher.page.locator("[data-name=cell]")).to_have_count(0)
    teacher.button("undo").click()
    expect(teacher.page.locator("[data-name=cell]")).to_have_count(5)
