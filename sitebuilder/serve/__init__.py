"""`igroteka serve`: build, serve on loopback, and bring each saved file to the open page.

An edit arrives in two steps. The code, the texts and the page are redrafted at once. A whole build follows,
for what takes seconds: the menu's pictures, the course pages, the games' declarations and the runtime.
"""

import tempfile
import threading
import webbrowser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import watchfiles

from sitebuilder.errors import BuildError
from sitebuilder.project import ASSETS, BUILDER, GAME, WEB
from sitebuilder.serve.preview import Preview
from sitebuilder.serve.whole import assemble_afresh
from sitebuilder.server import serving
from sitebuilder.toolchain.tools import say

# Windows lets Ctrl+C through only between waits.
WAIT_SECONDS = 0.5


def serve(
    port: int, games: Sequence[str] | None, *, prebuilt: bool, open_browser: bool, added: Sequence[Path] = ()
) -> None:
    """Run until the user presses Ctrl+C. A rebuild that fails leaves the site as it was."""
    edited = threading.Event()

    def on_edit(path: Path) -> None:
        say(f"{path.name} has changed.")
        if preview.refresh():
            edited.set()

    with tempfile.TemporaryDirectory(prefix="igroteka-") as folder:
        preview = Preview(Path(folder))
        # The port is taken first, so that a busy one is reported before a long first build.
        with (
            serving(Path(folder), port, preview.announcer.handler()) as address,
            watching([GAME, WEB, ASSETS, BUILDER, *filter(Path.exists, added)], on_edit),
        ):
            site = assemble_afresh(games, prebuilt=prebuilt, added=added)
            if not (site and preview.refresh(site)):
                raise BuildError("The site was not built, so there is nothing to serve.")
            print(f"Igroteka is at {address} (Ctrl+C stops it)", flush=True)
            if open_browser:
                webbrowser.open(address)
            while True:
                if not edited.wait(WAIT_SECONDS):
                    continue
                edited.clear()
                site = assemble_afresh(games, prebuilt=prebuilt, added=added)
                if site is None:
                    say("The menu, the options and the course pages stay as they were.")
                elif preview.refresh(site):
                    say("The whole site is up to date.")


@contextmanager
def watching(folders: Sequence[Path], on_edit: Callable[[Path], None]) -> Iterator[None]:
    """Report each batch of edits, additions and removals by one of its files, from another thread."""
    started, stopped = threading.Event(), threading.Event()

    def watch() -> None:
        batches = watchfiles.watch(
            *folders, watch_filter=_is_source, stop_event=stopped, rust_timeout=100, yield_on_timeout=True
        )
        try:
            for changes in batches:
                started.set()
                if changes:
                    on_edit(Path(min(path for _, path in changes)))
        finally:
            started.set()

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        started.wait()
        yield
    finally:
        stopped.set()
        watcher.join()


def _is_source(change: watchfiles.Change, name: str) -> bool:
    path = Path(name)
    # Windows reports a folder as modified whenever Python writes a cache into it.
    is_touched_folder = change is watchfiles.Change.modified and path.is_dir()
    return not (path.name.startswith(".") or "__pycache__" in path.parts or is_touched_folder)
