"""esbuild: a script or stylesheet with all that it imports, minified."""

import json
import re
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sitebuilder.project import WEB, read_tree
from sitebuilder.toolchain import node
from sitebuilder.toolchain.cache import cached_bytes, fingerprint

RUNNER = Path(__file__).with_name("bundle.mjs")
# The oldest browsers that can start the runtime. web/js/app/outdated.js tells the players of older ones.
BROWSERS = "chrome103,firefox113,safari16.4"
MODULES = WEB / "js"
SHELF = "globalThis.igrotekaModules"
"""Where the page's script leaves the modules that a later script borrows."""


@dataclass(frozen=True)
class Bundle:
    code: str
    borrowed: list[str]
    """The page's modules that it takes from the shelf, by path under web/js."""
    packages: list[str]
    """The npm packages inside it."""


def bundle(entry: Path, *, module: bool = False, browsers: str = BROWSERS) -> str:
    """A script is classic unless it is a `module`."""
    return _run(entry, {"format": "esm" if module else "iife", "target": browsers.split(",")}).code


def borrowing_bundle(entry: Path) -> Bundle:
    """A script that joins the page later. It holds its own folder, and borrows the page's other modules."""
    return _run(entry, {}, {"own": str(entry.parent), "lender": str(MODULES), "shelf": SHELF})


def lending_bundle(entry: Path, lent: Sequence[str]) -> str:
    """The page's script, which leaves these modules on the shelf."""
    lines = [
        f'import "./{entry.relative_to(MODULES).as_posix()}";',
        *(f'import * as lent{number} from "./{name}";' for number, name in enumerate(lent)),
        f"{SHELF} = {{",
        *(f'"{name}": lent{number},' for number, name in enumerate(lent)),
        "};",
    ]
    source = {"contents": "\n".join(lines), "resolveDir": str(MODULES)}
    return _run(entry, {"entryPoints": [], "stdin": source}).code


def without_unused_declarations(code: str) -> str:
    """The same statements, less the top-level functions and variables that nothing names. Names are kept."""
    options = ["--format=esm", "--tree-shaking=true", "--minify-whitespace", "--log-level=error"]
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "code.js"
        # Where it sees `eval`, esbuild keeps everything.
        file.write_bytes(re.sub(r"\beval\(", "hiddenEval(", code).encode())
        arguments: list[str | Path] = [node.package("esbuild") / "bin/esbuild", file, *options]
        return node.run_node("node", arguments, "esbuild cannot read a script.").replace(
            "hiddenEval(", "eval("
        )


def _run(entry: Path, own_options: Mapping[str, object], borrowing: object = None) -> Bundle:
    esbuild = node.package("esbuild")
    options = {
        "entryPoints": [str(entry)],
        "bundle": True,
        "minify": True,
        "format": "iife",
        "nodePaths": [str(esbuild.parent)],
        "target": BROWSERS.split(","),
        # Stated here, or a checkout's tsconfig.json would make its bundle differ from a wheel's.
        "tsconfigRaw": {"compilerOptions": {"alwaysStrict": True}},
        "logLevel": "error",
        **own_options,
    }
    job = json.dumps({"esbuild": str(esbuild), "options": options, "borrowing": borrowing})

    def make() -> bytes:
        return node.run_node("node", [RUNNER, job], f"esbuild cannot bundle {entry}.").encode()

    key = fingerprint(RUNNER, job, read_tree(WEB, f"**/*{entry.suffix}"))
    return Bundle(**json.loads(cached_bytes("bundles", key, make)))
