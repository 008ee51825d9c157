"""The server's line to the open pages. `web/js/serve/reload.js` listens to it."""

import json
import threading
from collections.abc import Iterator, Mapping
from http import HTTPStatus

from sitebuilder.project import WEB
from sitebuilder.server import CONTENT_TYPES, SiteHandler
from sitebuilder.targets.offline import WORKER
from sitebuilder.toolchain.bundles import bundle

# Only a write finds out that a page has gone.
REPEAT_SECONDS = 15


class Announcer:
    """Holds the stamps of what is served now, and streams them as server-sent events."""

    def __init__(self) -> None:
        self._stamps = ""
        self._news = threading.Condition()

    def announce(self, stamps: Mapping[str, str]) -> None:
        """Tell every open page, and each one that connects later."""
        with self._news:
            self._stamps = json.dumps(stamps)
            self._news.notify_all()

    def events(self) -> Iterator[bytes]:
        """The present stamps, and then each change, for ever."""
        told = ""
        while True:
            with self._news:
                if self._stamps == told:
                    self._news.wait(REPEAT_SECONDS)
                told = self._stamps
            yield f"data: {told}\n\n".encode() if told else b":\n\n"

    def handler(self) -> type[SiteHandler]:
        """Serves the folder and the events. It also retires a service worker that a built site has left."""
        events = self.events

        class Handler(SiteHandler):
            def do_GET(self) -> None:  # noqa: N802
                if self.path == "/changes":
                    self._begin("text/event-stream")
                    for event in events():
                        self.wfile.write(event)
                elif self.path == f"/{WORKER}":
                    script = bundle(WEB / "worker/retire.js")
                    self._begin(CONTENT_TYPES[".js"])
                    self.wfile.write(script.encode())
                else:
                    if not self.path.startswith("/files/"):
                        # Dates count whole seconds, and two saves may fall within one.
                        del self.headers["If-Modified-Since"]
                    super().do_GET()

            def _begin(self, content_type: str) -> None:
                self.send_response(HTTPStatus.OK)
                self.send_header("Content-Type", content_type)
                self.end_headers()

        return Handler
