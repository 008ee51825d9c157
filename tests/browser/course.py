"""A small learning management system: scorm-again in the page, and a server that keeps what it commits."""

import json
import shutil
import zipfile
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from sitebuilder.server import SiteHandler, serving
from tests.browser.test_fifteen import winning_keys

SCORM_AGAIN = Path(__file__).parents[2] / "node_modules/scorm-again/dist/scorm12.min.js"
PAGE = """<!doctype html><link rel="icon" href="data:,"><script src="scorm12.min.js"></script>
<meta name="viewport" content="width=device-width"><body style="margin:0">
<script>
  const { suspend_data, ...core } = JSON.parse(new URLSearchParams(location.search).get("core"));
  // As Moodle does, it sends only what has changed since its last try, whether or not that one arrived.
  const tried = {};
  function changes({ cmi: { suspend_data, core: { score, lesson_status, session_time } } }) {
    const values = Object.entries({ raw: score.raw, lesson_status, suspend_data });
    const changed = Object.fromEntries(values.filter(([name, value]) => tried[name] !== value));
    Object.assign(tried, changed);
    return { student: core.student_id, session_time, ...changed };
  }
  API = new Scorm12API({ logLevel: 5, lmsCommitUrl: "commit", requestHandler: changes });
  API.loadFromJSON({ cmi: { core, suspend_data } });
  API.on("LMSFinish", () => sessionStorage.finishes = Number(sessionStorage.finishes) + 1);
</script>
<iframe src="package/index.html" style="display:block; width:100%; height:100vh; border:0"></iframe>"""


class Course:
    """Its server has the students' records, and its page one launch of the package."""

    def __init__(self):
        self.records = {}
        self.statuses = set()
        """Every status that has ever been recorded."""
        self.is_refusing = False
        self.url = self.player = self.frame = None

    def take(self, commit):
        if not self.is_refusing:
            self.records.setdefault(commit.pop("student"), {}).update(commit)
            self.statuses |= {record.get("lesson_status") for record in self.records.values()}
        return (
            {"result": "false", "errorCode": 101} if self.is_refusing else {"result": "true", "errorCode": 0}
        )

    def grade(self, student):
        record = self.records.get(student, {})
        return record.get("raw", ""), record.get("lesson_status", "not attempted")

    def launch(self, student, **core):
        raw, status = self.grade(student)
        core = {
            "student_id": student,
            "score": {"raw": raw},
            "lesson_status": status,
            "credit": "credit",
            "suspend_data": self.records.get(student, {}).get("suspend_data", ""),
            **core,
        }
        self.player.page.goto(f"{self.url}?core={json.dumps(core)}")
        self.player.page.evaluate("sessionStorage.finishes = 0")
        self.frame = self.player.page.locator("iframe").element_handle().content_frame()

    def finishes(self):
        return self.player.page.evaluate("Number(sessionStorage.finishes)")

    def reload_frame(self):
        with self.frame.expect_navigation():
            self.frame.evaluate("location.reload()")

    def standing(self):
        return self.frame.locator("#standing:not(:empty)").inner_text()

    def wait_for_notice(self, words):
        self.frame.locator(".notice", has_text=words).wait_for()

    def snapshot(self):
        """The game, once it is there."""
        self.frame.wait_for_function("window.igroteka?.snapshot().position", polling=30)
        return self.frame.evaluate("igroteka.snapshot()")

    def deal(self, link):
        """Open a deal of Fifteen."""
        self.snapshot()
        go = "(hash) => new Promise((done) => { onhashchange = done; location.hash = hash; })"
        self.frame.evaluate(go, f"#/fifteen?embed=1&{link}")

    def solve(self, *first_keys, short_by=0):
        """Play Fifteen to its end, or nearly, and return the number of moves."""
        self.snapshot()
        self.frame.locator("#headline").click()
        self.player.keys(*first_keys)
        keys = winning_keys(self.snapshot()["position"])
        self.player.keys(*keys[: len(keys) - short_by])
        return self.snapshot()["moves"]


@contextmanager
def course_with(package, folder, new_player, **context):
    """A course that has this zip, and a browser at it."""
    course = Course()

    class Server(SiteHandler):
        # An old server's idea of these.
        extensions_map: ClassVar = SiteHandler.extensions_map | {".wasm": "text/plain", ".json": "text/plain"}

        def do_POST(self):  # noqa: N802 (http.server names it)
            commit = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            answer = json.dumps(course.take(commit)).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(answer)))
            self.end_headers()
            self.wfile.write(answer)

    with zipfile.ZipFile(package) as archive:
        archive.extractall(folder / "package")
    shutil.copy(SCORM_AGAIN, folder)
    (folder / "index.html").write_text(PAGE, encoding="utf-8")
    (folder / "elsewhere.html").write_text('<link rel="icon" href="data:,">', encoding="utf-8")
    with serving(folder, handler=Server) as course.url:
        course.player = new_player(course.url, **context)
        yield course
        course.player.page.close()
