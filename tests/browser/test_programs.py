"""Ordinary pygame programs in the Studio. Those in programs/ assert much by themselves."""

import io
import json
import zipfile
from pathlib import Path

import pygame
import pytest
from PIL import Image

from sitebuilder.project import read_tree
from tests.browser.conftest import PHONE
from tests.browser.test_page import violations

PROGRAMS = Path(__file__).with_name("programs")
EXAMPLES = Path(pygame.__file__).with_name("examples")
PIXEL = "([x, y]) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data]"
# Keeps each source that is started, so that a test can tell what is sounding.
EAVESDROP = """
window.sounding = new Set();
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...times) {
  sounding.add(this);
  this.addEventListener("ended", () => sounding.delete(this));
  start.apply(this, times);
};
"""
SOUNDING = "[...sounding].filter((each) => each.context.state === 'running').length"
WITHOUT_JSPI = """
if (window !== top) {
  const Whole = Blob;
  window.Blob = function (parts) {
    return new Whole(["delete WebAssembly.Suspending; delete WebAssembly.promising;", ...parts]);
  };
}
"""


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def material():
    glass = Image.frombytes("RGBA", (2, 1), bytes([200, 100, 51, 255, 13, 77, 201, 9]))
    keyed = Image.frombytes("P", (2, 1), bytes([0, 1]))
    keyed.putpalette([255, 255, 255, 0, 0, 0])
    return {
        "art/glass.png": saved(glass, "PNG"),
        "art/glass.webp": saved(glass, "WEBP", lossless=True),
        "art/keyed.gif": saved(keyed, "GIF", transparency=0),
        "art/keyed.png": saved(keyed, "PNG", transparency=0),
        "art/photo.jpg": saved(Image.new("RGB", (8, 8), (20, 120, 220)), "JPEG"),
        "Own Face.ttf": (EXAMPLES / "data/sans.ttf").read_bytes(),
        "tune.mid": (EXAMPLES / "data/MIDI_sample.mid").read_bytes(),
        "game/rules.py": "LIVES = 3",
        "wave.py": "ENEMIES = 5",
        **{
            f"house_lo.{kind}": (EXAMPLES / f"data/house_lo.{kind}").read_bytes()
            for kind in ("wav", "ogg", "mp3")
        },
    }


def open_program(student, main, files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, content in {"main.py": main, **files}.items():
            writer.writestr(name, content)
    student.enter("studio")
    student.open_files({"program.zip": archive.getvalue()})
    student.button("run").wait_for()


def wait_for_output(student, text):
    return student.wait_for_studio(f"studio.output.includes({json.dumps(text)})")


def answer(student, prompt, text):
    wait_for_output(student, prompt)
    student.button("answer").fill(text)
    student.keys("Enter")


def heard(student, kind, *names):
    """These facts of each event of one kind that the textbook program has printed."""
    events = [json.loads(line) for line in student.studio()["output"].splitlines() if line.startswith("{")]
    return [tuple(event[name] for name in names) for event in events if event["type"] == kind]


def switch_sound(student):
    student.button("sound").click()


def test_a_textbook_program_runs_unchanged(new_student):
    student = new_student(has_touch=True)
    page = student.page
    page.add_init_script(EAVESDROP)
    open_program(student, (PROGRAMS / "textbook.py").read_bytes(), material())
    student.run()
    answer(student, "Name? ", "Аня")
    answer(student, "Again? ", "yes")
    assert wait_for_output(student, "playing\n")["output"].startswith(
        "Name? Аня\nAgain? yes\nАня yes\nplaying\n"
    )
    assert student.text(".program-caption") == "Textbook <b>"
    assert "tune.mid" in student.text(".program-note")
    assert page.evaluate("getComputedStyle(board).cursor") == "none"
    box = page.locator("#canvas").bounding_box()
    assert box["width"] / box["height"] == pytest.approx(320 / 200, abs=0.01)

    student.keys("Shift+A", "Space", "Semicolon")
    student.type_key("ф", "KeyA")
    wait_for_output(student, f'"text": {json.dumps("ф")}')
    typed = [each for each in heard(student, "KeyDown", "name", "mod", "just") if "shift" not in each[0]]
    assert typed == [("a", pygame.KMOD_LSHIFT, True), ("space", 0, True), (";", 0, True), ("a", 0, True)]
    assert heard(student, "KeyDown", "unicode")[-1] == ("ф",)
    assert heard(student, "TextInput", "text") == [("A",), (" ",), (";",), ("ф",)]

    student.click((40.5, 30.5), "right")
    student.drag((100.5, 50.5), (130.5, 50.5))
    page.mouse.wheel(0, -100)
    wait_for_output(student, "MouseWheel")
    student.tap((300.5, 190.5))
    wait_for_output(student, "FingerUp")
    presses = [([40, 30], 3), ([100, 50], 1), ([130, 50], 4), ([300, 190], 1)]
    assert heard(student, "MouseButtonDown", "pos", "button") == presses
    assert sum(rel[0] for rel, held in heard(student, "MouseMotion", "rel", "buttons") if held[0]) == 30
    assert heard(student, "MouseWheel", "y") == [(1,)]

    student.keys("!")
    wait_for_output(student, '"text": "!"')
    page.keyboard.down("r")
    student.wait_for_studio("""studio.output.split('"name": "r"').length > 4""")
    page.keyboard.up("r")

    page.keyboard.down("ArrowLeft")
    wait_for_output(student, '"left_held": true')
    student.keys("Tab")
    wait_for_output(student, "WindowFocusLost")
    assert heard(student, "WindowFocusLost", "left_held") == [(False,)]

    page.wait_for_function(f"{SOUNDING} === 1")
    switch_sound(student)
    page.wait_for_function(f"{SOUNDING} === 0")
    switch_sound(student)
    page.wait_for_function(f"{SOUNDING} === 1")

    student.button("close-window").click()
    assert student.wait_for_phase("ended")["output"].endswith("Bye\n")
    page.wait_for_function(f"{SOUNDING} === 0")
    assert page.evaluate(PIXEL, [5, 5]) == [0, 0, 255, 255]
    assert page.locator(".program-caption").is_hidden(), "the label that it has stopped lies there"


TYPIST = """
import pygame
pygame.init()
pygame.display.set_mode((64, 64))
pygame.display.flip()
for pause in print, input:
    pause("Type")
    pressed = typed = ""
    while not pressed.endswith("."):
        for event in pygame.event.get():
            pressed += event.unicode if event.type == pygame.KEYDOWN else ""
            typed += event.text if event.type == pygame.TEXTINPUT else ""
    print(f"[{pressed}] [{typed}]")
"""


def test_a_key_brings_its_own_character_however_the_frames_fall(student):
    open_program(student, TYPIST, {})
    student.run()
    wait_for_output(student, "Type")
    words = ["фФaфф" * 30 + ".", "фФaфф."]
    # First the program asks for events without a rest. Then it asks once, after all the presses.
    for word in words:
        student.page.locator("#board").focus()
        for letter in word:
            student.type_key(letter, "Period" if letter == "." else "KeyA")
        student.button("answer").wait_for()
    answer(student, "Type", "")
    output = student.wait_for_phase("ended")["output"]
    assert [line for line in output.splitlines() if "[" in line] == [f"[{word}] [{word}]" for word in words]


def test_pygame_s_own_examples_run(student):
    data = read_tree(EXAMPLES / "data")
    files = {f"data/{name}": data[name] for name in ("chimp.webp", "fist.webp", "punch.wav", "whiff.wav")}
    files |= {name: (EXAMPLES / name).read_bytes() for name in ("stars.py", "chimp.py")}
    student.page.add_init_script(EAVESDROP.replace("sounding.delete(this)", "{}"))
    open_program(
        student,
        "import runpy\nfor name in 'stars', 'chimp': runpy.run_module(name, run_name='__main__')",
        files,
    )
    student.run("studio.frames > 20")
    assert student.text(".program-caption") == "Pygame Stars"
    colours = (
        "new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 600, 500).data.buffer)).size"
    )
    assert student.page.evaluate(colours) > 1
    student.button("close-window").click()
    student.page.wait_for_function("canvas.width === 1280")
    student.wait_for_studio(f"studio.frames > {student.studio()['frames'] + 5}")
    assert student.page.evaluate(PIXEL, [1275, 475]) == [170, 238, 187, 255]
    student.click((640, 400))
    student.page.wait_for_function("sounding.size === 1")
    student.keys("Escape")
    assert student.wait_for_phase("ended")["output"] == ""


def test_a_browser_with_no_jspi_runs_async_programs_and_explains_the_rest(student):
    student.page.add_init_script(WITHOUT_JSPI)
    main = (PROGRAMS / "pygbag_style.py").read_text(encoding="utf-8")
    open_program(student, main, material())
    student.run()
    answer(student, "Name? ", "Li")
    wait_for_output(student, "Li paced")
    student.keys("Space")
    studio = student.wait_for_phase("error")
    assert studio["output"] == "Color(200, 100, 51, 255) 7\nName? Li\nLi paced\nafter\n"
    assert studio["error"] == {"type": "LoopCannotWait", "file": "main.py", "line": len(main.splitlines())}
    assert "await asyncio.sleep(0)" in student.text(".error-advice")

    student.write("main.py", "while True:\n    try: int(input())\n    except: pass")
    studio = student.run("studio.error?.line === 2")
    assert studio["error"]["type"] == "InputCannotWait"
    assert "await asyncio.to_thread(input" in student.text(".error-advice")


def test_the_starter_is_played_by_the_keys_on_a_phone(new_student):
    student = new_student(**PHONE)
    student.enter("studio")
    student.begin("program")
    student.run()
    basket = [176, 131, 85, 255]
    assert student.page.evaluate(PIXEL, [320, 445]) == basket
    assert violations(student.page) == []
    x, y = student.middle_of("key-left")
    student._send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
    student.page.wait_for_function(f"String(({PIXEL})([20, 445])) === String({basket})")
    student.touch("touchEnd")
    student.touch("touchStart", [(630, 300)])
    student.page.wait_for_function(f"String(({PIXEL})([620, 445])) === String({basket})")

    student.visit("")
    student.page.locator("#stage > #board > #canvas").wait_for(state="attached")
