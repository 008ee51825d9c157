"""The tools refuse what the oldest supported browsers lack."""

import json
import subprocess

import pytest

from sitebuilder.errors import BuildError
from sitebuilder.project import ROOT
from sitebuilder.toolchain import node
from sitebuilder.toolchain.bundles import bundle

ESLINT = ROOT / "node_modules/eslint/bin/eslint.js"
NEW_CSS = """\
a { height: 100dvh }
a { color: color-mix(in srgb, red, blue) }
a:has(b) { color: red }
@supports (height: 1dvh) { a { height: 100dvh } }
"""
NEW_SCRIPT = "[].toSorted();\nrequestIdleCallback(alert);\nstructuredClone([]);\n"


@pytest.mark.skipif(not ESLINT.exists(), reason="`igroteka test` installs it")
@pytest.mark.parametrize(
    ("name", "code", "lines"),
    [("a.css", NEW_CSS, [1, 2, 3]), ("a.js", NEW_SCRIPT, [1, 2])],
    ids=["css", "js"],
)
def test_eslint_finds_what_is_too_new(name, code, lines):
    command = [node.find_program("node"), ESLINT, "--format=json", "--stdin", f"--stdin-filename=web/{name}"]
    (report,) = json.loads(subprocess.run(command, cwd=ROOT, input=code.encode(), capture_output=True).stdout)
    assert [message["line"] for message in report["messages"]] == lines


def test_the_check_for_an_old_browser_may_use_no_new_syntax(tmp_path):
    (tmp_path / "check.js").write_text("window.check = async function* () {};")
    with pytest.raises(BuildError, match=r'target environment \("es5"\)'):
        bundle(tmp_path / "check.js", browsers="es5")
