"""A person at the built site, with a mouse, a finger and a keyboard."""

import time

from game.engine.host import Display
from game.engine.host.headless import HeadlessHost

PATIENCE = 90_000
STORED = """(name) => {
  const key = Object.keys(localStorage).find((key) => key.split(":").slice(2).join(":") === name);
  return key ? JSON.parse(localStorage[key]) : null;
}"""

NOTE_PRESSES = "addEventListener('pointerdown', () => { window.pressedAt = performance.now(); }, true)"
# Sooner than this, a press near the last one is taken for the rest of a double tap, and dropped.
OUTLAST_A_DOUBLE_TAP = """new Promise((done) =>
  setTimeout(done, (window.pressedAt ?? -Infinity) + 550 - performance.now()))"""


class Player:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.complaints = []
        """Page errors, console errors and outside requests. The fixture fails the test on any."""
        self.other_hosts = []
        self._devtools = None
        page.set_default_timeout(PATIENCE)
        page.add_init_script(NOTE_PRESSES)
        page.on("pageerror", lambda error: self.complaints.append(f"page error: {error}"))
        page.on("console", lambda line: line.type == "error" and self.complaints.append(line.text))
        page.on("request", self._check_request)

    def _check_request(self, request):
        if not request.url.startswith((self.address, *self.other_hosts, "blob:", "data:")):
            self.complaints.append(f"outside request: {request.url}")

    def visit(self, route):
        """Go to a route without waiting for a game."""
        self.page.goto(f"{self.address}#/{route}")

    def arrive(self, route):
        """Go to a route, and wait until the page has heard of it: a frame may overtake that news."""
        self.visit(route)
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def open(self, route):
        self.arrive(route)
        self.wait_for_game(route.partition("?")[0])
        self.page.evaluate(OUTLAST_A_DOUBLE_TAP)

    def reload(self):
        game = self.snapshot()["game"]
        self.page.reload()
        self.wait_for_game(game)

    def wait_for_game(self, game):
        self.wait_until(f"s.game === '{game}' && s.phase !== 'loading'")

    def snapshot(self):
        return self.page.evaluate("igroteka.snapshot()")

    def wait_until(self, condition):
        """Wait for a JavaScript condition on the snapshot `s`. A crash ends the wait, and fails."""
        holds = f"s && (s.phase === 'error' || ({condition}))"
        check = f"() => {{ const s = window.igroteka?.snapshot(); return {holds} && s; }}"
        snapshot = self.page.wait_for_function(check, polling=30).json_value()
        assert snapshot["phase"] != "error" or "error" in condition, self.page.locator(
            "#problem"
        ).text_content()
        return snapshot

    def let_paint(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def stored(self, name):
        return self.page.evaluate(STORED, name)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        return self.page.locator(f'[data-name="{name}"]:visible').last

    def view(self):
        """A twin of the page's view, laid out alike, to tell where things are on the canvas."""
        self.let_paint()
        width, height, shown = self.page.evaluate(
            "[canvas.width, canvas.height, board.getBoundingClientRect().width]"
        )
        game = self.snapshot()["game"]
        twin = HeadlessHost(
            game, save=self.stored(f"save:{game}"), display=Display(width, height, width / shown)
        )
        twin.run()
        return twin.session.view

    def to_page(self, point):
        box, width = self.page.evaluate("[board.getBoundingClientRect().toJSON(), canvas.width]")
        scale = box["width"] / width
        return box["x"] + point[0] * scale, box["y"] + point[1] * scale

    def click(self, point, button="left"):
        self.page.mouse.click(*self.to_page(point), button=button)

    def tap(self, point):
        self.page.touchscreen.tap(*self.to_page(point))

    def drag(self, start, end):
        self.page.mouse.move(*self.to_page(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.to_page(end), steps=3)
        self.page.mouse.up()

    def touch(self, kind, points=()):
        """`touchStart` or `touchMove` with every finger that is down, or `touchEnd` with none."""
        fingers = [
            dict(zip("xy", self.to_page(point), strict=True), id=finger)
            for finger, point in enumerate(points)
        ]
        self._send("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)

    def taps(self, *places, apart=0.1):
        """Tap places on the page. The events carry their own times, so a slow machine taps no more slowly."""
        began = time.time()
        for number, (x, y) in enumerate(places):
            at = began + number * apart
            self._send(
                "Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}], timestamp=at
            )
            self._send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[], timestamp=at + 0.03)

    def look(self):
        """Take the moment that a person needs to see what has appeared, and aim at it."""
        self.page.wait_for_timeout(900)

    def type_key(self, key, code, *, modifiers=0, kinds=("rawKeyDown", "keyUp")):
        """A key of any layout: `key` is what it types and `code` is its place. Alt is 1, Ctrl 2 and Cmd 4."""
        for kind in kinds:
            self._send("Input.dispatchKeyEvent", type=kind, key=key, code=code, modifiers=modifiers)

    def middle_of(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def _send(self, method, /, **arguments):
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        self._devtools.send(method, arguments)

    def screenshot(self, path):
        self.page.screenshot(path=path)
