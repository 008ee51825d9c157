"""`igroteka serve`: build, serve on loopback, and build again whenever a source file changes."""

import subprocess
import sys
import tempfile
import time
import webbrowser
from collections.abc import Iterator, Sequence
from pathlib import Path

from sitebuilder.errors import BuildError
from sitebuilder.project import ASSETS, BUILDER, GAME, WEB, files_under
from sitebuilder.server import serving
from sitebuilder.tools import say

POLL_SECONDS = 0.5


def serve(port: int, build_options: Sequence[str], *, open_browser: bool) -> None:
    """Run until the user presses Ctrl+C. A rebuild that fails leaves the last good site in place."""
    # The port is taken first, so that a busy one is reported before a long first build.
    with tempfile.TemporaryDirectory(prefix="igroteka-") as folder, serving(Path(folder), port) as address:
        edits = changes([GAME, WEB, ASSETS, BUILDER])
        if not _build(folder, build_options):
            raise BuildError("The site was not built, so there is nothing to serve.")
        print(f"Igroteka is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            webbrowser.open(address)
        for changed in edits:
            say(f"{changed.name} has changed.")
            say(
                "Reload the page." if _build(folder, build_options) else "The last good site is still served."
            )


def changes(folders: Sequence[Path]) -> Iterator[Path]:
    """Wait for each later edit, addition or removal, and give one of the files that it touched."""

    def watch(known: set[tuple[Path, int]]) -> Iterator[Path]:
        while True:
            time.sleep(POLL_SECONDS)
            current = _stamps(folders)
            if differences := current ^ known:
                known = current
                yield min(differences)[0]

    return watch(_stamps(folders))


def _stamps(folders: Sequence[Path]) -> set[tuple[Path, int]]:
    while True:
        try:
            return {(path, path.stat().st_mtime_ns) for folder in folders for path in files_under(folder)}
        except FileNotFoundError:
            continue  # An editor has just replaced a file.


def _build(folder: str, options: Sequence[str]) -> bool:
    # A new process, because this one holds the catalog and the builder as they were.
    command = [sys.executable, "-m", "sitebuilder", "build", "--out", folder, *options]
    return subprocess.run(command, cwd=BUILDER.parent, stdout=subprocess.DEVNULL).returncode == 0
