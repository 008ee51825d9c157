"""Play with no network, and the arrival of a new release."""

import pytest
from playwright.sync_api import expect

from game import catalog
from sitebuilder.build import build_site
from sitebuilder.server import SiteHandler, serving
from tests.browser.player import Player
from tests.browser.test_storage import win

KEPT = '#offline[data-state="ready"]'
SETTLED = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  while (registration.installing) await new Promise((later) => setTimeout(later, 50));
  return registration.waiting ? "waiting" : "none";
}"""


def test_after_one_visit_everything_works_with_the_server_gone(new_player, site):
    with serving(site) as url:
        player = new_player(url, service_workers="allow")
        player.visit("")
        assert "Works offline" in player.page.locator(KEPT).inner_text()
        devtools = player.page.context.new_cdp_session(player.page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
    player.page.context.set_offline(True)
    player.page.reload()
    for game_id in catalog.GAME_IDS:
        player.open(f"{game_id}?lang=zh")
    player.visit("tetris/code")
    player.page.locator("#lesson table").first.wait_for()


@pytest.fixture
def flaky_server(tmp_path):
    """Serves `tmp_path`, noting each request, and failing those whose path holds a word of `failing`."""

    class Flaky(SiteHandler):
        def send_head(self):
            Flaky.requests.append(self.path)
            if any(word in self.path for word in Flaky.failing):
                return self.send_error(503)
            return super().send_head()

    Flaky.requests, Flaky.failing = [], []
    with serving(tmp_path, handler=Flaky) as Flaky.url:
        yield Flaky


def test_a_release_arrives_whole_between_games_and_keeps_scores_and_saves(new_player, tmp_path, flaky_server):
    build_site(tmp_path, ["fifteen"], download=False)
    player = new_player(flaky_server.url, service_workers="allow")
    win(player, seed=1)
    player.page.locator(KEPT).wait_for(state="attached")
    player.page.evaluate("caches.open('a neighbour')")
    player.open("fifteen?position=1+2+3+4+0+5+6+7+8")
    player.keys("ArrowLeft")

    build_site(tmp_path, ["fifteen", "snake"], download=False)
    flaky_server.requests.clear()
    flaky_server.failing.append("cards/snake")
    assert player.page.evaluate(SETTLED) == "none", "an interrupted release is not taken"
    player.reload()
    player.keys("ArrowUp")
    assert player.page.evaluate("JSON.parse(site.textContent).games.length") == 1

    player.page.evaluate(SETTLED)
    flaky_server.failing.clear()
    assert player.page.evaluate(SETTLED) == "waiting"
    assert player.snapshot()["phase"] == "playing", "never in mid-game"
    other = Player(player.page.context.new_page(), player.address)
    other.visit("")
    other.page.locator("#offline", has_text="once the other").wait_for()
    assert other.page.locator(".card").count() == 1, "nor while another tab is in mid-game"
    other.page.close()

    player.page.locator("#home").click()
    player.page.locator('[data-game="snake"]').wait_for()
    assert "moves" in player.page.locator('[data-game="fifteen"] .best').inner_text()
    player.open("fifteen")
    assert player.snapshot()["moves"] == 2
    assert [path for path in flaky_server.requests if path.endswith(".wasm")] == []
    kept = [name for name in player.page.evaluate("caches.keys()") if not name.endswith(":image")]
    assert len(kept) == 2, "the new release and the neighbour"


def test_a_release_waits_while_a_course_page_is_read(new_player, tmp_path, flaky_server):
    build_site(tmp_path, ["fifteen"], download=False)
    player = new_player(flaky_server.url, service_workers="allow")
    player.page.clock.install()
    player.visit("")
    player.page.locator(KEPT).wait_for()
    player.visit("fifteen/code")
    player.page.reload()
    player.page.locator("#lesson h1").wait_for()
    player.page.evaluate("window.isSamePage = true")

    build_site(tmp_path, ["fifteen", "snake"], download=False)
    player.page.evaluate(SETTLED)
    assert player.page.evaluate(SETTLED) == "waiting"
    player.page.clock.run_for(60_000)
    assert player.page.evaluate(SETTLED) == "waiting"

    # As if it had been asked for on the menu, a moment before the reader came here.
    player.page.evaluate("""async () => {
      const { waiting } = await navigator.serviceWorker.getRegistration();
      waiting.postMessage("take over");
      await new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    }""")
    player.page.clock.run_for(60_000)
    assert player.page.evaluate("window.isSamePage")
    player.page.locator("#home").click()
    player.page.locator('[data-game="snake"]').wait_for()


def test_the_single_file_is_offered_only_with_a_network(new_player, site):
    if not (site / "igroteka.html").is_file():
        pytest.skip("This site was built without its download.")
    with serving(site) as url:
        player = new_player(url, service_workers="allow")
        player.visit("")
        player.page.locator(KEPT).wait_for()
        link = player.page.get_by_role("link", name="Download as one file")
        with player.page.expect_download() as download:
            link.click()
        assert download.value.path().stat().st_size == (site / "igroteka.html").stat().st_size
        player.page.context.set_offline(True)
        expect(link).to_be_hidden()
        player.page.context.set_offline(False)
    link.click()
    player.page.locator(".notice", has_text="the site is out of reach").wait_for()
    assert ["Failed to load resource" in complaint for complaint in player.complaints] == [True]
    player.complaints.clear()
