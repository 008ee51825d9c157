"""A runtime that cannot start gives a plain message, details to copy and a way on."""

import re

import pytest
from playwright.sync_api import expect

from sitebuilder.browser import find_chromium
from sitebuilder.server import SiteHandler, serving
from tests.browser.player import Player

FILES = {
    "runtime/pyodide.js": "**/runtime/pyodide.*.js",
    "runtime/pyodide.wasm": "**/runtime/pyodide.*.wasm",
    "runtime/library.zip": "**/runtime/library.*.zip",
    "runtime/pygame.zip": "**/runtime/pygame.*.zip",
    "game.apk": "**/game.*.apk",
}

# Chromium turns this on for a few tabs by chance. Here it is on for all, and samples far more often.
HEAP_PROFILER = (
    "--enable-features=HeapProfilerReporting:stable-probability/1.0/nonstable-probability/1.0"
    "/renderer-prob-pct/100/renderer-sampling-rate-bytes/10000"
)

# Both constructors refuse a module of more than 4 KB. One that was not made here is taken to be large.
CHROME_114 = """
const small = new WeakSet();
const refuse = () => { throw new RangeError("Disallowed on the main thread, if larger than 4KB."); };
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct(Module, [bytes]) {
    const module = bytes.byteLength > 4096 ? refuse() : new Module(bytes);
    small.add(module);
    return module;
  },
});
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, [module, imports]) => (small.has(module) ? new Instance(module, imports) : refuse()),
});
"""
SAFARI_16 = """
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
CSS.supports = (property, value) => !value?.startsWith("linear(");
"""


def problem_shown(player):
    """Open a game that cannot start, and return the message and the details."""
    player.visit("fifteen")
    player.wait_until("s.phase === 'error'")
    problem = player.page.locator("#problem")
    expect(player.button("reload")).to_be_visible()
    expect(player.button("menu")).to_be_visible()
    return problem.get_by_role("alert").inner_text(), problem.locator("textarea").input_value()


def expect_failed_requests(player):
    player.complaints[:] = [each for each in player.complaints if "Failed to load resource" not in each]


@pytest.mark.parametrize("name", FILES)
def test_a_missing_file_is_named(player, name):
    player.page.route(FILES[name], lambda route: route.fulfill(status=404, body="Not here"))
    message, details = problem_shown(player)
    assert f"{name} did not arrive" in message
    assert "HTTP 404" in details
    expect_failed_requests(player)


def test_a_login_page_in_place_of_the_runtime_is_noticed(player):
    page = {"content_type": "text/html", "body": "<h1>Please log in</h1>"}
    player.page.route(FILES["runtime/pyodide.wasm"], lambda route: route.fulfill(**page))
    message, details = problem_shown(player)
    assert "something else in place of runtime/pyodide.wasm" in message
    assert "22 bytes" in details


@pytest.mark.parametrize("name", ["runtime/pyodide.wasm", "game.apk"])
def test_a_file_of_the_right_size_with_a_damaged_middle_is_noticed(player, site, name):
    content = bytearray(next(site.glob(FILES[name])).read_bytes())
    content[100:-100] = b"\xff" * (len(content) - 200)
    player.page.route(FILES[name], lambda route: route.fulfill(body=bytes(content)))
    assert f"something else in place of {name}" in problem_shown(player)[0]


def test_reload_starts_the_game_once_the_connection_is_back(player):
    player.page.route(FILES["runtime/pyodide.wasm"], lambda route: route.abort(), times=1)
    assert "did not arrive" in problem_shown(player)[0]
    with player.page.expect_navigation():
        player.button("reload").click()
    player.wait_until("s.phase === 'ready'")
    expect_failed_requests(player)


def test_without_webassembly_the_player_is_told_and_the_menu_still_works(player):
    player.page.add_init_script("delete globalThis.WebAssembly")
    message, details = problem_shown(player)
    assert "WebAssembly is missing" in message
    assert "Chrome" in details
    player.button("menu").click()
    expect(player.page.locator("#cards li").first).to_be_visible()


def test_a_game_starts_where_only_tiny_modules_may_be_compiled_synchronously(player):
    player.page.add_init_script(CHROME_114)
    player.open("fifteen?position=1+2+3+4+5+6+7+0+8")
    player.keys("ArrowLeft")
    player.wait_until("s.phase === 'over'")
    assert not player.page.locator("#outdated").is_visible()


def test_a_browser_that_cannot_parse_the_script_is_told_that_it_is_too_old(player):
    player.page.add_init_script("delete globalThis.DecompressionStream")
    player.page.route(re.compile(r"/main\.\w+\.js"), lambda route: route.fulfill(body="unknown syntax"))
    player.visit("fifteen")
    for words in ("too old", "устарел", "版本过旧", "Chrome 103, Firefox 113, Safari 17.2"):
        assert words in player.page.locator("#outdated:visible").inner_text()
    assert player.complaints.pop().startswith("page error: Unexpected identifier")


def test_a_safari_with_faulty_vector_instructions_is_warned_and_may_go_on(player):
    player.page.add_init_script(SAFARI_16)
    player.visit("")
    notice = player.page.locator("#outdated")
    expect(notice).to_be_visible()
    notice.get_by_role("button").click()
    expect(notice).to_be_hidden()
    expect(player.page.locator("#cards li").first).to_be_visible()


def test_a_server_that_does_not_know_the_runtimes_types_does_no_harm(new_player, site):
    class KnowsFewTypes(SiteHandler):
        def guess_type(self, path):
            return "text/plain" if "runtime" in path or path.endswith(".apk") else super().guess_type(path)

    with serving(site, handler=KnowsFewTypes) as address:
        player = new_player(address)
        player.open("fifteen")
        assert player.snapshot()["phase"] == "ready"


def test_a_game_starts_under_chromiums_heap_profiler(browser, address):
    """With Python on a second stack, five starts in six crash the tab."""
    with browser.browser_type.launch(executable_path=find_chromium(), args=[HEAP_PROFILER]) as profiled:
        for _ in range(2):
            player = Player(profiled.new_page(service_workers="block"), address)
            player.open("fifteen?seed=1")
            assert player.snapshot()["moves"] == 0
            player.page.close()
