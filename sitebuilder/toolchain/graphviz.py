"""Graphviz, as Viz.js runs it under Node."""

import json
import tempfile
from pathlib import Path
from typing import Any

from sitebuilder.toolchain import node

RUNNER = Path(__file__).with_suffix(".mjs")


def lay_out(graphs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """All in one run, because starting Node costs more than the layouts do."""
    library = node.package("@viz-js/viz") / "dist/viz.js"
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "graphs.json"
        file.write_text(json.dumps(graphs), encoding="utf-8")
        printed = node.run_node("node", [RUNNER, library, file], "Graphviz could not lay out the diagrams.")
    layouts: list[dict[str, Any]] = json.loads(printed)
    return layouts
