import importlib
import os
import queue
import sys
import urllib.parse
import urllib.request

import pytest

from sitebuilder import serve
from sitebuilder.browser import find_chromium
from sitebuilder.cli import main
from sitebuilder.errors import BuildError
from sitebuilder.parts import page
from sitebuilder.serve.announcer import Announcer
from sitebuilder.server import serving
from sitebuilder.toolchain.tools import run

IGROTEKA = (sys.executable, "-m", "sitebuilder")
posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has other links and rights")


def test_an_unknown_game_is_refused_with_the_list(tmp_path, capsys):
    assert main(["build", "--games", "fifteen,chess", "--out", str(tmp_path / "site")]) == 1
    assert "no game called 'chess'. The games are: fifteen, reversi" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_a_busy_port_says_what_to_do(tmp_path, capsys):
    with serving(tmp_path) as address:
        assert main(["serve", "--no-open", "--port", str(urllib.parse.urlsplit(address).port)]) == 1
    assert "Choose another with --port" in capsys.readouterr().err


def test_a_missing_program_and_a_failing_one_are_explained():
    with pytest.raises(BuildError, match="no-such-program is missing"):
        run(["no-such-program"], "Advice.")
    with pytest.raises(BuildError, match=r"its last words\nAdvice\."):
        run([sys.executable, "-c", "exit('its last words')"], "Advice.")


def test_a_wrong_browser_setting_is_explained(monkeypatch):
    monkeypatch.setenv("IGROTEKA_BROWSER", "no-such-browser")
    with pytest.raises(BuildError, match="IGROTEKA_BROWSER is no-such-browser"):
        find_chromium()


def test_a_misspelt_icon_stops_the_build():
    assert 'id="icon-anchor"' in page.icon_sprite([{"controls": [{"icon": "anchor"}]}])
    with pytest.raises(BuildError, match="no icon called 'ankor'"):
        page.icon_sprite([{"controls": [{"icon": "ankor"}]}])


def test_the_server_answers_as_pages_does(tmp_path):
    (tmp_path / "a.wasm").write_bytes(b"\0asm")
    with serving(tmp_path) as address, urllib.request.urlopen(f"{address}a.wasm") as response:
        assert response.headers["Content-Type"] == "application/wasm"
        assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_a_page_that_is_rewritten_within_a_second_is_served_anew(tmp_path):
    def fetch_rewritten(text, moment, headers):
        (tmp_path / "index.html").write_text(text)
        os.utime(tmp_path / "index.html", (moment, moment))
        with urllib.request.urlopen(urllib.request.Request(address, headers=headers)) as response:
            assert response.read().decode() == text
            return response.headers["Last-Modified"]

    with serving(tmp_path, handler=Announcer().handler()) as address:
        date = fetch_rewritten("saved", 1_000_000_000.1, {})
        fetch_rewritten("saved again", 1_000_000_000.9, {"If-Modified-Since": date})


def test_the_watcher_sees_files_come_and_go(tmp_path):
    edits = queue.Queue()
    with serve.watching([tmp_path], edits.put):
        (tmp_path / ".hidden").write_text("")
        (tmp_path / "__pycache__").mkdir()
        (tmp_path / "rules.py").write_text("")
        assert edits.get(timeout=60).name == "rules.py"
        (tmp_path / "rules.py").unlink()
        assert edits.get(timeout=60).name == "rules.py"


@pytest.mark.parametrize("output", [["--scorm", "fifteen", "--out"], ["--single-file"]])
def test_an_unrelated_file_is_not_overwritten(output, tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["build", *output, str(tmp_path / "notes.txt")]) == 1
    assert "so nothing was changed" in capsys.readouterr().err
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("output", [["--scorm", "fifteen", "--out"], ["--games", "fifteen", "--single-file"]])
def test_an_earlier_result_is_replaced_whatever_its_name(output, tmp_path):
    command = ["build", *output, str(tmp_path / "result")]
    assert main(command) == 0
    built = (tmp_path / "result").read_bytes()
    (tmp_path / "result").write_bytes(built + b" ")
    assert main(command) == 0
    assert (tmp_path / "result").read_bytes() == built


@posix_only
@pytest.mark.parametrize("output", [["--out"], ["--scorm", "fifteen", "--out"], ["--single-file"]])
@pytest.mark.parametrize("name", ["loop", "loop/inside"])
def test_a_loop_of_links_is_named(output, name, tmp_path, capsys):
    (tmp_path / "loop").symlink_to("loop")
    assert main(["build", *output, str(tmp_path / name)]) == 1
    assert f"Cannot write {tmp_path / name}: Too many levels of symbolic links" in capsys.readouterr().err
    assert (tmp_path / "loop").is_symlink()


@posix_only
def test_a_cache_that_is_a_loop_of_links_is_named(tmp_path, empty_cache, capsys):
    empty_cache.symlink_to(empty_cache)
    assert main(["build", "--out", str(tmp_path / "site")]) == 1
    assert f"Cannot write the cache {empty_cache}" in capsys.readouterr().err


@posix_only
def test_a_read_only_cache_is_named(tmp_path, empty_cache):
    empty_cache.mkdir(mode=0o555)
    # Root may write anywhere, until it gives that right up.
    as_a_user = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []
    with pytest.raises(BuildError, match=r"Cannot write the cache .*Permission denied\. Set IGROTEKA_CACHE"):
        run([*as_a_user, *IGROTEKA, "build", "--out", tmp_path / "site"], "")


@pytest.mark.parametrize(
    "arguments",
    [["--scorm", "gomoku", "--option", "name=\udcc0"], ["--scorm", "\udcc0"], ["--games", "\udcc0"]],
)
def test_a_text_that_is_not_utf_8_is_refused(arguments, tmp_path, capsys):
    assert main(["build", *arguments, "--out", str(tmp_path / "out")]) == 1
    assert "\\udcc0' is not UTF-8" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_path_may_hold_bytes_that_are_not_utf_8_and_letters_that_the_terminal_lacks(tmp_path):
    out = tmp_path / "игры\udcc0"
    command = [*IGROTEKA, "build", "--games", "fifteen", "--no-download", "--out", out]
    assert run(command, "", environment={"PYTHONIOENCODING": "cp1252"}).startswith("Wrote")
    assert (out / "index.html").is_file()


def test_the_documented_functions_are_where_the_manual_says():
    for module, name in (("build", "build_site"), ("server", "serving"), ("browser", "find_chromium")):
        assert callable(getattr(importlib.import_module(f"sitebuilder.{module}"), name))
