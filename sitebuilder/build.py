"""Building a site, from Python."""

from collections.abc import Sequence
from pathlib import Path

from sitebuilder.hosted import hosted_files
from sitebuilder.output import write_folder
from sitebuilder.site import assemble


def build_site(
    out: Path, games: Sequence[str] | None = None, *, prebuilt: bool = False, trimmed: bool = True
) -> Path:
    """Write the static site into `out`, with these games or with all, and return `out`."""
    site = assemble(games, prebuilt=prebuilt, trimmed=trimmed)
    write_folder(Path(out), hosted_files(site))
    return Path(out)
