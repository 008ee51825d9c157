"""The one HTML file that the site offers, opened from disk with the network off."""

import shutil

import pytest

from sitebuilder.runtime import compiles_pygame

ONE_MOVE_FROM_SOLVED = "fifteen?position=1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15"


@pytest.fixture
def classroom(site, new_player, tmp_path):
    """A player who has the file and nothing beside it."""
    return new_player(shutil.copy(site / "igroteka.html", tmp_path / "игротека.html").as_uri(), offline=True)


@pytest.mark.skipif(not compiles_pygame(), reason="the prebuilt pygame-ce is larger")
def test_it_is_at_most_eight_megabytes(site):
    assert (site / "igroteka.html").stat().st_size <= 8_000_000


def test_the_hosted_site_offers_it(player, site):
    player.visit("")
    with player.page.expect_download() as download:
        player.page.locator('a[href="igroteka.html"]').first.click()
    assert download.value.path().read_bytes() == (site / "igroteka.html").read_bytes()


def test_it_shows_the_menu_wins_a_game_and_opens_every_other(classroom):
    page = classroom.page
    classroom.visit("")
    page.wait_for_function("document.querySelector('#cards img')?.naturalWidth > 0")
    classroom.open(ONE_MOVE_FROM_SOLVED)
    classroom.keys("ArrowLeft")
    assert classroom.wait_until("s.phase === 'over'")["moves"] == 1
    classroom.button("review").press("Enter")
    page.locator("#review [data-mark=best]").first.wait_for()
    for game in page.evaluate("JSON.parse(document.getElementById('site').textContent).games"):
        classroom.open(game["id"])
    classroom.visit("fifteen/code")
    page.locator("#lesson").get_by_text("rules.py").first.wait_for(state="attached")


def test_share_gives_what_works_with_another_persons_copy(classroom, site, tmp_path):
    page = classroom.page
    classroom.open("fifteen?size=3")
    dealt = classroom.snapshot()["position"]
    classroom.button("share").click()
    ending, frame = (page.locator(box).input_value() for box in ("#share-link", "#share-embed"))
    assert "file:" not in ending + frame
    assert "no address that others can open" in page.locator("#dialog").inner_text()
    assert "one-file copy cannot make a package" in page.locator("#package").text_content()

    other = tmp_path / "another machine"
    other.mkdir()
    copy = shutil.copy(site / "igroteka.html", other / "игротека.html")
    (other / "lesson.html").write_text(frame, encoding="utf-8")
    classroom.other_hosts.append(other.as_uri())
    for address, frames in ((copy.as_uri() + ending, 1), ((other / "lesson.html").as_uri(), 2)):
        page.evaluate("localStorage.clear()")
        page.goto(address)
        assert len(page.frames) == frames
        shown = page.frames[-1].wait_for_function("window.igroteka?.snapshot().position")
        assert shown.json_value() == dealt
