import sys
import urllib.parse
import urllib.request

import pytest

from sitebuilder import page, serve
from sitebuilder.browser import find_chromium
from sitebuilder.cli import main
from sitebuilder.errors import BuildError
from sitebuilder.server import serving
from sitebuilder.tools import run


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


def test_the_watcher_sees_files_come_and_go(tmp_path, monkeypatch):
    monkeypatch.setattr(serve, "POLL_SECONDS", 0)
    edits = serve.changes([tmp_path])
    (tmp_path / ".hidden").write_text("")
    (tmp_path / "rules.py").write_text("")
    assert next(edits).name == "rules.py"
    (tmp_path / "rules.py").unlink()
    assert next(edits).name == "rules.py"
