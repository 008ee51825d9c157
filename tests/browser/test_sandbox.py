"""What a student's code cannot reach, and that Stop always works."""

import json

import pytest

from sitebuilder.server import SiteHandler, serving

# Each succeeds only if it gets at something of the page's, or of the test's own server.
REACHES = """async (server) => {
  const soon = (wait) =>
    Promise.race([new Promise(wait), new Promise((_, fail) => setTimeout(fail, 1500))]);
  const ways = {
    database: async () => (await indexedDB.databases()).find(({ name }) => name === "secret").name,
    caches: async () => (await caches.keys()).find((name) => name === "secret").length,
    files: () => navigator.storage.getDirectory(),
    channel: () => soon((done) => {
      const channel = new BroadcastChannel("secret");
      channel.onmessage = done;
      channel.postMessage("anybody there?");
    }),
    cookie: async () => (await fetch(`${server}cookie.js`, { credentials: "include" })).text(),
    blind: () => fetch(`${server}blind.js`, { mode: "no-cors" }),
    request: () => {
      const request = new XMLHttpRequest();
      request.open("GET", `${server}request.js`, false);
      request.send();
    },
    script: () => importScripts(`${server}script.js`),
    module: () => import(`${server}module.js`),
    stream: () => soon((done) => {
      new EventSource(`${server}stream.js`).onerror = done;
    }).then(Promise.reject),
    socket: () => soon((done) => {
      new WebSocket(`${server.replace("http", "ws")}socket.js`).onerror = done;
    }).then(Promise.reject),
    nested: () => soon((done, fail) => {
      const code = `fetch("${server}nested.js").then(() => postMessage(1), () => postMessage(0))`;
      new Worker(URL.createObjectURL(new Blob([code]))).onmessage = ({ data }) => (data ? done() : fail());
    }),
  };
  const tried = Object.entries(ways).map(async ([name, way]) => {
    try { await way(); return [name]; } catch { return []; }
  });
  return JSON.stringify((await Promise.all(tried)).flat());
}"""
HIDE_SECRETS = """async () => {
  document.cookie = "secret=1";
  await new Promise((done) => { indexedDB.open("secret").onsuccess = done; });
  await caches.open("secret");
  const channel = new BroadcastChannel("secret");
  channel.onmessage = () => channel.postMessage("yes");
  window.heard = [];
  addEventListener("message", ({ data }) => heard.push(data));
}"""
IN_A_PLAIN_WORKER = """([code, server]) => new Promise((done) => {
  const source = `(${code})("${server}").then(postMessage)`;
  new Worker(URL.createObjectURL(new Blob([source]))).onmessage = ({ data }) => done(data);
})"""
OVER_THE_NETWORK = ("blind", "cookie", "module", "nested", "request", "script", "socket", "stream")


@pytest.fixture
def watched_site(site):
    """The site, on a server that notes each request for `/probe/`, and its cookie."""

    class Watched(SiteHandler):
        def send_head(self):
            if not self.path.startswith("/probe/"):
                return super().send_head()
            Watched.asked[self.path.removeprefix("/probe/").removesuffix(".js")] = self.headers["Cookie"]
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.send_header("Content-Length", "0")
            return self.end_headers()

    Watched.asked = {}
    with serving(site, handler=Watched) as Watched.url:
        yield Watched


def program(student, code):
    student.enter("studio")
    student.open_files({"main.py": code})


def test_it_reaches_no_storage_cookie_network_or_page(new_student, watched_site):
    student, probe = new_student(watched_site.url), f"{watched_site.url}probe/"
    program(
        student,
        f"import js\nprint(await js.eval({REACHES!r})({probe!r}))\njs.postMessage('from the sandbox')\n"
        "print([name for name in ('parent', 'top', 'localStorage', 'cookieStore') if hasattr(js, name)])\n"
        "print(js.origin)",
    )
    student.page.evaluate(HIDE_SECRETS)
    assert student.run("studio.phase === 'ended'")["output"] == "[]\n[]\nnull\n"
    assert watched_site.asked == {}
    assert student.page.evaluate("heard") == []

    # The control: outside the sandbox the very same code gets everywhere.
    reached = json.loads(student.page.evaluate(IN_A_PLAIN_WORKER, [REACHES, probe]))
    assert {"database", "caches", "files", "channel"} < set(reached)
    assert watched_site.asked.keys() == set(OVER_THE_NETWORK)
    assert watched_site.asked["cookie"] == "secret=1"
    student.page.evaluate("postMessage('from the page')")
    student.page.wait_for_function("heard.length === 1")
    student.complaints.clear()  # The browser has reported each refusal.


def test_stop_ends_anything_and_the_code_is_kept(student):
    endless = "print('in')\nwhile True:\n    try:\n        while True: pass\n    except BaseException: pass\n"
    program(student, endless)
    student.run("studio.output")
    assert student.halt()["phase"] == "ended"
    assert student.read("main.py") == endless

    student.write("main.py", "while True:\n    print('x' * 1000)\n")
    student.run("studio.output.length > 10000")
    assert len(student.halt()["output"]) < 100_000

    student.write("main.py", "hoard = []\nwhile True:\n    hoard.append(bytearray(10**7))\n")
    assert student.run("studio.error")["error"] == {"type": "MemoryError", "file": "main.py", "line": 3}

    student.write("main.py", "import worker\nwhile True:\n    worker.post('nonsense', '{}')\n")
    student.run("studio.error")
    assert "more than it can take" in student.text("[data-name=error]")


FORGERY = """
from game.workshop import wire
MARKUP = '<img src="x" onerror="window.isHacked = true">'
wire.send("game", type="announce", text={"key": "tetris.ready", "values": {}})
def forge(_facts, _data):
    wire.send("game", type="picture", name="own-1234")
    wire.send("game", type="announce", text={"key": "tetris.new_level", "values": {"level": MARKUP}})
    wire.send("game", type="status", phase="playing", readings="not a table")
import game.engine.play.ticks
game.engine.play.ticks.TickMatch.step = lambda _: forge(None, None)
"""
# Announcements are cleared when the game stops.
OVERHEAR = """() => {
  window.said = [];
  const note = ({ addedNodes }) => addedNodes.forEach((node) => said.push(node.textContent));
  new MutationObserver((changes) => changes.forEach(note)).observe(announcer, { childList: true });
}"""


def test_what_a_game_sends_is_checked_and_stays_text(student):
    student.enter("tetris/edit")
    student.write("main.py", student.read("main.py") + FORGERY)
    student.change("texts.toml", 'status.lines = "Rows"', 'status.lines = "<b id=bold>Rows</b>"')
    student.run()
    student.wait_until("s.position")
    assert "<b id=bold>Rows</b>" in student.text("#fields")
    student.page.evaluate(OVERHEAR)
    student.keys("ArrowLeft", "Escape")
    student.button("step").click()
    student.wait_for_phase("error")
    assert "cannot use" in student.text("[data-name=error]")
    assert "<img" in student.page.evaluate("said.join()")
    assert student.page.evaluate("[window.isHacked, window.bold]") == [None, None]
    assert student.page.locator(".notice").count() == 0, "the page did not even look for that picture"
