"""Games inside another site's page."""

import pytest

from sitebuilder.server import serving
from tests.browser.test_fifteen import winning_keys

ONE_MOVE_LEFT = "#/fifteen?position=1+2+3+4+5+6+7+0+8&embed=1"
HOST_PAGE = """<!doctype html><link rel="icon" href="data:,"><input id="essay" autofocus>
<div style="height: 2000px"></div>
<iframe id="plain" width="320" height="480" src="{game}"></iframe>
<iframe id="sandboxed" width="700" height="400" src="{game}" sandbox="allow-scripts"></iframe>
<script>heard = []; addEventListener("message", (event) => heard.push(event.data));</script>"""


@pytest.fixture
def course(player, address, tmp_path):
    """A page of another origin with the game in it twice."""
    (tmp_path / "index.html").write_text(HOST_PAGE.format(game=address + ONE_MOVE_LEFT))
    with serving(tmp_path) as url:
        player.other_hosts.append(url)
        player.page.goto(url)
        yield player.page


def test_frames_leave_the_host_alone_and_post_their_results(course):
    course.wait_for_function("heard.length === 2", polling=100)
    assert course.evaluate("[document.activeElement.id, scrollY]") == ["essay", 0]
    steps = course.evaluate("history.length")
    for name in ("plain", "sandboxed"):
        frame = course.frame_locator(f"#{name}")
        assert frame.locator("#home").is_hidden()
        assert "embed" not in frame.locator('[data-name="new-tab"]').get_attribute("href")
        frame.locator("#headline").click()
        course.keyboard.press("ArrowLeft")
        frame.locator('[data-name="again"]').click()
    course.wait_for_function("heard.length === 4")
    ready = {"source": "igroteka", "type": "ready", "game": "fifteen", "won": False, "score": 0}
    finished = ready | {"type": "finished", "won": True, "score": 1}
    assert course.evaluate("heard") == [ready, ready, finished, finished]
    assert course.evaluate("history.length") == steps


def test_the_example_course_page_shows_a_result(player):
    player.page.goto(f"{player.address}course.html")
    player.page.locator('[data-for="fifteen"]', has_text="Ready").wait_for()
    frame = player.page.locator("#fifteen").element_handle().content_frame()
    keys = winning_keys(frame.evaluate("igroteka.snapshot().position"))
    frame.locator("#headline").click()
    player.keys(*keys)
    player.page.locator('[data-for="fifteen"]', has_text=f"Won, with a score of {len(keys)}.").wait_for()
