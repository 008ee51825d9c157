"""Building a site, from Python."""

from collections.abc import Sequence
from pathlib import Path

from sitebuilder.hosted import hosted_files
from sitebuilder.output import write_file, write_folder
from sitebuilder.single_file import single_file
from sitebuilder.site import assemble

DOWNLOAD = "igroteka.html"


def build_site(
    out: Path,
    games: Sequence[str] | None = None,
    *,
    prebuilt: bool = False,
    download: bool = True,
    trimmed: bool = True,
) -> Path:
    """Write the static site into `out`, with these games or with all, and return `out`.

    With `download` the site offers itself as one file. An untrimmed runtime is the benchmark's baseline.
    """
    site = assemble(games, prebuilt=prebuilt, trimmed=trimmed)
    files = {DOWNLOAD: single_file(site)} if download else {}
    files |= hosted_files(site, download=DOWNLOAD if download else None)
    write_folder(Path(out), files)
    return Path(out)


def build_single_file(out: Path, games: Sequence[str] | None = None, *, prebuilt: bool = False) -> Path:
    """Write the site as the one HTML file `out`, and return `out`."""
    write_file(Path(out), single_file(assemble(games, prebuilt=prebuilt)))
    return Path(out)
