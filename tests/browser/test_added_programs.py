"""A site that was built with `--add`."""

from sitebuilder.cli import main
from sitebuilder.parts.starters import starter_files
from sitebuilder.project import write_tree
from sitebuilder.server import serving
from sitebuilder.toolchain.archives import zipped

DRAWING = """import pygame
screen = pygame.display.set_mode((200, 100))
while True:
    screen.fill(open("цвет.txt").read())
    pygame.display.flip()
    pygame.time.wait(50)
"""
PIXEL = "[...canvas.getContext('2d').getImageData(5, 5, 1, 1).data]"
KEPT = """async () => {
  const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  const urls = kept.flat().map(({ url }) => url);
  const files = Object.entries(JSON.parse(site.textContent).files);
  return files.filter(([, { url }]) => !urls.some((each) => each.endsWith(url))).map(([name]) => name);
}"""


def test_added_programs_run_from_the_menu_and_offline_and_can_be_copied(new_student, tmp_path):
    game = {path: text.encode() for path, text in starter_files("my_game", real_time=False).items()}
    given = {
        "Моя Игра v1.2 (C++)/main.py": DRAWING.replace("\n", "\r\n").encode("utf-8-sig"),
        "Моя Игра v1.2 (C++)/цвет.txt": b"red",
        "snake.py": "# coding: cp1251\nprint('Ёж', input('Who? '))\n1 / 0".encode("cp1251"),
        "井字.zip": zipped(game | {"igroteka.json": b'{"version": 1, "game": "my_game", "name": ""}'}),
    }
    write_tree(tmp_path, given)
    flags = [f"--add={tmp_path / name}" for name in ("Моя Игра v1.2 (C++)", "snake.py", "井字.zip")]
    assert main(["build", "--out", str(tmp_path / "site"), "--no-download", *flags]) == 0
    with serving(tmp_path / "site") as address:
        student = new_student(address=address, service_workers="allow")
        page = student.page
        student.visit("by/snake?embed=1")
        student.button("answer").fill("me")
        student.keys("Enter")
        studio = student.wait_for_phase("error")
        assert studio["output"] == "Who? me\nЁж me\n"
        assert studio["error"] == {"type": "ZeroDivisionError", "file": "main.py", "line": 3}
        assert student.button("error").is_visible()

        student.visit("by/nobody")
        assert "#/by/nobody" in page.locator("#problem:visible").inner_text()
        student.visit("")
        page.locator("#added:visible").wait_for()
        assert page.locator("#added a").all_text_contents() == ["Моя Игра v1.2 (C++)", "snake", "井字"]
        assert page.locator('#cards a[href="#/snake"]').is_visible()
        page.locator("#added a").first.click()
        student.wait_for_studio("studio.frames > 0")
        assert page.evaluate(PIXEL) == [255, 0, 0, 255]
        assert not student.button("console").is_visible()
        assert student.halt()["phase"] == "ended"
        for _ in range(900):
            if len(unkept := page.evaluate(KEPT)) <= 1:
                break
            page.wait_for_timeout(100)
        assert unkept == [page.evaluate("JSON.parse(site.textContent).added[2].file")]

        student.enter("by/井字")
        student.wait_for_studio("studio.frames > 0")
        student.button("copy-to-studio").click()
        page.locator('#studio-files [data-path="rules.py"]').wait_for()
        assert page.locator("#title").text_content() == "井字"
    page.goto("about:blank")
    student.enter("by/МОЯ ИГРА v1.2 (C%2B%2B)")
    student.wait_for_studio("studio.frames > 0")
    student.halt()
    assert student.run("studio.phase === 'running' && studio.frames > 0")["error"] is None
