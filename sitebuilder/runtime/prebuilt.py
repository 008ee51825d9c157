"""The second route to pygame-ce for WebAssembly: download the wheel that Pyodide's makers built."""

import json
import os
from pathlib import Path

from sitebuilder import node
from sitebuilder.archives import unzipped
from sitebuilder.cache import cached_folder
from sitebuilder.project import write_tree
from sitebuilder.tools import download, say

RELEASES = "https://cdn.jsdelivr.net/pyodide"


def prebuilt_pygame() -> Path:
    """A folder with the `pygame` package and its `licences`. IGROTEKA_PYODIDE_URL names a mirror."""
    pyodide = node.package("pyodide")
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    wheel = json.loads((pyodide / "pyodide-lock.json").read_bytes())["packages"]["pygame-ce"]
    release_url = os.environ.get("IGROTEKA_PYODIDE_URL") or f"{RELEASES}/v{version}/full"
    return unpacked_wheel(f"{release_url.rstrip('/')}/{wheel['file_name']}", wheel["sha256"])


def unpacked_wheel(url: str, sha256: str) -> Path:
    """Download, check and unpack a wheel of pygame-ce, once."""

    def unpack(folder: Path) -> None:
        say(f"Downloading {url} (once)...")
        for name, content in unzipped(download(url, sha256)).items():
            if ".dist-info/" not in name:
                write_tree(folder, {name: content})
            if name.rpartition("/")[2].upper().startswith(("LGPL", "LICENSE", "COPYING")):
                write_tree(folder / "licences", {f"pygame-ce {Path(name).stem}": content})

    return cached_folder("pygame", sha256[:12], unpack)
