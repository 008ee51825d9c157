"""Every screen and setting: small, zoomed, with large type, in forced colours, and in a frame."""

import pytest
from playwright.sync_api import expect

from game import catalog
from sitebuilder.server import serving
from tests.browser.player import PATIENCE

TWO_PEOPLE = "twosnakes?orange=human&green=human"
ROUTES = (*(f"{game_id}?seed=1" for game_id in catalog.GAME_IDS), TWO_PEOPLE)
ONE_MOVE_FROM_SOLVED = "fifteen?position=1+2+3+4+5+6+7+0+8"
FAULTS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);
  const named = (fault, elements) => elements.map((each) => `${fault}: ${each.title || each.textContent}`);
  const isCut = (each) => {
    const words = document.createRange();
    words.selectNodeContents(each);
    const { left, right } = words.getBoundingClientRect();
    const room = each.closest(".button, .field, h1, h2, p, label, .plate > *").getBoundingClientRect();
    return each.textContent && (left < room.left - 0.5 || right > room.right + 0.5);
  };
  const controls = shown("#bar .button, #game button, #dialog .button");
  const texts = shown("h1, h2, #fields span, #headline, :not(.bare) > .label, #dialog label > span");
  const scrollers = [document.documentElement, ...shown(".dialog-body")];
  return [
    ...named("small", controls.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)),
    ...named("cut", texts.filter((each) => each.offsetWidth > 1 && isCut(each))),
    ...scrollers.filter((each) => each.scrollWidth > each.clientWidth).map((each) => `wide: ${each.tagName}`),
  ];
}"""
LONG_PAGE = '<!doctype html><link rel="icon" href="data:,"><body style="margin: 2000px 0">'
SCROLLS = "document.documentElement.scrollHeight > innerHeight"
HAS_PAINT = "canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] > 0"


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.let_paint()


def faults(player):
    return player.page.evaluate(FAULTS)


def board_side(player):
    return player.page.evaluate("Math.min(board.offsetWidth, board.offsetHeight)")


def dialog_faults(player, *names):
    found = []
    for name in names:
        player.button(name).dispatch_event("click")
        found += faults(player)
        player.keys("Escape")
    return found


def test_every_game_fits_a_phone_with_whole_words_and_large_controls(new_player):
    player = new_player(has_touch=True, reduced_motion="reduce")
    # Russian has the longest words.
    for route in ROUTES:
        player.open(f"{route}&lang=ru")
        for width, height, least in ((640, 360, 300), (360, 640, 345), (320, 568, 250)):
            resize(player, width, height)
            assert (faults(player), player.page.evaluate(SCROLLS)) == ([], False), (route, width)
            assert board_side(player) >= least, (route, width)
        assert dialog_faults(player, "help", "options") == [], route

    for route in ("minesweeper", "battleship", "jigsaw"):
        player.open(f"{route}?seed=1&lang=ru")
        board, label = player.page.locator("#board").bounding_box(), player.button("hint").inner_text()
        player.button("hint").click()
        expect(player.button("hint")).not_to_have_text(label, timeout=PATIENCE)
        assert (player.page.locator("#board").bounding_box(), faults(player)) == (board, []), route


def test_a_result_leaves_the_final_board_in_sight(new_player):
    player = new_player(reduced_motion="reduce")
    # Its card is the tallest: a name box, and two rows of buttons.
    player.open("twosnakes?orange=human&green=hunter&speed=fast&seed=1&lang=ru")
    player.keys("ArrowUp")
    player.wait_until("s.phase === 'over'")
    for width, height, least in ((1024, 600, 530), (640, 360, 300), (360, 640, 280), (320, 568, 190)):
        resize(player, width, height)
        assert (faults(player), player.page.evaluate(SCROLLS)) == ([], False), width
        assert board_side(player) >= least, width
        expect(player.button("again")).to_be_in_viewport(ratio=0.99)


def test_the_smallest_frame_does_not_scroll(new_player):
    player = new_player(viewport={"width": 320, "height": 320}, has_touch=True)
    for game_id in catalog.GAME_IDS:
        player.open(f"{game_id}?lang=zh&embed=1")
        assert (faults(player), player.page.evaluate(SCROLLS)) == ([], False), game_id
        assert board_side(player) > 112, game_id


def test_under_a_high_zoom_the_board_stays_large_and_the_page_scrolls(new_player):
    player = new_player(reduced_motion="reduce")
    for route in ROUTES:
        player.open(f"{route}&lang=ru")
        # Windows of 1280×660 at 300% and 400%, and half a screen at 300%.
        for width, height, least in ((427, 220, 190), (320, 165, 140), (213, 330, 200)):
            resize(player, width, height)
            assert faults(player) == [], (route, width)
            assert board_side(player) >= least, (route, width)
    assert dialog_faults(player, "help", "options", "more") == []

    resize(player, 427, 220)
    player.page.mouse.move(320, 100)
    player.page.mouse.wheel(0, 500)
    expect(player.button("new")).to_be_in_viewport(ratio=0.99)
    expect(player.page.locator("#board")).to_be_in_viewport(ratio=0.99)
    player.open(ONE_MOVE_FROM_SOLVED)
    player.page.evaluate("scrollTo(0, 40)")
    player.click(player.view().grid.centre((2, 2)))
    player.wait_until("s.phase === 'over'")
    assert faults(player) == []
    expect(player.page.locator("#result h2")).to_be_in_viewport()


def test_words_follow_the_browsers_font_size(phone):
    sizes = {"fontSizes": {"standard": 32}}
    devtools = phone.page.context.new_cdp_session(phone.page)
    devtools.send("Page.enable")
    devtools.send("Page.setFontSizes", sizes)
    for route in ROUTES:
        phone.open(f"{route}&lang=ru")
        assert faults(phone) == [], route
        assert board_side(phone) >= 370, route
    assert dialog_faults(phone, "help", "options", "more") == []
    expect(phone.page.locator("body")).to_have_css("font-size", "32px")
    for route, last in (("", "#footer"), ("aquarium/code", "#source")):
        phone.visit(f"{route}?lang=ru")
        phone.page.locator(last).wait_for()
        assert faults(phone) == [], route


def test_under_forced_colours_what_is_chosen_differs_from_what_has_the_focus(new_player):
    player = new_player(forced_colors="active")

    def look(selector):
        return player.page.locator(selector).first.evaluate(
            "(each) => [getComputedStyle(each).backgroundColor, getComputedStyle(each).outlineStyle]"
        )

    player.open("tetris?music=1")
    player.keys("Tab")
    player.button("new").focus()
    highlight, outline = look("#tools [aria-pressed=true]")
    assert outline == "none"
    assert look("[data-name=new]")[0] != highlight
    assert look("[data-name=new]")[1] == "solid"
    player.open("reversi")
    player.button("options").click()
    assert look(".plate[aria-current=true]")[0] == highlight != look(".plate[aria-current=false]")[0]
    assert look(".choices :checked + span")[0] == highlight != look(".choices :not(:checked) + span")[0]
    assert look("#move-list [aria-current]")[0] == highlight
    assert look("[data-field=side0] .dot") != look("[data-field=side1] .dot")


def test_a_canvas_that_comes_back_blank_is_drawn_again(player):
    for game_id in catalog.GAME_IDS:
        player.open(game_id)
        player.page.wait_for_function(HAS_PAINT)
        is_painted = player.page.evaluate(
            f"""canvas.getContext("2d").reset();
            canvas.dispatchEvent(new Event("contextrestored"));
            {HAS_PAINT}"""
        )
        assert not is_painted
        player.page.wait_for_function(HAS_PAINT)


@pytest.fixture
def course(player, tmp_path):
    """Opens a long page with a route in a sandboxed frame, 2,000 px down."""
    with serving(tmp_path) as url:
        player.other_hosts.append(url)

        def open_with(route):
            frame = (
                f'<iframe sandbox="allow-scripts" width="700" height="760" src="{player.address}#/{route}">'
            )
            page = f"{LONG_PAGE}{frame}</iframe>"
            (tmp_path / "index.html").write_text(page, encoding="utf-8")
            player.page.goto(url)
            return player.page.frame_locator("iframe")

        yield open_with


def test_dialogs_in_a_frame_open_in_sight_and_leave_the_host_page_still(player, course):
    frame = course("fifteen?embed=1")
    frame.locator("[data-name=dismiss]").click()
    frame.locator("[data-phase=ready]").wait_for()
    for top in (1540, 1990):
        player.page.evaluate("(top) => scrollTo(0, top)", top)
        player.look()
        for name in ("help", "options", "more"):
            frame.locator(f"#bar [data-name={name}]").click()
            expect(frame.locator("[data-name=close]")).to_be_focused()
            expect(frame.locator("#dialog")).to_be_in_viewport(ratio=0.99)
            player.keys("Escape")
            expect(frame.locator("#dialog")).to_be_hidden()
            assert player.page.evaluate("scrollY") == top, name


def test_a_link_in_a_framed_course_page_scrolls_only_the_frame(player, course):
    frame = course("aquarium/code")
    player.page.evaluate("scrollTo(0, 1700)")
    player.look()
    frame.locator("nav a[href$=classes]").click()
    expect(frame.locator("#classes")).to_be_in_viewport()
    assert player.page.evaluate("scrollY") == 1700


def test_a_warning_waits_until_its_frame_is_in_view(player, course):
    player.page.clock.install()
    warning = course("aquarium/code").locator(".notice")
    warning.wait_for()
    player.page.clock.run_for(60_000)
    assert warning.count() == 1
    player.page.evaluate("scrollTo(0, 1900)")
    expect(warning).to_be_in_viewport()
    player.page.clock.run_for(5_000)
    assert warning.count() == 1
    player.page.clock.run_for(10_000)
    assert warning.count() == 0


def test_a_short_notice_with_an_offer_takes_one_row(player):
    player.open("fifteen?seed=1&lang=zh")
    player.keys("ArrowLeft", "ArrowRight", "ArrowUp")
    player.wait_until("s.moves > 0")
    player.button("new").click()
    player.page.locator(".notice").wait_for()
    assert player.page.evaluate(
        "notices.firstChild.offsetHeight < 2 * notices.firstChild.lastChild.offsetHeight"
    )


def test_the_menu_keeps_its_place_for_back_and_for_its_own_arrow(phone):
    phone.visit("")
    card = phone.page.locator("[data-game=tetris]")
    card.scroll_into_view_if_needed()
    top = phone.page.evaluate("scrollY")
    assert top > 300
    for come_back in (phone.page.go_back, phone.page.locator("#home").tap):
        card.tap()
        phone.page.locator("#game").wait_for()
        come_back()
        expect(card).to_be_focused()
        assert phone.page.evaluate("scrollY") == top
