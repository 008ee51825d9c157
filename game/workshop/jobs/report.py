"""Makes a project's report. Its files lie outside Python's path, and are only read."""

import json
import sys
from pathlib import Path

from game.workshop import wire
from game.workshop.browser.graphviz import start_graphviz

TOOLS, CODE = Path("/report/tools"), Path("/report/code")


async def run(facts: wire.Facts) -> None:
    sys.path.append(str(TOOLS))
    from game.workshop.report.document import document  # It needs the libraries among the tools.

    data = json.loads((TOOLS / "data.json").read_bytes())
    lay_out = await start_graphviz((TOOLS / "viz.js").read_text(encoding="utf-8"))
    root = CODE / "game" if facts["game"] else CODE
    words = data["words"][facts["language"]] | facts["words"]
    wire.send("report", **document(root, facts["game"], words, data["letters"], lay_out))
