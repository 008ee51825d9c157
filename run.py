"""Sets the project up in .venv and runs its `igroteka` command. Needs only Python 3.11 or newer.

python run.py          build the site, serve it and open it
python run.py test     lint, types and all the tests
python run.py --help   everything else
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "igroteka-installed"
INTERRUPTED = 130


def succeeds(*command: object, quietly: bool = False) -> bool:
    """Run a program and tell whether it worked."""
    try:
        return subprocess.run([str(part) for part in command], capture_output=quietly).returncode == 0
    except OSError:
        return False


def install(with_tests: bool) -> None:
    """Install the project, unless this very pyproject.toml is installed already."""
    version = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    wanted = version + (" test" if with_tests else "")
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text().startswith(wanted):
        return
    print("Installing the project into .venv (once)...", file=sys.stderr, flush=True)
    has_pip = succeeds(PYTHON, "-m", "pip", "--version", quietly=True)
    if not has_pip and not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit("Cannot make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    project = f"{ROOT}[test]" if with_tests else ROOT
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", project):
        sys.exit("pip could not install the project. Check the network connection and try again.")
    STAMP.write_text(wanted)


def main() -> int:
    """Install, then hand over to `igroteka`. With no command, that is `serve`."""
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit("Igroteka needs Python 3.11 or newer: https://www.python.org/downloads/")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    install(with_tests=arguments[0] in ("test", "bench"))
    command = [str(PYTHON), "-m", "sitebuilder", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that a signal reaches the command itself.
    return subprocess.run(command).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
