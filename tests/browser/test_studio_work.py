"""A student's work in a real browser's storage, and on its ways in and out."""

import contextlib
import io
import os
import random
import subprocess
import sys
import zipfile
from urllib.parse import urlsplit

from playwright.sync_api import Error

from sitebuilder.server import serving
from tests.browser.student import EDITOR, PASTE, Student

# Nothing that is asked of IndexedDB from here on is answered, so only the journal can save a keystroke.
STALL_DATABASE = """async () => {
  const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith("work"));
  const opening = indexedDB.open(name);
  await new Promise((done) => (opening.onsuccess = done));
  const store = opening.result.transaction("files", "readwrite").objectStore("files");
  const spin = () => (store.count().onsuccess = spin);
  spin();
}"""
PLAY_A_LITTLE = """
import runpy, pygame
polls = iter(range(10))
pygame.event.get = lambda: [] if next(polls, None) is not None else [pygame.event.Event(pygame.QUIT)]
runpy.run_path("main.py", run_name="__main__")
"""


def another_tab(student):
    tab = Student(student.page.context.new_page(), student.address)
    tab.complaints = student.complaints
    return tab


def type_at_top(student, text):
    student.page.locator(EDITOR).press("ControlOrMeta+Home")
    student.page.keyboard.type(text)


def wait_for_notice(student, words):
    student.page.locator(".notice", has_text=words).wait_for()


def downloaded(student, button="download"):
    with student.page.expect_download() as arriving:
        student.button(button).click()
    return arriving.value.path().read_bytes()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def run_on_desktop(content, folder):
    """With pygame-ce and the zip alone. Returns what it printed."""
    zipfile.ZipFile(io.BytesIO(content)).extractall(folder)
    script = PLAY_A_LITTLE + "import game; print(game.__file__)"
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert str(folder / "game") in run.stdout
    return run.stdout


def test_keystrokes_reach_another_tab_and_outlast_a_reload_and_a_crash(student):
    student.enter("tetris/edit")
    original = student.read()
    other = another_tab(student)
    other.enter("tetris/edit")
    type_at_top(student, "#one ")
    other.page.locator(EDITOR, has_text="#one ").wait_for()
    type_at_top(other, "#two ")
    student.page.locator(EDITOR, has_text="#two #one ").wait_for()
    other.page.close()

    student.page.evaluate(STALL_DATABASE)
    type_at_top(student, "#three ")
    student.reload()
    assert student.read() == f"#three #two #one {original}"

    student.page.evaluate(STALL_DATABASE)
    type_at_top(student, "#four ")
    with student.page.expect_event("crash"), contextlib.suppress(Error):
        student.page.goto("chrome://crash")
    after = another_tab(student)
    after.enter("tetris/edit")
    assert after.read() == f"#four #three #two #one {original}"
    after.page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes('work'))")


def test_a_full_storage_is_told_and_the_work_can_still_be_downloaded(student):
    origin = "{0.scheme}://{0.netloc}".format(urlsplit(student.address))
    student.page.goto(student.address)
    devtools = student.page.context.new_cdp_session(student.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 500_000})
    student.enter("tetris/edit")
    noise = random.Random(1).randbytes(2_000_000)
    student.open_files({"noise.bin": noise})
    student.page.locator(".keeping-banner", has_text="storage is full").wait_for()
    student.enter("snake/edit")
    assert unzipped(downloaded(student, "download-unstored"))["game/tetris/noise.bin"] == noise


def test_a_frame_that_forbids_storage_and_downloads_offers_a_copy(student, tmp_path):
    address = f"{student.address}#/tetris/edit?embed=1"
    framed = f'<iframe width="1100" height="720" src="{address}" sandbox="allow-scripts"></iframe>'
    (tmp_path / "index.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{framed}')
    with serving(tmp_path) as url:
        student.other_hosts.append(url)
        student.page.goto(url)
        frame = student.page.frame_locator("iframe")
        frame.locator(".keeping-banner", has_text="does not let the page keep").wait_for()
        frame.locator(EDITOR).press("ControlOrMeta+Home")
        student.page.keyboard.type("#framed ")
        frame.locator('[data-name="download-unstored"]').click()
        frame.locator('[data-name="copy-instead"]').click()
        copy = frame.locator("#copied-file").input_value()
    student.enter("tetris/edit")
    original = student.read()
    student.page.locator(EDITOR).evaluate(PASTE, copy)
    wait_for_notice(student, "Opened rules.py.")
    assert student.read() == f"#framed {original}"


def test_downloads_run_on_the_desktop_and_open_again(student, tmp_path):
    student.enter("jigsaw/edit")
    changed = student.read() + 'print("my jigsaw")\n'
    student.write("rules.py", changed)
    jigsaw = downloaded(student)
    assert "my jigsaw" in run_on_desktop(jigsaw, tmp_path / "jigsaw")
    student.write("rules.py", "")

    student.enter("studio")
    student.begin("real-time")
    run_on_desktop(downloaded(student), tmp_path / "starter")

    student.enter("tetris/edit")
    student.open_files({"jigsaw.zip": jigsaw})
    wait_for_notice(student, "This is work on “Jigsaw”")
    student.button("open-there").click()
    student.page.locator(EDITOR, has_text=changed.splitlines()[0]).wait_for()
    assert student.read("rules.py") == changed
    student.button("undo-open").click()
    assert student.read("rules.py") == ""


def test_a_dropped_folder_becomes_a_program_that_can_be_renamed_and_removed(student, tmp_path):
    files = {"main.py": b"print(1)\n", "art/cat.xyz": b"\r\n\xff"}
    for path, content in {**files, "__pycache__/main.pyc": b""}.items():
        (tmp_path / "pong" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "pong" / path).write_bytes(content)
    student.enter("studio")
    devtools = student.page.context.new_cdp_session(student.page)
    data = {"items": [], "files": [str(tmp_path / "pong")], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 600, "y": 400, "data": data})
    wait_for_notice(student, "Opened “pong”")
    assert unzipped(downloaded(student)) == files

    student.button("projects").click()
    student.button("rename-project").click()
    student.page.keyboard.type("<b>Ping\n")
    for name in ("remove-project", "undo-remove", "project"):
        student.look()  # Undo comes up under the pointer, where a quick second press is dropped.
        student.button(name).click()
    student.button("run").wait_for()
    student.reload()
    assert student.page.title().startswith("<b>Ping")
    assert unzipped(downloaded(student)) == files


def test_a_link_brings_the_changes_once_and_runs_nothing(student, new_student):
    student.enter("tetris/edit")
    type_at_top(student, "#shared ")
    shared = student.read()
    student.button("share-work").click()
    link = student.page.locator("#share-link").input_value()
    assert 'allow="fullscreen; clipboard-write"' in student.page.locator("#share-embed").input_value()

    friend = new_student()
    route = link.partition("#/")[2]
    friend.enter(route[:-9])
    wait_for_notice(friend, "cut short or damaged")
    type_at_top(friend, "#own ")
    friend.enter(f"{route}).")
    wait_for_notice(friend, "“Tetris (earlier)”")
    assert (friend.read(), friend.studio()["phase"]) == (shared, "idle")
    type_at_top(friend, "#later ")
    friend.reload()
    friend.enter(route)
    wait_for_notice(friend, "opened this link before")
    assert friend.read() == f"#later {shared}"
    friend.enter("studio")
    assert friend.read("rules.py").startswith("#own ")
