"""A SCORM package, graded by scorm-again."""

import shutil
import zipfile
from pathlib import Path
from typing import ClassVar
from xml.etree import ElementTree

import pytest

from game import catalog
from sitebuilder.cli import main
from sitebuilder.errors import BuildError
from sitebuilder.scorm import Assignment
from sitebuilder.server import SiteHandler, serving
from tests.browser.test_fifteen import winning_keys

SCORM_AGAIN = Path(__file__).parents[2] / "node_modules/scorm-again/dist/scorm12.min.js"
COURSE = """<!doctype html><link rel="icon" href="data:,"><script src="scorm12.min.js"></script>
<script>
  API = new Scorm12API({ logLevel: 5 });
  committed = [];
  API.on("LMSCommit", () => committed.push([API.cmi.core.score.raw, API.cmi.core.lesson_status]));
</script>
<iframe src="package/index.html" width="900" height="600"></iframe>"""


class OldServer(SiteHandler):
    extensions_map: ClassVar = SiteHandler.extensions_map | {".wasm": "text/plain", ".json": "text/plain"}


def test_the_best_unaided_round_is_the_grade(new_player, tmp_path):
    package = tmp_path / "fifteen.zip"
    assert (
        main(["build", "--scorm", "fifteen", "--out", str(package), "--option", "size=3", "--target", "10"])
        == 0
    )
    with zipfile.ZipFile(package) as archive:
        archive.extractall(tmp_path / "package")
        listed = ElementTree.fromstring(archive.read("imsmanifest.xml")).iterfind(".//{*}file")
        assert {each.get("href") for each in listed} == set(archive.namelist()) - {"imsmanifest.xml"}
    shutil.copy(SCORM_AGAIN, tmp_path)
    (tmp_path / "index.html").write_text(COURSE)

    with serving(tmp_path, handler=OldServer) as url:
        player = new_player(url)
        player.page.goto(url)
        frame = player.page.locator("iframe").element_handle().content_frame()
        frame.locator(".notice", has_text="For full marks: 10 moves").wait_for()

        def play(link, *first_keys):
            go = "(hash) => new Promise((done) => { onhashchange = done; location.hash = hash; })"
            frame.evaluate(go, f"#/fifteen?embed=1&{link}")
            frame.wait_for_function("igroteka.snapshot().phase === 'ready'")
            frame.locator("#headline").click()
            player.keys(*first_keys)
            player.keys(*winning_keys(frame.evaluate("igroteka.snapshot().position")))
            return frame.evaluate("igroteka.snapshot().moves")

        play("size=3&seed=1", "ArrowLeft", "ArrowRight", "Control+KeyZ")
        frame.locator(".notice", has_text="used a hint, an undo").wait_for()
        play("size=3&seed=1&timed=1")
        frame.locator(".notice", has_text="not the teacher's").wait_for()
        assert player.page.evaluate("committed") == [["", "incomplete"]]
        grade = str(1000 // play("size=3&seed=1"))
        assert player.page.evaluate("committed.at(-1)") == [grade, "completed"]
        play("size=3&seed=2", *["ArrowLeft", "ArrowRight"] * 20)
        assert player.page.evaluate("committed.slice(1)") == [[grade, "completed"]] * 2, "never lowered"


@pytest.mark.parametrize(
    ("game_id", "settings", "reason"),
    [
        ("fifteen", ["size=9"], "from 3 to 5"),
        ("fifteen", ["size"], "NAME=VALUE"),
        ("reversi", ["opponent=human"], "exactly one person"),
        ("chess", [], "no game called"),
    ],
)
def test_a_bad_assignment_is_refused_at_build_time(game_id, settings, reason):
    with pytest.raises(BuildError, match=reason):
        Assignment.of(game_id, settings)


@pytest.mark.parametrize("game_id", ["aquarium", "twosnakes"])
def test_a_game_that_is_only_watched_by_default_is_set_to_be_played(game_id):
    assert len(catalog.load(game_id).people(Assignment.of(game_id).options)) == 1
