"""Building a site, from Python."""

from collections.abc import Sequence
from pathlib import Path

from sitebuilder.project import WEB
from sitebuilder.site import Site, assemble
from sitebuilder.targets.homework import Homework, homework_kit, homework_package
from sitebuilder.targets.offline import offline_files
from sitebuilder.targets.output import (
    file_to_replace,
    folder_to_fill,
    is_our_package,
    is_page,
    write_file,
    write_folder,
)
from sitebuilder.targets.scorm import PACKER, Assignment, packer_files, scorm_package
from sitebuilder.targets.single_file import single_file

DOWNLOADS = {"download": "igroteka.html", "workshopDownload": "igroteka-workshop.html"}
"""The site as one file, without the workshop and with it, by the names that the page knows them by."""
EXAMPLE, EXAMPLE_GAMES = "course.html", {"fifteen", "reversi"}


def build_site(
    out: Path,
    games: Sequence[str] | None = None,
    *,
    prebuilt: bool = False,
    download: bool = True,
    trimmed: bool = True,
    solutions: bool = True,
    added: Sequence[Path] = (),
) -> Path:
    """Write the static site into `out`, with these games or with all, and return `out`.

    With `download` the site offers itself as one file. An untrimmed runtime is the benchmark's baseline.
    `added` are students' programs for the menu.
    """
    folder = folder_to_fill(Path(out))
    site = assemble(games, prebuilt=prebuilt, trimmed=trimmed, solutions=solutions, added=added)
    files = single_files(site) if download else {}
    files |= example_page(site) | homework_kit(site)
    files |= offline_files(site, packer_files(site), packer=PACKER, **(DOWNLOADS if download else {}))
    write_folder(folder, files)
    return Path(out)


def single_files(site: Site) -> dict[str, bytes]:
    forms = (site.without_workshop(), site)
    return {name: single_file(form) for name, form in zip(DOWNLOADS.values(), forms, strict=True)}


def example_page(site: Site) -> dict[str, bytes]:
    """The example of a course page, if the site has the games that it embeds."""
    has_its_games = {game["id"] for game in site.games} >= EXAMPLE_GAMES
    return {EXAMPLE: (WEB / EXAMPLE).read_bytes()} if has_its_games else {}


def build_single_file(
    out: Path,
    games: Sequence[str] | None = None,
    *,
    prebuilt: bool = False,
    workshop: bool = False,
    solutions: bool = True,
    added: Sequence[Path] = (),
) -> Path:
    file = file_to_replace(Path(out), is_page, "a web page")
    site = assemble(games, prebuilt=prebuilt, workshop=workshop, solutions=solutions, added=added)
    write_file(file, single_file(site))
    return Path(out)


def build_scorm(out: Path, assignment: Assignment, *, prebuilt: bool = False) -> Path:
    """Write the assignment's game as the SCORM 1.2 package `out`, and return `out`."""
    file = file_to_replace(Path(out), is_our_package, "a package that igroteka wrote")
    write_file(
        file, scorm_package(assemble([assignment.game], prebuilt=prebuilt, workshop=False), assignment)
    )
    return Path(out)


def build_homework(out: Path, homework: Homework, *, prebuilt: bool = False) -> Path:
    """Write a set of exercises as the SCORM 1.2 package `out`, and return `out`."""
    file = file_to_replace(Path(out), is_our_package, "a package that igroteka wrote")
    write_file(file, homework_package(assemble(homework.games, prebuilt=prebuilt), homework))
    return Path(out)
