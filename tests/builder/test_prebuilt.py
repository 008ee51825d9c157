"""The download route, against a loopback server that stands for Pyodide's."""

import hashlib
import io
import shutil
import tarfile

import pytest

from sitebuilder.errors import BuildError
from sitebuilder.parts.licences import licences_text
from sitebuilder.project import read_tree, write_tree
from sitebuilder.runtime import obtain_pygame, prebuilt, prebuilt_licences, runtime_files
from sitebuilder.server import SiteHandler, serving
from sitebuilder.toolchain.archives import zipped

WHEEL = zipped(
    {
        "pygame/__init__.py": b"code",
        "pygame_ce.dist-info/LGPL.txt": b"terms",
        "pygame_ce.dist-info/RECORD": b"",
    }
)
SHA256 = hashlib.sha256(WHEEL).hexdigest()


class CutsOff(SiteHandler):
    def copyfile(self, source, outputfile):
        outputfile.write(source.read(10))


@pytest.fixture
def mirror(tmp_path, empty_cache, monkeypatch):
    monkeypatch.setattr(prebuilt_licences, "wheel_licences", lambda: {"SDL": b"terms"})
    (tmp_path / "pygame.whl").write_bytes(WHEEL)
    return tmp_path


def test_a_wheel_is_unpacked_and_then_needs_no_network(mirror):
    with serving(mirror) as address:
        folder = prebuilt.unpacked_wheel(f"{address}pygame.whl", SHA256)
    assert read_tree(folder) == {"pygame/__init__.py": b"code", "licences/SDL": b"terms"}
    assert prebuilt.unpacked_wheel(f"{address}pygame.whl", SHA256) == folder


def test_a_download_that_is_cut_off_says_so_and_can_be_repeated(mirror):
    with serving(mirror, handler=CutsOff) as address, pytest.raises(BuildError, match="Check the network"):
        prebuilt.unpacked_wheel(f"{address}pygame.whl", SHA256)
    with serving(mirror) as address:
        assert (prebuilt.unpacked_wheel(f"{address}pygame.whl", SHA256) / "pygame/__init__.py").is_file()


def test_the_route_asks_for_the_wheel_that_pyodide_pins_and_refuses_another(tmp_path, monkeypatch):
    requested = []

    class AnswersWithAnotherWheel(SiteHandler):
        def translate_path(self, path):
            requested.append(path)
            return str(tmp_path / "pygame.whl")

    pyodide = prebuilt.node.package("pyodide")
    monkeypatch.setattr(prebuilt.node, "package", lambda name: pyodide)
    monkeypatch.setenv("IGROTEKA_CACHE", str(tmp_path / "cache"))
    (tmp_path / "pygame.whl").write_bytes(WHEEL)
    with serving(tmp_path, handler=AnswersWithAnotherWheel) as address:
        monkeypatch.setenv("IGROTEKA_PYODIDE_URL", address)
        with pytest.raises(BuildError, match="SHA-256 differs"):
            obtain_pygame(prebuilt=True)
    assert requested == ["/pygame_ce-2.5.6.dev2-cp313-cp313-pyemscripten_2025_0_wasm32.whl"]


def tarred(paths, before="", after=""):
    """An archive whose files each hold their own name."""
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as tar:
        for path in paths:
            member = tarfile.TarInfo(path)
            member.size = len(text := before + path + after)
            tar.addfile(member, io.BytesIO(text.encode()))
    return content.getvalue()


def test_the_site_lists_the_licence_of_each_library_in_the_wheel(tmp_path, monkeypatch):
    release = "pygame_ce-2.5.6.dev2"
    source = tarred(f"{release}/docs/{path}" for path in prebuilt_licences.IN_PYGAME_SOURCE.values())
    harfbuzz = tarred(["info/licenses/COPYING"])
    listing = f'<a href="../{release}.tar.gz#sha256=0">'.encode()
    write_tree(tmp_path, {"pygame-ce/index.html": listing, f"{release}.tar.gz": source, "harfbuzz": harfbuzz})
    monkeypatch.setattr(prebuilt_licences, "PYGAME_SHA256", hashlib.sha256(source).hexdigest())
    monkeypatch.setattr(prebuilt_licences, "HARFBUZZ_SHA256", hashlib.sha256(harfbuzz).hexdigest())
    for name, copy in prebuilt_licences.COPIES.items():
        stem = f"{copy.project}-{copy.version}"
        round_it = ("/*\n\n", "\n\n-- About */ int code;") if name == "QOI" else ()
        archive = tarred([f"{stem}/{copy.path}"], *round_it)
        link = f'<a href="../{stem}.tar.gz">'.encode()
        write_tree(tmp_path, {f"{copy.project}/index.html": link, f"{stem}.tar.gz": archive})
        pinned = copy._replace(sha256=hashlib.sha256(archive).hexdigest())
        monkeypatch.setitem(prebuilt_licences.COPIES, name, pinned)
    with serving(tmp_path) as address:
        monkeypatch.setenv("PIP_INDEX_URL", address)
        monkeypatch.setattr(prebuilt_licences, "HARFBUZZ_URL", f"{address}harfbuzz")
        write_tree(tmp_path / "licences", prebuilt_licences.wheel_licences())
    text = licences_text(tmp_path).decode()
    assert f"===== pygame-ce =====\n\n{release}/docs/LGPL.txt" in text
    assert f"===== mpg123 =====\n\n{release}/docs/licenses/LICENSE.mpg123.txt" in text
    assert "===== HarfBuzz =====\n\ninfo/licenses/COPYING" in text
    assert "===== NanoSVG =====\n\npynanosvg-0.3.1/nanosvg/LICENSE.txt" in text
    assert "===== QOI =====\n\nqoi-0.0.1/qoi/c/qoi.h\n\n=====" in text
    assert "===== TiMidity =====\n\nspdx-2.5.1/spdx/data/Artistic-1.0-Perl.txt" in text
    assert "Independent JPEG Group" in text


def test_the_licences_are_those_of_the_wheel_that_pyodide_pins():
    lock = (prebuilt.node.package("pyodide") / "pyodide-lock.json").read_text(encoding="utf-8")
    assert f"pygame_ce-{prebuilt_licences.PYGAME_VERSION}-" in lock


def test_a_mirror_that_is_no_address_is_named(empty_cache):
    with pytest.raises(BuildError, match=r"Cannot download mirror/pygame\.whl: unknown url type"):
        prebuilt.unpacked_wheel("mirror/pygame.whl", SHA256)


@pytest.mark.parametrize(
    ("pattern", "addition", "cause"),
    [
        ("base.*.so", b"damage", "ImportError"),
        ("__init__.py", b"\ndraw.circle = lambda *arguments: None", "The frame has no red in it"),
    ],
)
def test_a_pygame_that_cannot_draw_stops_the_build(pattern, addition, cause, tmp_path):
    folder = shutil.copytree(obtain_pygame(), tmp_path / "faulty")
    (file,) = (folder / "pygame").glob(pattern)
    file.write_bytes(file.read_bytes() + addition)
    with pytest.raises(BuildError, match=f"(?s){cause}.*cannot draw a frame"):
        runtime_files(folder)
