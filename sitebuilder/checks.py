"""`igroteka test`: the linters, the type checkers and every test, the browser's included."""

import importlib.util
import os
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from sitebuilder.browser import find_chromium
from sitebuilder.build import build_site
from sitebuilder.errors import BuildError
from sitebuilder.project import IS_CHECKOUT, ROOT, real_path
from sitebuilder.toolchain import node
from sitebuilder.toolchain.cache import fingerprint
from sitebuilder.toolchain.tools import say

LINTERS: dict[str, list[str | Path]] = {
    "ruff check": [sys.executable, "-m", "ruff", "check"],
    "ruff format": [sys.executable, "-m", "ruff", "format", "--check"],
    "mypy": [sys.executable, "-m", "mypy"],
    "import-linter": [Path(sysconfig.get_path("scripts")) / "lint-imports"],
    "Biome": ["node", "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
    "ESLint": ["node", "node_modules/eslint/bin/eslint.js", "web"],
    "tsc": ["node", "node_modules/typescript/bin/tsc"],
    "tsc, service worker": ["node", "node_modules/typescript/bin/tsc", "-p", "web/worker"],
    "tsc, sandbox": ["node", "node_modules/typescript/bin/tsc", "-p", "web/sandbox"],
}


def run_checks(pytest_arguments: Sequence[str], *, lint: bool, tests: bool, prebuilt: bool) -> None:
    """Run every check, even after one fails, and raise with the names of those that did."""
    if not IS_CHECKOUT:
        raise BuildError(
            "The tests come with the source. Clone the project and run `python run.py test` there."
        )
    if importlib.util.find_spec("pytest") is None:
        raise BuildError(
            'The test tools are missing. Run `python run.py test`, or `pip install -e ".[test]"`.'
        )
    _install_page_tools()
    failed = [name for name, command in LINTERS.items() if lint and not _passes(name, command, {})]
    if tests and not _tests_pass(pytest_arguments, prebuilt=prebuilt):
        failed.append("pytest")
    if failed:
        raise BuildError(f"Failed: {', '.join(failed)}.")
    say("Every check passed.")


def _tests_pass(arguments: Sequence[str], *, prebuilt: bool) -> bool:
    with tempfile.TemporaryDirectory(prefix="igroteka-") as scratch:
        site = os.environ.get("IGROTEKA_SITE") or build_site(Path(scratch), prebuilt=prebuilt)
        environment = {"IGROTEKA_SITE": str(real_path(site)), "IGROTEKA_BROWSER": find_chromium()}
        if prebuilt:
            environment["IGROTEKA_PREBUILT"] = "1"
        # The browser's tests come first and are the slow ones: without stealing, one worker gets them all.
        workers = ["-n", "2", "--dist", "worksteal"]
        return _passes("pytest", [sys.executable, "-m", "pytest", *workers, *arguments], environment)


def _passes(name: str, command: Sequence[str | Path], environment: Mapping[str, str]) -> bool:
    say(f"== {name}")
    if command[0] == "node":
        command = [node.find_program("node"), *command[1:]]
    return subprocess.run(command, cwd=ROOT, env={**os.environ, **environment}).returncode == 0


def _install_page_tools() -> None:
    stamp = ROOT / "node_modules/.igroteka-lock"
    wanted = fingerprint(*node.MANIFESTS)
    if not stamp.is_file() or stamp.read_text(encoding="utf-8") != wanted:
        node.npm_install(ROOT, "--include=dev")
        stamp.write_text(wanted, encoding="utf-8")
