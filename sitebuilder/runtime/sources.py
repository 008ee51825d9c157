"""The pinned sources of the pygame-ce binary: SDL and FreeType from Debian 12, pygame-ce from PyPI."""

import os
import platform
import re
import urllib.parse
from dataclasses import dataclass
from pathlib import Path

from sitebuilder.errors import BuildError
from sitebuilder.toolchain.cache import cached_folder, fingerprint
from sitebuilder.toolchain.tools import CHECK_NETWORK, check_sha256, download, fetch, run, say

PYGAME_VERSION = "2.5.8"
PYGAME_SHA256 = "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba"
# Debian's updates patch a release but never replace its original archive, so these hashes hold.
DEBIAN_ARCHIVES = {
    "libsdl2_2.26.5+dfsg.orig.tar.gz": "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3",
    "libsdl2-ttf_2.20.1+dfsg.orig.tar.xz": "89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af",
    "freetype_2.12.1+dfsg.orig.tar.xz": "7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1",
}
DEBIAN_SOURCE_LIST = (
    "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] "
    "http://deb.debian.org/debian bookworm main\n"
)
SOURCES_KEY = fingerprint(PYGAME_SHA256, *DEBIAN_ARCHIVES.values())


@dataclass(frozen=True)
class Sources:
    """The unpacked source trees."""

    pygame: Path
    """pygame-ce."""
    sdl: Path
    """SDL 2."""
    ttf: Path
    """SDL_ttf."""
    freetype: Path
    """FreeType."""


def is_debian_12() -> bool:
    """Whether this machine can compile: apt has the pinned sources, and conda-forge the compiler."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    return (release["ID"], release.get("VERSION_ID"), platform.machine()) == ("debian", "12", "x86_64")


def fetch_sources() -> Sources:
    """Download, check and unpack the sources, once."""
    folder = cached_folder("sources", SOURCES_KEY, _fetch)
    return Sources(
        pygame=folder / f"pygame_ce-{PYGAME_VERSION}",
        sdl=folder / "SDL2-2.26.5",
        ttf=folder / "SDL2_ttf-2.20.1",
        freetype=folder / "freetype-2.12.1",
    )


def _fetch(folder: Path) -> None:
    say("Downloading the sources of pygame-ce, SDL and FreeType (once)...")
    _download_from_debian(folder)
    (folder / "pygame.tar.gz").write_bytes(download(source_url("pygame_ce", PYGAME_VERSION), PYGAME_SHA256))
    for archive in [*DEBIAN_ARCHIVES, "pygame.tar.gz"]:
        run(
            ["tar", "--no-same-owner", "-xf", archive],
            "Install tar and xz-utils, then try again.",
            folder=folder,
        )


def _download_from_debian(folder: Path) -> None:
    # apt gets a state of its own, so it needs no root and leaves the machine's lists alone.
    state = folder / "apt"
    for part in ("lists/partial", "cache", "parts"):
        (state / part).mkdir(parents=True)
    (state / "sources.list").write_text(DEBIAN_SOURCE_LIST, encoding="utf-8")
    apt = [
        *("apt-get", "-qq"),
        *("-o", f"Dir::Etc::SourceList={state / 'sources.list'}"),
        *("-o", f"Dir::Etc::SourceParts={state / 'parts'}"),
        *("-o", f"Dir::State::Lists={state / 'lists'}"),
        *("-o", f"Dir::Cache={state / 'cache'}"),
    ]
    failure = f"Cannot download the sources from Debian. {CHECK_NETWORK}"
    run([*apt, "update", "--error-on=any"], failure)
    packages = [archive.partition("_")[0] for archive in DEBIAN_ARCHIVES]
    run([*apt, "source", "--download-only", *packages], failure, folder=folder)
    for archive, sha256 in DEBIAN_ARCHIVES.items():
        check_sha256(archive, (folder / archive).read_bytes(), sha256)


def source_url(project: str, version: str) -> str:
    """Where PyPI, or its mirror in PIP_INDEX_URL, has the source archive `<project>-<version>.tar.gz`."""
    # `pip download` would run the project's native build only to read its metadata.
    index = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/")
    listing_url = f"{index}/{project.replace('_', '-')}/"
    archive = re.escape(f"{project}-{version}.tar.gz")
    link = re.search(rf'href="([^"#]*{archive})', fetch(listing_url).decode())
    if link is None:
        raise BuildError(f"{listing_url} has no source of {project} {version}. Check PIP_INDEX_URL.")
    return urllib.parse.urljoin(listing_url, link[1])
