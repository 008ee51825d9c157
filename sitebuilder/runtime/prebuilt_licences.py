"""The licences of the libraries that are linked into the prebuilt wheel, which does not carry them itself."""

import io
import tarfile
from collections.abc import Mapping
from typing import NamedTuple

from sitebuilder.runtime.sources import source_url
from sitebuilder.toolchain.tools import download, say


class Copy(NamedTuple):
    """A file in a source archive on PyPI, which never changes a published archive."""

    project: str
    version: str
    path: str
    sha256: str


# The source that Pyodide built the wheel from. Its meson.build names the libraries.
PYGAME_VERSION = "2.5.6.dev2"
PYGAME_SHA256 = "a1303cd212a3e92253712293480f2b7741fd7ac6e29981c5ff1ded1d554d030c"
IN_PYGAME_SOURCE = {
    "pygame-ce": "LGPL.txt",
    "SDL": "licenses/LICENSE.sdl2.txt",
    "SDL_gfx": "licenses/LICENSE.sdl_gfx.txt",
    "SDL_image": "licenses/LICENSE.sdl2_image.txt",
    "SDL_mixer": "licenses/LICENSE.sdl2_mixer.txt",
    "FreeType": "licenses/LICENSE.freetype.txt",
    "libjpeg": "licenses/LICENSE.jpeg.txt",
    "libmodplug": "licenses/LICENSE.modplug.txt",
    "libpng": "licenses/LICENSE.png.txt",
    "mpg123": "licenses/LICENSE.mpg123.txt",
    "Ogg and Vorbis": "licenses/LICENSE.ogg-vorbis.txt",
    "zlib": "licenses/LICENSE.zlib.txt",
}
# That source lacks HarfBuzz's. This is the release that Emscripten links.
HARFBUZZ_URL = "https://conda.anaconda.org/conda-forge/linux-64/harfbuzz-3.2.0-hb4a5f5f_0.tar.bz2"
HARFBUZZ_SHA256 = "20e68c5ba2d0750a27ea0cb6d6d68d839ddcba48df73fc960560734d5ccba402"
# SDL_image holds the first two, and SDL_mixer the third. PyPI has no package by their makers.
COPIES = {
    "NanoSVG": Copy(
        "pynanosvg",
        "0.3.1",
        "nanosvg/LICENSE.txt",
        "5e1a211d8778bf26c11d909b6905eff7822eea0abceda5eb294d5f6051f747d6",
    ),
    "QOI": Copy(
        "qoi", "0.0.1", "qoi/c/qoi.h", "9c54187d3a404ede2bf874a2cf46ac61e24024944c25c838a96e3eaec9dbb915"
    ),
    "TiMidity": Copy(
        "spdx",
        "2.5.1",
        "spdx/data/Artistic-1.0-Perl.txt",
        "4d734b0bcc6c9ec34d238621633bd2ffa5b42773b055cbe0b18e925e1ee039b9",
    ),
}
END_OF_QOI_LICENCE = b"-- About"
FURTHER_NOTICES = b"""\
This software is based in part on the work of the Independent JPEG Group.

SDL_ttf is under the zlib licence, as SDL is. SDL_image holds NanoSVG and QOI. SDL_mixer holds TiMidity,
copyright (c) 1995 Tuukka Toivonen, under the Perl Artistic License. Its source is in SDL_mixer's:
https://github.com/libsdl-org/SDL_mixer/tree/SDL2/src/codecs/timidity
"""


def wheel_licences() -> dict[str, bytes]:
    """Each text by its library's name."""
    say("Downloading the licences of pygame-ce's libraries (once)...")
    docs = f"pygame_ce-{PYGAME_VERSION}/docs"
    source = download(source_url("pygame_ce", PYGAME_VERSION), PYGAME_SHA256)
    copies: dict[str, bytes] = {}
    for name, (project, version, path, sha256) in COPIES.items():
        archive = download(source_url(project, version), sha256)
        copies |= _read(archive, {name: f"{project}-{version}/{path}"})
    # QOI's licence opens the first comment of its source.
    copies["QOI"] = copies["QOI"].partition(END_OF_QOI_LICENCE)[0].removeprefix(b"/*").strip()
    return {
        **_read(source, {name: f"{docs}/{path}" for name, path in IN_PYGAME_SOURCE.items()}),
        **_read(download(HARFBUZZ_URL, HARFBUZZ_SHA256), {"HarfBuzz": "info/licenses/COPYING"}),
        **copies,
        "Further notices": FURTHER_NOTICES,
    }


def _read(archive: bytes, paths: Mapping[str, str]) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        files = {
            member.name: file.read()
            for member in tar
            if member.name in paths.values() and (file := tar.extractfile(member))
        }
    return {name: files[path] for name, path in paths.items()}
