"""A whole build in a new process, because the server's own holds the catalog and the builder as they were."""

import json
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from sitebuilder.failures import exit_status
from sitebuilder.project import BUILDER
from sitebuilder.site import Site, assemble

CHILD = f"import sys; from {__name__} import build_into; sys.exit(build_into(*sys.argv[1:]))"


def assemble_afresh(
    games: Sequence[str] | None, *, prebuilt: bool, added: Sequence[Path] = ()
) -> Site | None:
    """The site's parts; or None, once the build has said what is wrong."""
    with tempfile.TemporaryDirectory(prefix="igroteka-") as scratch:
        result = Path(scratch) / "site.pickle"
        paths = [str(path.absolute()) for path in added]
        options = json.dumps({"games": games, "prebuilt": prebuilt, "added": paths})
        if subprocess.run([sys.executable, "-c", CHILD, result, options], cwd=BUILDER.parent).returncode:
            return None
        site: Site = pickle.loads(result.read_bytes())
        return site


def build_into(result: str, options: str) -> int:
    """The new process's side."""
    return exit_status(lambda: Path(result).write_bytes(pickle.dumps(assemble(**json.loads(options)))))
