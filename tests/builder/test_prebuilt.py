"""The download route, against a loopback server that stands for Pyodide's."""

import hashlib

import pytest

from sitebuilder.archives import zipped
from sitebuilder.errors import BuildError
from sitebuilder.project import read_tree
from sitebuilder.runtime import obtain_pygame, prebuilt
from sitebuilder.server import SiteHandler, serving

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
def mirror(tmp_path, empty_cache):
    (tmp_path / "pygame.whl").write_bytes(WHEEL)
    return tmp_path


def test_a_wheel_is_unpacked_and_then_needs_no_network(mirror):
    with serving(mirror) as address:
        folder = prebuilt.unpacked_wheel(f"{address}pygame.whl", SHA256)
    assert read_tree(folder) == {"pygame/__init__.py": b"code", "licences/pygame-ce LGPL": b"terms"}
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
