"""The `igroteka` command line."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from sitebuilder.build import build_site
from sitebuilder.errors import BuildError
from sitebuilder.tools import say


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    parser = argparse.ArgumentParser(prog="igroteka")
    build = parser.add_subparsers(required=True).add_parser("build")
    build.add_argument("--out", type=Path, default=Path("site"))
    build.add_argument("--games", type=lambda text: text.split(","))
    build.add_argument("--no-download", action="store_true")
    options = parser.parse_args(arguments)
    try:
        build_site(options.out, options.games)
    except BuildError as error:
        say(str(error))
        return 1
    return 0
